/** @jsxImportSource preact */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusPage } from './picture.tsx';

interface Properties {
  title: string;
  /** The accept button's label. If omitted, there is no button and the children must submit the form. */
  accept?: string;
  cancel?: string;
  onAccept(form: FormData): void;
  onCancel(): void;
  children?: ComponentChildren;
}

/** A small dialog over the picture. It takes the focus unless one of the view's inputs has it, and refocuses the page on close. */
export function Sheet({ title, accept, cancel, onAccept, onCancel, children }: Properties): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const element = form.current;
    if (!document.activeElement?.matches('input'))
      element?.querySelector<HTMLElement>('input, select, .primary')?.focus();
    return () => void (element?.contains(document.activeElement) && focusPage());
  }, []);
  return (
    <form
      ref={form}
      class="sheet"
      role="dialog"
      aria-label={title}
      onKeyDown={({ key }) => key === 'Escape' && onCancel()}
      onSubmit={(event) => (event.preventDefault(), onAccept(new FormData(event.currentTarget)))}
    >
      <h2 dir="auto">{title}</h2>
      <div class="content">{children}</div>
      <footer>
        {cancel && (
          <button type="button" onClick={onCancel}>
            {cancel}
          </button>
        )}
        {accept && <button class="primary">{accept}</button>}
      </footer>
    </form>
  );
}
