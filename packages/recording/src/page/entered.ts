/** Finds where a page shows the values that were entered, so that a spec fails if the site loses or changes one. */
import { closest, isChecked, isNativeField, isPassword, type Part } from '@szkrabok/driver/page';
import { asWords } from '../varying/varying.ts';
import { isRecord } from './names/keys.ts';
import { kindQueries } from './names/queries.ts';
import { ancestorsOf, ownTexts, type Search, spaced } from './names/search.ts';
import { shownPart, textAround, type TextQuery, withCaption } from './pinning.ts';

const MOST = { holders: 12, length: 200, levels: 8 };
/** A shorter value with no letters in it may be any count or id. */
const TELLING_DIGITS = 4;
/** The lower the rank, the surer it is that a locator finds the entered value and no other. */
const RANK = { inRow: 0, labelled: 1, exact: 2, inPhrase: 3, part: 4, doubtful: 5 };
/** These show a choice whether or not it was made. */
const OFFERS = 'label,button,[role=button]';

/** What every page of a site has. A value there is used only if it shows nowhere else. */
const FURNITURE = 'nav,[role=navigation],[role=banner],[role=contentinfo],body > header,body > footer';

export interface Entered {
  id: number;
  /** What was typed, or the words of what was chosen. */
  values: string[];
  kind: 'text' | 'select' | 'choice';
  field?: Part[];
  /** The field's name. */
  label?: string;
  /** The state that a checkbox or a radio button was given. */
  checked?: boolean;
}

/** Where the page shows an entry, or what its field holds on a new page. */
export type Proof = { id: number; parts: Part[] } & (
  { kind: 'shown' } | { kind: 'value'; value: string | string[] } | { kind: 'checked'; checked: boolean }
);

interface Showing {
  holder: Element;
  query: TextQuery;
  row: Element | undefined;
}

interface Showings {
  all: Showing[];
  isAlone: boolean;
}

/** The value, and for a date the usual ways to write it. */
function spellings(value: string): string[] {
  const date = /^\d{4}-\d\d-\d\d$/.test(value) ? new Date(`${value}T12:00`) : undefined;
  if (!date || Number.isNaN(date.getTime())) return [value];
  const styles: Intl.DateTimeFormatOptions[] = [
    { year: 'numeric', month: '2-digit', day: '2-digit' },
    {},
    { dateStyle: 'medium' },
    { dateStyle: 'long' },
  ];
  const written = ['en-US', 'en-GB', 'de', navigator.language].flatMap((locale) =>
    styles.map((style) => spaced(date.toLocaleDateString(locale, style))),
  );
  return [...new Set([value, ...written])];
}

/** A page may give each line an element of its own, so the first and the last stand for a longer text. */
function linesOf(value: string): string[] {
  const lines = value.split('\n').map(spaced).filter(Boolean);
  const shortened = (line: string): string =>
    line.length > MOST.length ? line.slice(0, MOST.length).replace(/ \S*$/, '') : line;
  return lines.filter((_, index) => index === 0 || index === lines.length - 1).map(shortened);
}

const sharesWord = (label: string, parts: Part[]): boolean => {
  const said = parts.map(({ query }) => ('text' in query ? query.text : 'css' in query ? query.css : '')).join(' ');
  return (label.match(/\p{L}{3,}/gu) ?? []).some((word) => asWords(word).test(said));
};

export class EntryFinder {
  private readonly texts: { holder: Element; text: string }[];
  private readonly entered: string[];
  /** The rows that show a typed text, each as a locator by that text. */
  private readonly rows = new Map<Element, { by: Element; part: Part }>();

  /** `holders` are the elements whose text may be new, and `isNews` tells whether it is. */
  constructor(
    private readonly entries: Entered[],
    holders: Element[],
    private readonly isNews: (holder: Element) => boolean,
    /** The action changed so little that any value in it is the entered one. */
    private readonly isSlight: boolean,
  ) {
    this.texts = holders.flatMap((holder) => ownTexts(holder).map((text) => ({ holder, text })));
    this.entered = entries.flatMap(({ values }) => values.flatMap(linesOf).flatMap(spellings));
  }

  private showings({ kind }: Entered, line: string): Showings {
    const found: Showing[] = [];
    const patterns = spellings(line).map(asWords);
    for (const { holder, text } of this.texts) {
      const value = patterns.map((pattern) => text.match(pattern)?.[0]).find(Boolean);
      if (!value || !this.isNews(holder)) continue;
      if (kind !== 'text' && closest(holder, (each) => each.matches(OFFERS))) continue;
      const row = [holder, ...ancestorsOf(holder)]
        .slice(0, MOST.levels)
        .find((each) => isRecord(each, each) && each !== holder);
      if (found.push({ holder, row, query: textAround(holder, value, this.entered) }) >= MOST.holders) break;
    }
    const inContent = found.filter(({ holder }) => !holder.closest(FURNITURE));
    return { all: inContent.length > 0 ? inContent : found, isAlone: found.length === 1 };
  }

  /** The locators that would prove the line, each with a rank. A value that shows once needs nothing to go with it. */
  private *options(entry: Entered, line: string, { all, isAlone }: Showings): Generator<[number, Part[]]> {
    const isToggle = entry.checked !== undefined;
    const isVague = !/\p{L}/u.test(line) && line.length < TELLING_DIGITS && !this.isSlight;
    for (const { holder, query, row } of all) {
      const plain = [shownPart(query)];
      const anchor = row && this.rows.get(row);
      if (anchor && anchor.by !== holder) yield [RANK.inRow, [anchor.part, ...plain]];
      const isBare = query.text.replace(/\W/g, '').length <= line.length;
      const needsCaption = isBare && (isVague || isToggle || (!isAlone && entry.kind !== 'text'));
      const captioned = needsCaption ? withCaption(holder, this.entered, isToggle) : undefined;
      const parts = captioned ?? plain;
      const hasOtherEntry = this.entered.some(
        (each) => each !== line && /\p{L}/u.test(each) && query.text.includes(each),
      );
      const isPart = query.by === 'text' && !query.exact;
      if (sharesWord(entry.label ?? '', parts) && (isVague || entry.kind !== 'text')) yield [RANK.labelled, parts];
      else if (isVague && !hasOtherEntry) continue;
      else if (needsCaption) yield [captioned ? RANK.exact : RANK.doubtful, parts];
      else yield [isPart ? RANK.part : isBare ? RANK.exact : RANK.inPhrase, parts];
    }
  }

  shown(): Proof[] {
    const lines = this.entries.flatMap((entry) =>
      entry.values.flatMap(linesOf).map((line) => ({ entry, line, found: this.showings(entry, line) })),
    );
    for (const { entry, line, found } of lines) {
      if (entry.kind !== 'text' || !/\p{L}/u.test(line)) continue;
      for (const { holder, query, row } of found.all) {
        const [kind] = row && !this.rows.has(row) ? kindQueries(row) : [];
        if (row && kind) this.rows.set(row, { by: holder, part: { query: kind, has: [query] } });
      }
    }
    return lines.flatMap(({ entry, line, found }) => {
      const [best] = [...this.options(entry, line, found)].sort(([a], [b]) => a - b);
      return best ? [{ id: entry.id, kind: 'shown', parts: best[1] } as const] : [];
    });
  }
}

/** For a page that has been loaded anew: the proof that the entry's field has been given its value again. */
export function heldAgain({ id, field: parts, values, checked }: Entered, search: Search): Proof[] {
  const [field, twin] = parts ? search.find(parts, 2) : [];
  if (!parts || !field || twin) return [];
  if (checked !== undefined) return isChecked(field) === checked ? [{ id, parts, kind: 'checked', checked }] : [];
  if (!isNativeField(field) || isPassword(field)) return [];
  const value = field instanceof HTMLSelectElement ? [...field.selectedOptions].map(({ text }) => text) : field.value;
  return spaced([value].flat().join()) === spaced(values.join()) ? [{ id, parts, kind: 'value', value }] : [];
}
