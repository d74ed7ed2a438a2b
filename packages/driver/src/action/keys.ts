import { SzkrabokError } from '@szkrabok/runtime/admin';
import { hasCode, reasonOf } from '../base/errors.ts';
import type { Place } from '../browser/world.ts';
import type { Tab } from '../client/tab.ts';
import { literal } from '../client/trail.ts';
import { deliverKeys } from '../prompts/key-delivery.ts';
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
  const { trail } = tab.client;
  const step = trail && `await ${trail.page(tab)}.keyboard.press(${literal(written)});`;
  try {
    await deliverKeys(tab.shared, press);
  } catch (error) {
    if (step && hasCode(error, 'dialog_open', 'tab_closed')) trail.add(tab, step);
    if (!/Unknown key/.test(reasonOf(error))) throw error;
    // Playwright has pressed the modifiers by the time it meets the key that it does not know.
    const held = written.split(/\+(?=.)/).slice(0, -1);
    await Promise.allSettled(held.map((modifier) => tab.page.keyboard.up(modifier)));
    throw new SzkrabokError(
      'usage',
      `${JSON.stringify(typed)} is no key. Use one such as Enter, Tab, ArrowDown, F2, a or ControlOrMeta+a; for text, interact_type.`,
    );
  }
  if (step) trail.add(tab, step);
}

/** Presses a key for each character, wherever the focus is by then. */
export async function typeKeys(tab: Tab, text: string): Promise<void> {
  for (const character of text.replace(/\r\n/g, '\n')) {
    tab.call.signal.throwIfAborted();
    await tab.shared.answered(tab.page.keyboard.type(character));
  }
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
