/** A date or a time in sections, as in MUI X and React Aria. Each section takes keys; replacing its text would wipe the whole value. */
import { clickPlace, pressKey, quote, shorten, SzkrabokError, Tab, type TypedText, typeKeys } from '@szkrabok/driver';
import { doubtOfVanished, type Entered, type Entry, notTaken, unlessLeft } from '../field/entry.ts';
import type { Widget } from '../field/widget.ts';
import { daysOf, isMoment, timeOf } from '../meaning/dates.ts';
import type { Section } from './page/sections.ts';

/** In the order of entry: a field may limit the day to the month that it holds. */
const KINDS = ['year', 'month', 'day', 'hour', 'minute', 'second', 'dayPeriod'] as const;
type Kind = (typeof KINDS)[number];

/** A section's name is in the page's language, so its largest value says what it is. */
function kindsOf(sections: Section[]): (Kind | undefined)[] {
  const hasDate = sections.some(({ max }) => max > 999 || (max >= 28 && max <= 31));
  const kinds: (Kind | undefined)[] = [];
  for (const { type, max } of sections) {
    const byMax: [boolean, Kind][] = [
      [max > 60, 'year'],
      [max >= 59, kinds.includes('minute') ? 'second' : 'minute'],
      [max >= 28, 'day'],
      [max >= 11, max === 12 && hasDate && !kinds.includes('month') ? 'month' : 'hour'],
      [max === 1, 'dayPeriod'],
    ];
    kinds.push(KINDS.find((kind) => kind === type) ?? byMax.find(([fits]) => fits)?.[1]);
  }
  return kinds;
}

/** The keys for each section. */
function keysFor({ element, field }: Entry, sections: Section[], value: string): Map<number, string> {
  const kinds = kindsOf(sections);
  const order = kinds.flatMap((kind) => (kind === 'day' ? 'dd' : kind === 'month' ? 'mm' : [])).join('/');
  const whole = kinds.includes('day') ? value : value.replace(/^\d{4}-\d\d$/, '$&-01');
  const [year, month, day] = daysOf(whole, { ...field, placeholder: `${order}/` })[0]?.split('-') ?? [];
  const time = timeOf(value);
  const clock = time === undefined ? [] : [Math.floor(time / 3600), Math.floor(time / 60) % 60, time % 60];
  const [hours = 0] = clock;
  if (kinds.includes('dayPeriod') && time !== undefined) clock[0] = hours % 12 || 12;
  const [hour, minute, second] = clock.map((part) => String(part).padStart(2, '0'));
  const parts = { year, month, day, hour, minute, second, dayPeriod: hour && (hours < 12 ? 'A' : 'P') };
  const known = kinds.filter((kind) => kind !== undefined);
  if (known.length === 0 || known.some((kind) => !parts[kind]) || new Set(known).size < known.length) {
    const example = [kinds.includes('year') && '2025-12-31', kinds.includes('hour') && '23:59']
      .filter(Boolean)
      .join(' ');
    throw new SzkrabokError(
      'usage',
      `${element.label} does not take ${quote(shorten(value, 60))}. Give ${example || 'a number'}, or type into each of its sections.`,
    );
  }
  return new Map(KINDS.flatMap((kind) => (kinds.includes(kind) ? [[kinds.indexOf(kind), parts[kind] ?? '']] : [])));
}

const holds = ({ value, text }: Section, keys: string): boolean =>
  /^\d+$/.test(keys)
    ? [value, Number(text)].includes(Number(keys))
    : keys === ''
      ? !/\d/.test(text)
      : text.toLowerCase().startsWith(keys.toLowerCase());

async function typeInSections(tab: Tab, entry: Entry, typed: TypedText): Promise<Entered> {
  const { value } = typed;
  const isSecret = typeof typed.recorded() !== 'string';
  const { world } = entry.element;
  const group = await world.call('sectionsGroup', entry.field.id);
  const read = async (): Promise<Section[]> => (await unlessLeft(tab, () => world.call('sections', group))) ?? [];
  const sections = await read();
  const own = sections.findIndex(({ id }) => id === entry.field.id);
  const isPart = own >= 0 && !isMoment(value);
  const keys = isPart
    ? new Map([[own, value.trim()]])
    : value
      ? keysFor(entry, sections, value)
      : new Map(sections.map((_, index) => [index, '']));
  for (const [index, text] of keys) {
    const { id, text: old } = (await read())[index] ?? (sections[index] as Section);
    await clickPlace(tab, { world, id });
    await world.call('pulse');
    await typeKeys(tab, text);
    if (text)
      tab.record(isSecret ? { kind: 'omitted', text: 'a part of a secret date.' } : { kind: 'type', value: text });
    else for (let left = /\d/.test(old) ? old.length : 0; left > 0; left--) await pressKey(tab, 'Backspace');
  }
  const check = async (): Promise<string | undefined> => {
    const now = await read();
    if (now.length === 0) return doubtOfVanished(tab, entry, value);
    if ([...keys].every(([index, text]) => now[index] && holds(now[index], text))) return undefined;
    throw notTaken(entry, now.map(({ text }) => text).join(' '));
  };
  await world.call('pulse');
  await check();
  return { check };
}

export const sectionsField: Widget = { matches: ({ hasSections }) => hasSections, type: typeInSections };
