/**
 * Under a preset, the page believes in another system than the browser runs on. So a shortcut takes the keys of the
 * page's system, which its editors listen for, and brings its editing command along, which the browser would not know.
 */
import { logFailure } from '../base/errors.ts';
import type { Tab } from '../client/tab.ts';

/** The protocol's bit for each. */
const MODIFIERS: Record<string, number> = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };
const KEY_CODES: Record<string, number> = {
  Backspace: 8,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Delete: 46,
};

/** Each command, with its keys on a Mac and elsewhere. With Shift, a move extends the selection. */
const EDITING: [command: string, mac: string, other: string][] = [
  ['selectAll', 'Meta+a', 'Control+a'],
  ['copy', 'Meta+c', 'Control+c'],
  ['cut', 'Meta+x', 'Control+x'],
  ['paste', 'Meta+v', 'Control+v'],
  ['undo', 'Meta+z', 'Control+z'],
  ['redo', 'Meta+Shift+z', 'Control+Shift+z'],
  ['redo', '', 'Control+y'],
  ['deleteWordBackward', 'Alt+Backspace', 'Control+Backspace'],
  ['deleteWordForward', 'Alt+Delete', 'Control+Delete'],
  ['moveWordLeft', 'Alt+ArrowLeft', 'Control+ArrowLeft'],
  ['moveWordRight', 'Alt+ArrowRight', 'Control+ArrowRight'],
  ['moveToLeftEndOfLine', 'Meta+ArrowLeft', ''],
  ['moveToRightEndOfLine', 'Meta+ArrowRight', ''],
  ['moveToBeginningOfDocument', 'Meta+ArrowUp', 'Control+Home'],
  ['moveToEndOfDocument', 'Meta+ArrowDown', 'Control+End'],
];

const claimsMac = async (tab: Tab): Promise<boolean> => (await tab.shared.world()).call('claimsMac');

function commandFor(modifiers: string[], key: string, mac: boolean): string | undefined {
  const find = (held: string[]): string | undefined =>
    EDITING.find((row) => row[mac ? 1 : 2] === [...held.toSorted(), key].join('+'))?.[0];
  const unshifted = find(modifiers.filter((modifier) => modifier !== 'Shift'));
  return find(modifiers) ?? (unshifted?.startsWith('move') ? `${unshifted}AndModifySelection` : undefined);
}

async function pressWithCommand(tab: Tab, held: string[], key: string, command: string): Promise<void> {
  const { keyboard } = tab.page;
  const cdp = await tab.cdp();
  const isLetter = key.length === 1;
  const event = {
    modifiers: held.reduce((bits, modifier) => bits | (MODIFIERS[modifier] ?? 0), 0),
    key: isLetter && held.includes('Shift') ? key.toUpperCase() : key,
    code: isLetter ? `Key${key.toUpperCase()}` : key,
    windowsVirtualKeyCode: KEY_CODES[key] ?? key.toUpperCase().charCodeAt(0),
  };
  try {
    for (const modifier of held) await keyboard.down(modifier);
    await cdp.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...event, commands: [command] });
    await cdp.send('Input.dispatchKeyEvent', { type: 'keyUp', ...event });
  } finally {
    for (const modifier of held.toReversed()) await keyboard.up(modifier).catch(logFailure);
  }
}

/** Keys such as `ControlOrMeta+a`, settled for one tab. */
interface Shortcut {
  press(): Promise<void>;
  /** For a spec, in which Playwright takes `ControlOrMeta` from the machine that it runs on. */
  written: string;
}

export async function shortcut(tab: Tab, keys: string): Promise<Shortcut> {
  const { keyboard } = tab.page;
  const parts = keys.split(/\+(?=.)/);
  if (parts.length === 1) return { press: () => keyboard.press(keys), written: keys };
  const mac = await claimsMac(tab);
  const held = parts.map((part) => (part === 'ControlOrMeta' ? (mac ? 'Meta' : 'Control') : part));
  const settled = held.join('+');
  const key = (held.pop() ?? '').replace(/^(?:Key)?([A-Z])$/, (_, letter: string) => letter.toLowerCase());
  const command = commandFor(held, key, mac);
  return {
    press: () => (command ? pressWithCommand(tab, held, key, command) : keyboard.press(settled)),
    written: mac === (process.platform === 'darwin') ? keys : settled,
  };
}

export const selectAll = (tab: Tab): Promise<Shortcut> => shortcut(tab, 'ControlOrMeta+a');

export const moveToEnd = async (tab: Tab): Promise<Shortcut> =>
  shortcut(tab, (await claimsMac(tab)) ? 'ControlOrMeta+ArrowDown' : 'ControlOrMeta+End');
