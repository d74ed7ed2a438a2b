/** Typing a code into a row of boxes, each of which takes a part of it. */
import { fillPart, type Tab, type TypedText, typeKeys } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { type Entered, type Entry, notTaken, overFrames, unlessLeft } from '../field/entry.ts';
import type { Field } from '../field/page/fields.ts';
import type { Widget } from '../field/widget.ts';
import { sameMeaning } from '../meaning/same-meaning.ts';
import { typeInInput } from '../text-input/type.ts';
import { textInput } from '../text-input/widget.ts';

const FRAMES_TO_MOVE = 8;

/** Boxes that state no length may be ordinary small fields. Only a code of the row's own length is tried on them. */
function spansBoxes({ boxes, maxLength }: Field, value: string): boolean {
  const { length } = value.replace(/[\s-]/g, '');
  return boxes.length > 0 && ((maxLength > 0 && length > maxLength) || (length >= 4 && length === boxes.length));
}

async function typeInBoxes(tab: Tab, entry: Entry, text: TypedText): Promise<Entered> {
  const { element, field } = entry;
  const { world } = element;
  const { boxes } = field;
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
    const on = await tab.nameOf({ world, id });
    await fillPart(tab, { world, id }, '');
    tab.record({ kind: 'clear', on });
  };
  // An old digit that stayed would complete the code too early, and the page would send that.
  for (const id of oneEach ? boxes.toReversed() : [field.id]) await clear(id);

  const used = new Set<number>();
  let [moved, beforeLast] = [false, ''];
  const held = async (): Promise<string | undefined> => {
    const fields = await read([...new Set([...boxes.filter((id) => used.has(id)), ...used])]);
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
    // The page moves the focus on, at once or a moment later.
    const hasMovedOn = async (): Promise<boolean> => (await world.call('focused'))?.id !== at;
    if (index < characters.length - 1) await overFrames(tab, world, oneEach && !moved ? FRAMES_TO_MOVE : 1, hasMovedOn);
  }
  const code = characters.join('');
  // A page may take the whole code in one box, and share it out itself.
  for (const id of boxes) used.add(id);
  await unlessLeft(tab, () => world.call('pulse'));
  const holds = await held();
  // A page that has the whole code may send it and empty the boxes.
  const sent = holds === '' && sameMeaning(characters.slice(0, -1).join(''), beforeLast);
  if (holds !== undefined && !sent && !sameMeaning(code, holds)) {
    // Some boxes take nothing but a pasted code.
    await world.call('takeFocus', field.id, false);
    const isShared = async (): Promise<boolean> => sameMeaning(code, (await held()) ?? code);
    if (!(await world.call('paste', field.id, code).then(isShared)) && !(await overFrames(tab, world, 5, isShared)))
      throw notTaken(entry, holds);
    tab.record({ kind: 'paste', on: element.name, value: text.recorded() });
    return {};
  }

  tab.record(
    { kind: 'focus', on: element.name },
    { kind: 'typeCode', value: text.recorded(), hasSeparators: code !== text.value, tabs: moved },
  );
  return {};
}

export const codeBoxes: Widget = {
  ...textInput,
  matches: ({ isTextInput, boxes }) => isTextInput && boxes.length > 0,
  type: (tab, entry, text, manner) =>
    spansBoxes(entry.field, text.value) ? typeInBoxes(tab, entry, text) : typeInInput(tab, entry, text, manner),
};
