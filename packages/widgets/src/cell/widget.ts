/** Typing into a spreadsheet's cell. A grid sends keys to the cell that it has selected, so the cell is clicked first. */
import {
  clickOn,
  clickReady,
  fillIn,
  pressKey,
  reach,
  ready,
  SzkrabokError,
  Tab,
  type TypedText,
  typeKeys,
} from '@szkrabok/driver';
import { chooseFromDropdown } from '../dropdown/choose.ts';
import {
  doubtOfVanished,
  type Entered,
  type Entry,
  entryAt,
  notTaken,
  overFrames,
  shownAs,
  unlessLeft,
} from '../field/entry.ts';
import type { Widget } from '../field/widget.ts';
import { sameMeaning } from '../meaning/same-meaning.ts';

const FRAMES = { afterClick: 2, toOpen: 8, toShow: 20 };

async function typeInCell(tab: Tab, entry: Entry, text: TypedText): Promise<Entered> {
  const { element, field } = entry;
  const { world } = element;
  if (field.readonly) throw new SzkrabokError('blocked', `${element.label} is read-only.`);
  const id = await world.call('cellOf', field.id);
  const editor = (frames: number): Promise<number | undefined> =>
    overFrames(tab, world, frames, () => unlessLeft(tab, () => world.call('editorOver', id)));
  const cell = await ready(tab, { world, id }, 'pointer');
  const before = await world.call('cellText', id);
  let opened = await world.call('editorOver', id);
  if (opened === undefined) await clickReady(tab, cell);
  opened ??= await editor(FRAMES.afterClick);
  if (opened === undefined) {
    await clickOn(tab, await reach(tab, cell, 'pointer'), { clickCount: 2 });
    tab.record({ kind: 'dblclick', on: cell.name });
    opened = await editor(FRAMES.toOpen);
  }
  if (opened !== undefined) {
    const { element: input } = await entryAt(tab, { world, id: opened });
    await fillIn(tab, input, text.value);
    tab.record({ kind: 'fill', on: input.name, value: text.recorded() });
  } else if (!(await unlessLeft(tab, () => world.call('takesKeys', id)))) {
    throw new SzkrabokError(
      'wrong_target',
      `${element.label} was double-clicked and opened no editor, so nothing was typed.`,
    );
  } else if (text.value) {
    await typeKeys(tab, text.value);
    tab.record({ kind: 'type', value: text.recorded() });
  } else await pressKey(tab, 'Delete');
  await pressKey(tab, 'Enter');
  const read = (): Promise<string | undefined> => unlessLeft(tab, () => world.call('cellText', id));
  const isFormula = text.value.startsWith('=');
  const shows = (now: string | undefined): boolean =>
    now !== undefined && (sameMeaning(text.value, now, field) || (isFormula && now !== before));
  await overFrames(tab, world, FRAMES.toShow, async () => shows(await read()));
  return {
    committed: true,
    async check() {
      const now = await read();
      if (now === undefined) return doubtOfVanished(tab, entry, text.value);
      if (shows(now)) return undefined;
      if (now === before && !isFormula) throw notTaken(entry, now);
      return `${element.label} shows ${shownAs(field, now)}`;
    },
  };
}

export const cell: Widget = {
  matches: ({ isCell, checked }) => isCell && checked === undefined,
  type: typeInCell,
  select: chooseFromDropdown,
};
