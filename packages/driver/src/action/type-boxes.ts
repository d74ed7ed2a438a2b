/** Typing a code into a row of boxes, each of which takes a part of it. */
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Tab } from '../client/tab.ts';
import { sameMeaning } from '../meaning/same-meaning.ts';
import type { Field } from '../page/fields.ts';
import { type Entered, type Entry, notTaken, unlessLeft } from './entry.ts';
import { typeKeys } from './keys.ts';
import type { TypedText } from './typed-text.ts';

/** Boxes that state no length may be ordinary small fields. Only a code of the row's own length is tried on them. */
export function spansBoxes({ boxes, maxLength }: Field, value: string): boolean {
  const { length } = value.replace(/[\s-]/g, '');
  return boxes.length > 0 && (maxLength > 0 ? length > maxLength : length >= 4 && length === boxes.length);
}

export async function typeInBoxes(tab: Tab, entry: Entry, text: TypedText): Promise<Entered> {
  const { element, field } = entry;
  const { world } = element;
  const { boxes } = field;
  const { trail } = tab.client;
  const characters = [...text.value.replace(/[\s-]/g, '')];
  const oneEach = field.maxLength === 1;
  if (oneEach && characters.length > boxes.length)
    throw new SzkrabokError(
      'not_taken',
      `${element.label} starts a row of ${boxes.length} boxes, and the text has ${characters.length} characters. Nothing was typed.`,
    );
  const read = (ids: number[]): Promise<(Field | undefined)[] | undefined> =>
    unlessLeft(tab, () => Promise.all(ids.map((id) => world.call('fieldNow', id))));
  const clear = async (id: number): Promise<void> => {
    if (!(await read([id]))?.[0]?.content) return;
    const box = await trail?.name(tab, { world, id });
    await tab.shared.answered(world.locator(id).fill(''));
    trail?.add(tab, `await ${box}.clear();`);
  };
  // An old digit that stayed would complete the code too early, and the page would send that.
  for (const id of oneEach ? boxes.toReversed() : [field.id]) await clear(id);

  const used = new Set<number>();
  let [moved, beforeLast] = [false, ''];
  const held = async (): Promise<string | undefined> => {
    const fields = await read([...used]);
    return fields?.every((each) => each !== undefined) ? fields.map(({ content }) => content).join('') : undefined;
  };
  await world.call('takeFocus', field.id, false);
  for (const [index, character] of characters.entries()) {
    let at = (await world.call('focused'))?.id;
    const next = boxes[index];
    if (oneEach && next !== undefined && at !== next) [at, moved] = [await world.call('takeFocus', next, false), true];
    if (at !== undefined && !used.has(at)) await clear(at);
    if (at !== undefined) used.add(at);
    if (index === characters.length - 1) beforeLast = (await held()) ?? '';
    await typeKeys(tab, character);
    // The page moves the focus on, at once or when it next draws.
    if (index < characters.length - 1) await world.call('pulse');
  }
  const code = characters.join('');
  const holds = await held();
  // A page that has the whole code may send it and empty the boxes.
  const sent = holds === '' && sameMeaning(characters.slice(0, -1).join(''), beforeLast);
  if (holds !== undefined && !sent && !sameMeaning(code, holds)) throw notTaken(entry, holds);

  const keyboard = `${trail?.page(tab)}.keyboard`;
  const keys = `${text.code()}${code === text.value ? '' : String.raw`.replace(/[\s-]/g, '')`}`;
  trail?.add(
    tab,
    `await ${element.code}.focus();`,
    moved
      ? `for (const key of ${keys}) await ${keyboard}.type(key).then(() => ${keyboard}.press('Tab'));`
      : `await ${keyboard}.type(${keys}, { delay: 50 });`,
  );
  return {};
}
