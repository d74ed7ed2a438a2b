/** Turns typing in a hidden textarea into input for the page. A textarea is needed to receive IME text. */
import type { Input } from '../wire/from-viewer.ts';

/** Moves the focus out of the live page. Every other key, including Tab, is sent to the page. */
export const LEAVE_KEY = 'F6';
const MAX_PASTE = 1_000_000;
const COMPOSING = 229;
const fromMac = /Mac|iP(hone|ad)/.test(navigator.platform);
/** A phone's keyboard reports an edit (`inputType`) instead of a key. */
const KEY_OF_EDIT: Record<string, { key: string; keyCode: number; text?: string }> = {
  deleteContentBackward: { key: 'Backspace', keyCode: 8 },
  insertLineBreak: { key: 'Enter', keyCode: 13, text: '\r' },
};

export const modifiersOf = ({ altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent | MouseEvent): number =>
  Number(altKey) + 2 * Number(ctrlKey) + 4 * Number(metaKey) + 8 * Number(shiftKey);

function keyOf(kind: 'keyDown' | 'keyUp', event: KeyboardEvent): Input {
  const { key, code, keyCode, location, ctrlKey, metaKey, altKey } = event;
  // AltGr, which Windows reports as Control and Alt, and a Mac's Option make letters such as ą.
  const makesLetter = event.getModifierState('AltGraph') || (fromMac && altKey && !ctrlKey && !metaKey);
  const isLetter = [...key].length === 1 && (makesLetter || !(ctrlKey || metaKey || altKey));
  const text = kind === 'keyUp' ? undefined : isLetter ? key : key === 'Enter' ? '\r' : undefined;
  const modifiers = modifiersOf(event) & (isLetter ? 8 : 15);
  return { kind, key, code, keyCode, location, text, modifiers, fromMac };
}

const isPaste = ({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): boolean =>
  ((ctrlKey || metaKey) && !altKey && (key.toLowerCase() === 'v' || (code === 'KeyV' && !/^[a-z]$/i.test(key)))) ||
  (shiftKey && key === 'Insert');

export interface KeyboardListener {
  input(input: Input): void;
  leave(): void;
  refuse(why: string): void;
}

export function followKeyboard(field: HTMLTextAreaElement, { input, leave, refuse }: KeyboardListener): void {
  const onKey = (kind: 'keyDown' | 'keyUp') => (event: KeyboardEvent) => {
    if (event.isComposing || event.keyCode === COMPOSING || event.key === 'Dead' || isPaste(event)) return;
    event.preventDefault();
    if (event.key !== LEAVE_KEY) input(keyOf(kind, event));
    else if (kind === 'keyDown') leave();
  };
  field.addEventListener('keydown', onKey('keyDown'));
  field.addEventListener('keyup', onKey('keyUp'));
  field.addEventListener('beforeinput', (event) => {
    if (event.isComposing) return;
    event.preventDefault();
    const key = KEY_OF_EDIT[event.inputType];
    if (event.data) input({ kind: 'text', text: event.data });
    if (!key) return;
    for (const kind of ['keyDown', 'keyUp'] as const)
      input({ kind, code: key.key, location: 0, modifiers: 0, fromMac, ...key });
  });
  field.addEventListener('compositionupdate', ({ data }) => input({ kind: 'composing', text: data }));
  field.addEventListener('compositionend', ({ data }) => {
    input({ kind: data ? 'text' : 'composing', text: data });
    field.value = '';
  });
  field.addEventListener('paste', (event) => {
    event.preventDefault();
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (text.length > MAX_PASTE) refuse('That is too long to paste: the most is a million characters.');
    else if (text) input({ kind: 'paste', text });
    else refuse('Only text can be pasted.');
  });
}
