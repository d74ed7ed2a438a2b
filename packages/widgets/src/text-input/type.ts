/** Typing into an input or a textarea, and judging what it makes of the text. */
import {
  eventsListenedFor,
  fillIn,
  insertText,
  moveToEnd,
  quote,
  shorten,
  type Tab,
  type TypedText,
  typeKeys,
} from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { clickIfFree } from '../field/click-field.ts';
import { doubtOfVanished, type Entered, type Entry, fieldNow, notTaken, shownAs, unlessLeft } from '../field/entry.ts';
import type { Field } from '../field/page/fields.ts';
import type { Surroundings, Typed } from '../field/page/typing.ts';
import { becameTags, TAG_ENDS } from '../field/tags.ts';
import type { Manner } from '../field/widget.ts';
import { isMoment } from '../meaning/dates.ts';
import { isAmount } from '../meaning/numbers.ts';
import { sameMeaning } from '../meaning/same-meaning.ts';

const FORMATS: Record<string, string> = {
  date: '2025-12-31',
  time: '23:59',
  'datetime-local': '2025-12-31T23:59',
  month: '2025-12',
  week: '2025-W52',
  color: '#ff8800',
  number: '12.5',
  range: 'a number within its range and on its steps',
};
const KEYS = ['keyup', 'keypress'];
const CLICKS = ['click', 'mousedown', 'pointerdown', 'mouseup'];

const takesKeys = ({ type }: Field, value: string): boolean =>
  /^(text|search|tel|email|url)$/.test(type) && /^[^\r\n\t]{1,100}$/.test(value);

/** Older search boxes and masks work from the keys themselves, and some fields suggest only after a click. */
async function needs({ element: { world }, field }: Entry, value: string): Promise<{ keys: boolean; click: boolean }> {
  if (!takesKeys(field, value)) return { keys: false, click: false };
  const events = await eventsListenedFor({ world, id: field.id });
  const keys = TAG_ENDS.test(value) ? [...KEYS, 'keydown'] : KEYS;
  return { keys: keys.some((type) => events.has(type)), click: CLICKS.some((type) => events.has(type)) };
}

async function checkFormat({ element, field }: Entry, value: string): Promise<void> {
  const format = FORMATS[field.type];
  if (format && !(await element.world.call('accepts', field.id, value.trim())))
    throw new SzkrabokError(
      'usage',
      `${element.label} does not take ${quote(shorten(value, 60))}. It wants ${field.type === 'range' ? '' : 'the form '}${format}.`,
    );
}

/** Whether the focus can go out and come back without closing suggestions, ending an edit or sending something. */
function mayLookAway(field: Field, value: string, around: Surroundings, typed: Typed): boolean {
  if (around.inline || around.sendsOnLeaving || around.searches || field.password) return false;
  if (isMoment(value) || field.role === 'spinbutton') return true;
  return !field.suggests && (isAmount(value) ? !typed.opened : !typed.reacted);
}

export async function typeInInput(tab: Tab, entry: Entry, text: TypedText, manner: Manner): Promise<Entered> {
  const { element, field } = entry;
  const { world } = element;
  const { value } = text;
  if (!manner.insert) await checkFormat(entry, value);
  const [need, around] = await Promise.all([needs(entry, value), world.call('beginTyping', field.id)]);
  const clicks = (need.click || field.suggests || around.searches) && manner.focus === 'returns' && !field.focused;
  if (clicks && !manner.insert) await clickIfFree(tab, entry);
  const toEnd = manner.insert && !field.focused && (await moveToEnd(tab));
  if (manner.insert) await world.call('takeFocus', field.id, true);
  const wanted = manner.insert ? (await world.call('aroundCaret', field.id)).join(value) : value;
  const means = (holds: string): boolean => (field.password ? holds === wanted : sameMeaning(wanted, holds, field));

  const write = async (byKeys: boolean): Promise<Typed | undefined> => {
    await Promise.all([
      world.call('expectEntry', field.id, wanted),
      manner.insert ? byKeys || insertText(tab, value) : fillIn(tab, element, byKeys ? '' : value),
    ]);
    if (byKeys) await typeKeys(tab, value);
    return unlessLeft(tab, () => world.call('endTyping', field.id));
  };
  const took = async (now: Field | undefined): Promise<boolean> =>
    !now || means(now.content) || becameTags(tab, entry, value, now.content);

  let byKeys = need.keys || (around.bare && TAG_ENDS.test(value) && takesKeys(field, value));
  let typed = await write(byKeys);
  // A mask may make sense only of one character at a time. A field that was redrawn has only missed the text.
  const isRedrawn = typed?.field !== undefined && typed.field.drawing !== field.drawing;
  if (!byKeys && !isRedrawn && !manner.insert && takesKeys(field, value) && !(await took(typed?.field)))
    typed = await write((byKeys = true));
  let now = typed?.field;
  const leaves =
    typed && manner.focus !== 'stays' && (manner.focus === 'leaves' || mayLookAway(field, wanted, around, typed));
  const early = await took(now);
  if (leaves) now = await unlessLeft(tab, () => world.call('leave', field.id, manner.focus === 'returns'));
  if (now && !(leaves ? await took(now) : early)) throw notTaken(entry, now.content, early ? 'once it is left, ' : '');

  const on = element.name;
  if (toEnd) tab.record({ kind: 'press', on, key: toEnd.written });
  if (byKeys && !manner.insert) tab.record({ kind: 'clear', on });
  tab.record({ kind: byKeys || manner.insert ? 'type' : 'fill', on, value: text.recorded() });
  // A picker takes its date as it is left, with no change to the text.
  if (leaves && now && (now.content !== typed?.field?.content || (field.type === 'text' && isMoment(value)))) {
    tab.record({ kind: 'blur', on });
    if (manner.focus === 'returns') tab.record({ kind: 'focus', on });
  }
  if (!now) return { check: () => doubtOfVanished(tab, entry, value) };
  if (!means(now.content))
    return { note: field.chips ? `${element.label} holds ${shownAs(field, now.chips)}.` : undefined };
  const accepted = now.content;
  return {
    note: accepted === wanted ? undefined : `${element.label} shows it as ${shownAs(field, accepted)}.`,
    async check() {
      const later = await fieldNow(tab, entry);
      const completed =
        later?.focused && later.suggests && later.content.toLowerCase().startsWith(wanted.toLowerCase());
      if (later && !completed && !(await took(later))) throw notTaken(entry, later.content, 'a moment later, ');
    },
  };
}
