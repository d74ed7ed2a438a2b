import { SzkrabokError } from '@szkrabok/runtime/admin';
import { hasCode, reasonOf } from '../calls/errors.ts';
import type { Tab } from '../tab/tab.ts';
import type { Place } from '../world/refs.ts';
import { literal } from './trail.ts';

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
  const key = parts.join('+');
  const { trail } = tab.client;
  const step = trail && `await ${trail.page(tab)}.keyboard.press(${literal(key)});`;
  try {
    await tab.shared.answered(tab.page.keyboard.press(key));
  } catch (error) {
    if (step && hasCode(error, 'dialog_open', 'tab_closed')) trail.add(tab, step);
    if (!/Unknown key/.test(reasonOf(error))) throw error;
    // Playwright has pressed the modifiers by the time it meets the key that it does not know.
    await Promise.allSettled(parts.slice(0, -1).map((modifier) => tab.page.keyboard.up(modifier)));
    throw new SzkrabokError(
      'usage',
      `${JSON.stringify(typed)} is no key. Use one such as Enter, Tab, ArrowDown, F2, a or Control+a; for text, interact_type.`,
    );
  }
  if (step) trail.add(tab, step);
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
