import { SzkrabokError } from '@szkrabok/runtime/admin';
import { hasCode, logFailure, reasonOf } from '../base/errors.ts';
import type { Tab } from '../client/tab.ts';
import type { Place } from '../document/world.ts';
import { handled } from './element.ts';
import { recorded } from './recorded.ts';
import { shortcut } from './shortcuts.ts';

const NAMES =
  'Control Meta Alt Shift Enter Escape Tab Space Backspace Delete Insert Home End PageUp PageDown ArrowUp ArrowDown ArrowLeft ArrowRight ControlOrMeta';
const SPELLINGS = new Map([
  ...NAMES.split(' ').map((name) => [name.toLowerCase(), name] as const),
  ...Object.entries({
    ctrl: 'Control',
    cmd: 'Meta',
    command: 'Meta',
    option: 'Alt',
    esc: 'Escape',
    return: 'Enter',
    del: 'Delete',
  }),
  ...['Up', 'Down', 'Left', 'Right'].map((way) => [way.toLowerCase(), `Arrow${way}`] as const),
]);

export async function pressKey(tab: Tab, typed: string): Promise<void> {
  const parts = typed.split(/\+(?=.)/).map((part) => SPELLINGS.get(part.toLowerCase()) ?? part);
  const { press, written } = await shortcut(tab, parts.join('+'));
  try {
    await recorded(
      tab,
      { kind: 'press', key: written },
      tab.shared.dialogs?.deliverKeys(press) ?? tab.shared.answered(press()),
    );
  } catch (error) {
    if (!/Unknown key/.test(reasonOf(error))) throw error;
    // Playwright has pressed the modifiers by the time it meets the key that it does not know.
    const held = written.split(/\+(?=.)/).slice(0, -1);
    await Promise.allSettled(held.map((modifier) => tab.page.keyboard.up(modifier)));
    throw new SzkrabokError(
      'usage',
      `${JSON.stringify(typed)} is no key. Use one such as Enter, Tab, ArrowDown, F2, a or ControlOrMeta+a; for text, interact_type.`,
    );
  }
}

/** Presses a key for each character, wherever the focus is by then. */
export async function typeKeys(tab: Tab, text: string): Promise<void> {
  for (const character of text.replace(/\r\n/g, '\n')) {
    tab.call.signal.throwIfAborted();
    await tab.shared.answered(tab.page.keyboard.type(character));
  }
}

/** Puts the text at the caret in one piece, as an input method does. */
export const insertText = (tab: Tab, text: string): Promise<void> => handled(tab, tab.page.keyboard.insertText(text));

/** Holds the keys down until the result is disposed of. */
export async function holdKeys({ page: { keyboard }, shared }: Tab, keys: string[]): Promise<Disposable> {
  // Not awaited: if a click opened a dialog, the page takes no key until that closes.
  const release = (): void => keys.forEach((key) => void keyboard.up(key).catch(logFailure));
  try {
    for (const key of keys) await shared.answered(keyboard.down(key));
  } catch (error) {
    release();
    throw error;
  }
  return { [Symbol.dispose]: release };
}

/** The element that has the focus, in whichever frame. */
export async function focusedPlace(tab: Tab): Promise<Place | undefined> {
  try {
    let world = await tab.shared.world();
    let focus = await world.call('focused');
    while (focus?.frame) {
      world = await world.child(focus.id);
      focus = await world.call('focused');
    }
    return focus && { world, id: focus.id };
  } catch (error) {
    if (hasCode(error, 'document_gone', 'loading')) return undefined;
    throw error;
  }
}
