/** The rows that a program has read. Each is found again by what it says, since its page may have been loaded anew or left. */
import { quote, shorten, SzkrabokError } from '@szkrabok/driver';
import { Browsing } from '../run/browsing.ts';
import type { Gathered } from './gather.ts';
import type { Way } from './page/paging.ts';
import type { Row } from './page/rows.ts';
import { columnsOf, keyOf, lookAt, type Screenful, screenfuls, Stopped } from './screenfuls.ts';

interface Reading {
  target: string | undefined;
  rows: Gathered['rows'];
  /** It was read through all its pages. */
  isWhole: boolean;
  /** The columns in which no two rows agree. */
  distinct?: string[];
}

export interface KnownRow {
  row: Gathered['rows'][0];
  reading: Reading;
}

const fold = (text = ''): string => text.replace(/\s+/g, ' ').trim().toLowerCase();
const hasLetters = (text = ''): boolean => /\p{L}/u.test(text);

function distinctColumns(reading: Reading): string[] {
  const { rows } = reading;
  return (reading.distinct ??= Object.keys(rows[0]?.cells ?? {}).filter(
    (name) => new Set(rows.map(({ cells }) => cells[name])).size === rows.length,
  ));
}

/** A few words that tell the row from the others. */
export function nameOfRow({ row, reading }: KnownRow): string {
  const own = distinctColumns(reading)
    .filter((name) => name !== 'url')
    .map((name) => row.cells[name] ?? '');
  return shorten(
    ('text' in row.cells && row.title) ||
      (own.find(hasLetters) ?? own[0] ?? row.title ?? Object.values(row.cells).join(' ')),
    50,
  );
}

/** The rows that say all that the known one did. If there is none: those with its link or its name, and most of its cells. */
function matchesOfRow({ row, reading }: KnownRow, rows: Row[]): number[] {
  const columns = Object.keys(row.cells);
  const agreeing = (other: Row): number => columns.filter((name) => other.cells[name] === row.cells[name]).length;
  const indexes = (fits: (other: Row) => boolean): number[] =>
    rows.flatMap((other, index) => (fits(other) ? index : []));
  const same = indexes((other) => agreeing(other) === columns.length);
  if (same.length > 1) return same.filter((index) => rows[index]?.url === row.url);
  const twins = reading.rows.filter((other) => agreeing(other) === columns.length);
  if (twins.length > 1)
    return same.filter(
      (index) => row.url && rows[index]?.url === row.url && twins.filter(({ url }) => url === row.url).length === 1,
    );
  if (same.length > 0) return same;
  const name = distinctColumns(reading).find((column) => hasLetters(row.cells[column]));
  const hasOwnLink = row.url && reading.rows.filter(({ url }) => url === row.url).length === 1;
  const isIt = (other: Row): boolean =>
    hasOwnLink
      ? other.url === row.url && other.title === row.title
      : name !== undefined && other.cells[name] === row.cells[name];
  return indexes((other) => isIt(other) && agreeing(other) >= columns.length / 2);
}

export class KnownRows {
  private readonly all: KnownRow[] = [];
  private latest: Reading | undefined;

  constructor(private readonly browsing: Browsing) {}

  /** Gives the number of the first row. */
  add(reading: Reading): number {
    this.latest = reading;
    for (const row of reading.rows) this.all.push({ row, reading });
    return this.all.length - reading.rows.length;
  }

  get(number: number): KnownRow {
    const known = this.all[number];
    if (!known) throw new SzkrabokError('usage', 'That is no row that rows() gave.');
    return known;
  }

  /** The one row with a cell that says the words, in the latest list that was read through all its pages. */
  saying(words: string): KnownRow | undefined {
    const reading = this.latest;
    const rows = reading?.isWhole
      ? reading.rows.filter(({ cells, title }) =>
          [title, ...Object.values(cells)].some((cell) => fold(cell) === fold(words)),
        )
      : [];
    if (rows.length > 1)
      throw new SzkrabokError('ambiguous', `${rows.length} rows say ${quote(words)}. Give the row itself: {in: row}.`);
    return reading && rows[0] && { row: rows[0], reading };
  }

  async isListShown({ reading }: KnownRow): Promise<boolean> {
    return columnsOf((await lookAt(this.browsing, reading.target, 'next')).rows) === columnsOf(reading.rows);
  }

  private async refIn(known: KnownRow, { rows, world }: Screenful): Promise<string | undefined> {
    const [index, twin] = matchesOfRow(known, rows);
    if (twin !== undefined)
      throw new SzkrabokError(
        'ambiguous',
        `Several rows are just like ${quote(nameOfRow(known))}. Use a ref from look().`,
      );
    const id = index === undefined ? undefined : await world.call('rowId', index);
    return id === undefined ? undefined : this.browsing.call.client.refs.refFor({ world, id });
  }

  /** The row's ref, once the tab has been brought to its page. */
  async refOf(known: KnownRow): Promise<string> {
    const { browsing } = this;
    const { row, reading } = known;
    const keepChecked = ({ rows }: Screenful): void => {
      if (rows.some(({ isChecked }) => isChecked) && !reading.rows.some(({ isChecked }) => isChecked))
        throw new SzkrabokError(
          'blocked',
          `The row ${quote(nameOfRow(known))} is on another page, and going there would lose the rows that are checked on this one. Act on those first, or filter the list.`,
        );
    };
    const here = await lookAt(browsing, reading.target, 'next');
    const ref = await this.refIn(known, here);
    if (ref) return ref;
    if (here.address !== row.address) {
      keepChecked(here);
      await browsing.perform('nav_goto', { url: row.address });
    }
    const shown =
      here.address === row.address && here.rows[0]
        ? reading.rows.findIndex((each) => keyOf(each) === keyOf(here.rows[0] as Row))
        : -1;
    // Rows move up as those before them are taken out of the list.
    const ways: Way[] = shown >= 0 && shown < reading.rows.indexOf(row) ? ['next', 'previous'] : ['previous', 'next'];
    for (const way of ways) {
      try {
        for await (const now of screenfuls(browsing, reading.target, way, keepChecked)) {
          const found = await this.refIn(known, now);
          if (found) return found;
          if (!reading.isWhole) break;
        }
      } catch (error) {
        if (!(error instanceof Stopped)) throw error;
      }
    }
    throw new SzkrabokError(
      'not_found',
      `The row ${quote(nameOfRow(known))} is not in the list any more, or cannot be told from another. Read the rows again.`,
    );
  }
}
