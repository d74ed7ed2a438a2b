/** Typing into editors, which keep their text in a model of their own. */
import { insertText, selectAll, shortcut, type Tab, type TypedText } from '@szkrabok/driver';
import { chooseFromDropdown } from '../dropdown/choose.ts';
import { clickIfFree } from '../field/click-field.ts';
import {
  doubtOfVanished,
  type Entered,
  type Entry,
  fieldNow,
  notTaken,
  overFrames,
  unlessLeft,
} from '../field/entry.ts';
import { becameTags } from '../field/tags.ts';
import type { Manner, Widget } from '../field/widget.ts';
import { selectWords } from './select-words.ts';

/** How many frames an editor gets to draw what it was given. */
const FRAMES = 11;

const lines = (text: string): string => text.replace(/\r\n?/g, '\n').replace(/\n+$/, '');
const words = (text: string): string =>
  text
    .normalize()
    .replace(/[\s\u200b\ufeff]+/g, ' ')
    .trim();
const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');
const bareWords = (text: string): string => text.split(/\s+/).map(letters).filter(Boolean).join(' ');

const press = async (tab: Tab, keys: string): Promise<void> => tab.shared.answered((await shortcut(tab, keys)).press());

/** Code is pasted, since typing it would indent lines and close brackets. Says whether it was. */
async function put(tab: Tab, { element, field }: Entry, value: string, pasting: boolean): Promise<boolean> {
  if (value && pasting && (await element.world.call('paste', field.id, value))) return true;
  await (value ? insertText(tab, value) : press(tab, 'Backspace'));
  return false;
}

/** The whole document of a code editor, of which the page has only the lines in view. */
async function documentOf(tab: Tab, entry: Entry, value: string): Promise<string | undefined> {
  const { element, field } = entry;
  await press(tab, 'ControlOrMeta+a');
  const copied = await unlessLeft(tab, () => element.world.call('copy', field.id));
  await press(tab, 'ArrowRight');
  if (!copied || copied.handed !== undefined) return copied?.handed;
  if (copied.buffer !== undefined && lines(copied.buffer) === lines(value)) return value;
  const drawn = (await fieldNow(tab, entry))?.content;
  // With no drawing to read, the line at the caret is all that the editor tells.
  return field.visibleId === field.id && drawn === value.split('\n').at(-1) ? value : drawn;
}

/** What the editor holds, as soon as that passes the test or it has had its time. */
async function awaitText(
  tab: Tab,
  { element }: Entry,
  read: () => Promise<string | undefined>,
  passes: (holds: string) => boolean,
): Promise<{ holds: string | undefined; passed: boolean }> {
  let holds: string | undefined;
  const isDone = async (): Promise<boolean> => (holds = await read()) === undefined || passes(holds);
  const passed = await overFrames(tab, element.world, FRAMES, isDone);
  return { holds, passed };
}

/** `selectedBy` is the keys that selected the old text, if any did. */
function record(tab: Tab, { element }: Entry, text: TypedText, how: { selectedBy?: string; pasted: boolean }): void {
  const [on, value] = [element.name, text.recorded()];
  tab.record(how.selectedBy ? { kind: 'press', on, key: how.selectedBy } : { kind: 'focus', on });
  if (how.pasted) tab.record({ kind: 'paste', on, value });
  else tab.record(text.value ? { kind: 'insert', value } : { kind: 'press', key: 'Backspace' });
}

async function insertAtCaret(tab: Tab, entry: Entry, text: TypedText): Promise<Entered> {
  const { field } = entry;
  if (!text.value) return {};
  const pasted = await put(tab, entry, text.value, field.drawsText);
  // Selecting all to read it would lose the caret, and the line at the caret is always drawn.
  const end = letters(text.value.trimEnd().split('\n').at(-1) ?? '').slice(-40);
  const hasChanged = async (): Promise<boolean> => (await fieldNow(tab, entry))?.markup !== field.markup;
  let changed = false;
  const { holds, passed } = await awaitText(
    tab,
    entry,
    async () => {
      // Marks such as `* ` become formatting, and leave the text as it was.
      changed = await hasChanged();
      return (await fieldNow(tab, entry))?.content;
    },
    (now) => letters(now).includes(end) && (changed || now !== field.content || !text.value.trim()),
  );
  if (!passed) throw notTaken(entry, holds ?? '');
  record(tab, entry, text, { pasted });
  return holds === undefined ? { doubt: await doubtOfVanished(tab, entry, text.value) } : {};
}

/** A block editor makes a block of each pasted paragraph, and puts the caret in the last. */
async function becameBlocks(tab: Tab, { element: { world }, field }: Entry, value: string): Promise<boolean> {
  const around = await unlessLeft(tab, () => world.call('textUpToFocus', field.id));
  return around !== undefined && letters(around).endsWith(letters(value));
}

async function replaceAll(tab: Tab, entry: Entry, text: TypedText): Promise<Entered> {
  const { element, field } = entry;
  const { world } = element;
  const { value } = text;
  const code = field.drawsText;
  const drawing = async (): Promise<string | undefined> => (await fieldNow(tab, entry))?.content;
  const read = code ? (): Promise<string | undefined> => documentOf(tab, entry, value) : drawing;
  const exact = (holds: string): boolean => (code ? lines(holds) === lines(value) : words(holds) === words(value));
  await world.call('expectEntry', field.visibleId, value.trimEnd());

  const all = await selectAll(tab);
  let holds: string | undefined = field.content;
  for (const pasting of [code, !code]) {
    // In an empty block of a block editor, selecting all would take the whole document.
    const selected = code || holds !== '';
    if (!selected && !value) return {};
    if (selected && !code) await world.call('dropSelection');
    if (selected) await tab.shared.answered(all.press());
    const earlier = await drawing();
    const pasted = await put(tab, entry, value, pasting);
    // An editor that takes its time over a paste gives it up when the selection moves, as it does for reading.
    if (pasted && code) await awaitText(tab, entry, drawing, (now) => now !== earlier);
    let result = await awaitText(tab, entry, read, exact);
    if (!result.passed && code && letters(result.holds ?? '') === letters(value)) {
      // An editor that formats what is pasted does so as a separate change, which one undo takes back.
      await press(tab, 'ControlOrMeta+z');
      result = await awaitText(tab, entry, read, exact);
    }
    holds = result.holds;
    // Rich text turns marks into lists, headings and curly quotes.
    const styled = !code && letters(value) !== '' && bareWords(holds ?? '') === bareWords(value);
    const spread =
      !result.passed &&
      !styled &&
      !code &&
      ((pasted && (await becameBlocks(tab, entry, value))) ||
        (await becameTags(tab, entry, value, words(holds ?? ''))));
    if (!result.passed && !styled && !spread) continue;
    record(tab, entry, text, { selectedBy: selected ? all.written : undefined, pasted });
    if (spread) return {};
    if (holds === undefined) return { doubt: await doubtOfVanished(tab, entry, value) };
    const drawn = await drawing();
    return {
      async check() {
        const later = await drawing();
        if (later === undefined || later === drawn) return;
        const lost = code ? later === field.content || later === '' : letters(later) !== letters(value);
        if (lost && !exact(later)) throw notTaken(entry, later, 'a moment later, ');
      },
    };
  }
  throw notTaken(entry, holds ?? '');
}

/** Keys that went anywhere else could do anything. */
export async function focusEditor(tab: Tab, entry: Entry, toEnd: boolean): Promise<void> {
  const { element, field } = entry;
  const hasFocus = async (): Promise<boolean> => (await element.world.call('takeFocus', field.id, toEnd)) === field.id;
  if (!(await hasFocus()) && !((await clickIfFree(tab, entry)) && (await hasFocus())))
    throw notTaken(entry, field.content, 'it refuses the focus, and ');
}

export async function typeInEditor(
  tab: Tab,
  entry: Entry,
  text: TypedText,
  { insert = false }: Manner,
): Promise<Entered> {
  const { field } = entry;
  await focusEditor(tab, entry, insert && field.type === '' && field.visibleId === field.id);
  return insert ? insertAtCaret(tab, entry, text) : replaceAll(tab, entry, text);
}

export const editor: Widget = {
  matches: ({ editable, drawsText }) => editable || drawsText,
  type: typeInEditor,
  select: (tab, entry, values, orType) =>
    entry.field.hasList || orType ? chooseFromDropdown(tab, entry, values, orType) : selectWords(tab, entry, values),
};
