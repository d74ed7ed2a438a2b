import { ask, hasGesture, isOn, prototypeOf } from './ask.ts';
import type { Copy } from './messages.ts';
import { type Native, wrap } from './wrap.ts';

const PASTE_MS = 1_000;

const denied = (): DOMException => new DOMException('Permission denied.', 'NotAllowedError');

async function contentOf(item: ClipboardItem): Promise<Copy['content']> {
  return Object.fromEntries(await Promise.all(item.types.map(async (type) => [type, await item.getType(type)])));
}

/** Where the relay could not copy, the browser's own call gives the right error. */
async function copy(native: Native, content: Copy['content'] | Promise<Copy['content']>): Promise<unknown> {
  if (!hasGesture() && (await ask({ kind: 'clipboard-write' })).kind !== 'pass') throw denied();
  const answer = await ask({ kind: 'copy', content: content instanceof Promise ? await content : content });
  return answer.kind === 'done' ? undefined : native();
}

/** An editor that is typed into by a paste event may read the clipboard for more. It gets the text that it has already. */
let pasted: { text: string; until: number } | undefined;

function notePaste({ isTrusted, clipboardData }: ClipboardEvent): void {
  if (!isTrusted && clipboardData) pasted = { text: clipboardData.getData('text/plain'), until: Date.now() + PASTE_MS };
}

async function paste(native: Native, shape: (text: string) => unknown): Promise<unknown> {
  const given = pasted;
  pasted = undefined;
  if (given && Date.now() < given.until) return shape(given.text);
  const answer = await ask({ kind: 'clipboard-read' });
  if (answer.kind === 'pass') return native();
  if (answer.kind === 'text') return shape(answer.text);
  throw denied();
}

export function wrapClipboard(): void {
  addEventListener('paste', notePaste, true);
  const guard = (name: string, run: (native: Native, first: unknown) => unknown): void =>
    wrap(prototypeOf('Clipboard'), name, (native, [first], receiver) =>
      isOn() && receiver === navigator.clipboard ? run(native, first) : native(),
    );
  guard('writeText', (native, text) => (text === undefined ? native() : copy(native, { 'text/plain': String(text) })));
  guard('write', (native, items) =>
    Array.isArray(items) && items.length === 1 && items[0] instanceof ClipboardItem
      ? copy(native, contentOf(items[0]))
      : native(),
  );
  guard('readText', (native) => paste(native, (text) => text));
  guard('read', (native) => paste(native, (text) => [new ClipboardItem({ 'text/plain': text })]));
}
