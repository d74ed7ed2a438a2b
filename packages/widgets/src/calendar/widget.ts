/** Entering a date into a read-only field, through the calendar that it opens. */
import { clickPlace, type Tab } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { chooseFromDropdown } from '../dropdown/choose.ts';
import { Dropdown } from '../dropdown/dropdown.ts';
import { type Entered, type Entry, fieldNow, notTaken, shownAs } from '../field/entry.ts';
import type { Widget } from '../field/widget.ts';
import { daysOf } from '../meaning/dates.ts';
import { sameMeaning } from '../meaning/same-meaning.ts';
import type { Calendar } from './page/calendar.ts';

const MOST_TURNS = 150;
const FRAMES = 20;

const monthOf = (day: string): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));

/** The arrow that goes furthest without passing the month, or else one that has yet to be tried. */
function arrowFor(
  arrows: Calendar['arrows'],
  strides: Map<number, number>,
  months: number,
): Calendar['arrows'][0] | undefined {
  const share = ({ x }: { x: number }): number => (strides.get(x) ?? 0) / months;
  const [best] = arrows.filter((arrow) => share(arrow) > 0 && share(arrow) <= 1).sort((a, b) => share(b) - share(a));
  const [untried] = arrows.filter(({ x }) => !strides.has(x)).sort((a, b) => (b.x - a.x) * months);
  return best ?? untried;
}

/** Turns the calendar to the day, and gives its cell. Which arrow goes how far is learnt by trying it. */
async function turnTo(tab: Tab, { element: { world }, field }: Entry, day: string): Promise<number | undefined> {
  const dated = ({ cells }: Calendar): { id: number; day: string }[] =>
    cells.flatMap(({ id, names }) => {
      const [only] = names.map((name) => daysOf(name, field)).filter((days) => days.length === 1);
      return only?.[0] ? { id, day: only[0] } : [];
    });
  const strides = new Map<number, number>();
  let last: { arrow: number; month: number } | undefined;
  for (let turn = 0, frames = 0; turn < MOST_TURNS;) {
    const calendar = await world.call('calendar');
    const cells = dated(calendar);
    const cell = cells.find((each) => each.day === day);
    const middle = cells[cells.length >> 1];
    if (cell || !middle) return cell?.id;
    const month = monthOf(middle.day);
    if (last?.month === month && frames++ < FRAMES) continue;
    if (last) strides.set(last.arrow, month - last.month);
    const distance = monthOf(day) - month;
    if (distance === 0) return undefined;
    const arrow = arrowFor(calendar.arrows, strides, distance);
    if (!arrow) return undefined;
    await clickPlace(tab, { world, id: arrow.id });
    [last, frames, turn] = [{ arrow: arrow.x, month }, 0, turn + 1];
  }
  return undefined;
}

async function pickDay(tab: Tab, entry: Entry, value: string): Promise<Entered> {
  const { element, field } = entry;
  const { world, label } = element;
  const [day, ambiguous] = daysOf(value, field);
  if (!day || ambiguous)
    throw new SzkrabokError(
      'blocked',
      `${label} is read-only. If it opens a picker, click it, or give a date as 2025-12-31.`,
    );
  const picker = new Dropdown(tab, world, await world.call('beginDropdown', field.id));
  await picker.open();
  await picker.atRest();
  const cell = await turnTo(tab, entry, day);
  try {
    if (cell !== undefined) await picker.click(cell);
  } finally {
    await picker.close();
  }
  if (cell === undefined)
    throw new SzkrabokError(
      'blocked',
      `${label} is read-only, and no calendar of its offers ${day}. Click it, and look.`,
    );
  const check = async (): Promise<void> => {
    const now = await fieldNow(tab, entry);
    if (now && !sameMeaning(value, now.content, field)) throw notTaken(entry, now.content);
  };
  await check();
  const content = (await fieldNow(tab, entry))?.content ?? value;
  return { check, note: content === value ? undefined : `${label} shows it as ${shownAs(field, content)}.` };
}

export const calendarField: Widget = {
  // Some editors keep their hidden key receiver read-only until it has the focus.
  matches: (field) => (field.isTextInput || field.editable) && field.readonly && field.visibleId === field.id,
  type: (tab, entry, { value }) => pickDay(tab, entry, value),
  select: chooseFromDropdown,
};
