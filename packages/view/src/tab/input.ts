import type { CDPSession } from 'playwright-core';
import type { Input } from '../wire/from-viewer.ts';

const [CONTROL, META, SHIFT] = [2, 4, 8];
const IS_MAC = process.platform === 'darwin';
/** On macOS the menu bar handles these shortcuts. CDP key events bypass it, so the command must be named. */
const MAC_COMMANDS: Record<string, string> = { a: 'selectAll', c: 'copy', x: 'cut', z: 'undo' };

type Key = Extract<Input, { key: string }>;

/** Translates the viewer's shortcut modifier (Control or Command) to the one that the browser's machine uses. */
function modifiersOf({ modifiers, fromMac }: Key): number {
  const [theirs, ours] = [fromMac ? META : CONTROL, IS_MAC ? META : CONTROL];
  return modifiers & theirs ? (modifiers & ~theirs) | ours : modifiers;
}

function sendKey(cdp: CDPSession, input: Key): Promise<unknown> {
  const { kind, key, code, keyCode, location, text } = input;
  const modifiers = modifiersOf(input);
  const command = IS_MAC && kind === 'keyDown' && modifiers & META ? MAC_COMMANDS[key.toLowerCase()] : undefined;
  return cdp.send('Input.dispatchKeyEvent', {
    ...{ type: kind === 'keyDown' && !text ? 'rawKeyDown' : kind, key, code, text, location, modifiers },
    windowsVirtualKeyCode: keyCode,
    commands: command ? [command === 'undo' && modifiers & SHIFT ? 'redo' : command] : [],
  });
}

export const pressEscape = (cdp: CDPSession): Promise<unknown> =>
  sendKey(cdp, {
    kind: 'keyDown',
    key: 'Escape',
    code: 'Escape',
    keyCode: 27,
    location: 0,
    modifiers: 0,
    fromMac: false,
  });

/** Resolves when the page has handled the input. If a click opens a dialog, that is only after the dialog closes. */
export function sendInput(cdp: CDPSession, input: Input, size: { width: number; height: number }): Promise<unknown> {
  if ('key' in input) return sendKey(cdp, input);
  if ('x' in input) {
    const { kind: type, x, y, ...rest } = input;
    return cdp.send('Input.dispatchMouseEvent', { type, x: x * size.width, y: y * size.height, ...rest });
  }
  const { kind, text } = input;
  if (kind !== 'composing') return cdp.send('Input.insertText', { text });
  return cdp.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
}
