/** @jsxImportSource preact */
import type { JSX } from 'preact';
import type { Connection } from './connection.ts';
import { Sheet } from './sheet.tsx';

/** For a browser that lets the view copy only during a click, and not when the page's text arrives a moment later. */
export function CopySheet({ connection, text }: { connection: Connection; text: string }): JSX.Element {
  const close = (): void => connection.set({ uncopied: undefined });
  const copy = (): void =>
    void navigator.clipboard
      .writeText(text)
      .then(close, () => connection.tell('This browser did not allow the copy. Select the text and copy it.'));
  return (
    <Sheet title="Copy this to your clipboard?" accept="Copy" cancel="Cancel" onAccept={copy} onCancel={close}>
      <p dir="auto">{text}</p>
    </Sheet>
  );
}
