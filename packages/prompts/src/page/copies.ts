/** Tells what a document copies, without reading the clipboard. Runs in the relay's world. */
import type { Copy, FromRelay } from './messages.ts';

type Report = (message: FromRelay) => void;

function selectedText(): string {
  let field = document.activeElement;
  while (field?.shadowRoot?.activeElement) field = field.shadowRoot.activeElement;
  const { value, selectionStart, selectionEnd, type } = (field ?? {}) as HTMLInputElement;
  if (type === 'password') return '';
  const inField = typeof selectionStart === 'number' ? value.slice(selectionStart, selectionEnd ?? undefined) : '';
  return inField || String(getSelection());
}

/** The event's data can be read only while it is dispatched, and any listener on its way may be the last. */
export function onCopy(event: ClipboardEvent, report: Report): void {
  if (!event.isTrusted) return;
  let text = selectedText();
  const done = new AbortController();
  const read = (): void => {
    const data = event.clipboardData;
    text = event.defaultPrevented ? data?.getData('text/plain') || data?.getData('text/html') || '' : selectedText();
  };
  for (const node of event.composedPath()) node.addEventListener(event.type, read, { signal: done.signal });
  report({ type: 'copying' });
  void scheduler.postTask(() => {
    done.abort();
    report({ type: 'copied', text: text || undefined });
  });
}

/** Makes a copy that the page asked for. Whether it was made. */
export async function copyForPage({ content }: Copy, report: Report): Promise<boolean> {
  report({ type: 'copying' });
  let text: string | undefined;
  let isDescribed = false;
  try {
    const item = new ClipboardItem(content);
    await navigator.clipboard.write([item]);
    const type = ['text/plain', 'text/html'].find((each) => item.types.includes(each));
    isDescribed = !type;
    text = type ? await (await item.getType(type)).text() : `(${item.types.join(', ')})`;
  } catch {
    // The page then makes the call itself, and gets the error.
  }
  report({ type: 'copied', text, isDescribed });
  return text !== undefined;
}
