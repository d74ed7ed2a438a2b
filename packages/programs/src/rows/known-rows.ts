/** The rows that a program has read. Each is found again by what it says, since its page may have been loaded anew or left. */
import { quote, SzkrabokError } from '@szkrabok/driver';
import { Browsing } from '../run/browsing.ts';
import { type KnownRow, matchesOfRow, nameOfRow, namingColumn, type Reading } from './match.ts';
import type { Way } from './page/paging.ts';
import type { Row } from './page/rows.ts';
import { readRows } from './read.ts';
import { columnsOf, keyOf, lookAt, type Screenful, screenfuls, Stopped } from './screenfuls.ts';

const fold = (text = ''): string => text.replace(/\s+/g, ' ').trim().toLowerCase();

/** The address without its numbers, such as a page's. */
function listAt(address: string): string {
  const { origin, pathname, searchParams = [] } = URL.parse(address) ?? {};
  return `${origin}${pathname} ${[...searchParams]
    .filter(([, value]) => !/^\d*$/.test(value))
    .sort()
    .join()}`;
}

const isPageOf = ({ rows }: Reading, address: string): boolean => rows.some((row) => row.address === address);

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

  /** Whether the tab shows a page of the row's list, and not another list of that kind. */
  async isListShown({ row, reading }: KnownRow): Promise<boolean> {
    const { rows, address, heading } = await lookAt(this.browsing, reading.target, 'next');
    const isThere = isPageOf(reading, address) || listAt(address) === listAt(row.address);
    return isThere && heading === row.heading && columnsOf(rows) === columnsOf(reading.rows);
  }

  private async refIn(
    known: KnownRow,
    { rows, world, heading }: Pick<Screenful, 'rows' | 'world' | 'heading'>,
  ): Promise<string | undefined> {
    const matches = heading === known.row.heading ? matchesOfRow(known, rows) : [];
    if (matches === 'ambiguous' || matches.length > 1)
      throw new SzkrabokError(
        'ambiguous',
        `Several rows are just like ${quote(nameOfRow(known))}. Use a ref from look().`,
      );
    const [index] = matches;
    const id = index === undefined ? undefined : await world.call('rowId', index);
    return id === undefined ? undefined : this.browsing.call.client.refs.refFor({ world, id });
  }

  /** Looks only at the rows that hold its name, which is quick in a long list. */
  private async refByName(known: KnownRow): Promise<string | undefined> {
    const holding = known.row.cells[namingColumn(known) ?? ''];
    const list =
      holding &&
      (await this.browsing.read(
        'Looked for a row',
        async (tab) => isPageOf(known.reading, tab.page.url()) && readRows(tab, known.reading.target, { holding }),
      ));
    return list ? this.refIn(known, list) : undefined;
  }

  /** The row's ref, once the tab has been brought to its page. */
  async refOf(known: KnownRow): Promise<string> {
    return (await this.refByName(known)) ?? this.seek(known);
  }

  private async seek(known: KnownRow): Promise<string> {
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
    // Another address may show another list with a row just like it.
    const ref = isPageOf(reading, here.address) && (await this.refIn(known, here));
    if (ref) return ref;
    if (here.address !== row.address) {
      keepChecked(here);
      await browsing.prepare('nav_goto', { url: row.address });
    }
    // The list may have shrunk to fewer pages.
    if (reading.isWhole && (await lookAt(browsing, reading.target, 'next')).rows.length === 0)
      await browsing.prepare('nav_goto', { url: reading.rows[0]?.address });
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
