/** Tells which of the rows that a page shows is one that was read earlier. */
import { shorten } from '@szkrabok/driver';
import type { Gathered } from './gather.ts';
import type { Row } from './page/rows.ts';

export interface Reading {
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

const hasLetters = (text = ''): boolean => /\p{L}/u.test(text);

function distinctColumns(reading: Reading): string[] {
  const { rows } = reading;
  return (reading.distinct ??= Object.keys(rows[0]?.cells ?? {}).filter(
    (name) => new Set(rows.map(({ cells }) => cells[name])).size === rows.length,
  ));
}

/** The column that names the row: one with words, in which no two rows agree. */
export const namingColumn = ({ row, reading }: KnownRow): string | undefined =>
  distinctColumns(reading).find((column) => hasLetters(row.cells[column]));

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

/** The column that only counts the rows, and so may be given out anew when one goes. */
const countingColumn = (rows: Row[]): string | undefined =>
  Object.keys(rows[0]?.cells ?? {}).find((name) =>
    rows.every(({ cells }, index) => parseInt(cells[name] ?? '') === parseInt(rows[0]?.cells[name] ?? '') + index),
  );

/** The indexes of the rows that may be the known one. `ambiguous` is for one that cannot be told from a twin. */
export function matchesOfRow({ row, reading }: KnownRow, rows: Row[]): number[] | 'ambiguous' {
  const indexes = (fits: (other: Row) => boolean): number[] =>
    rows.flatMap((other, index) => (fits(other) ? index : []));
  const counting = countingColumn(reading.rows);
  const columns = Object.keys(row.cells).filter((name) => name !== counting);
  const agreeing = (other: Row): number => columns.filter((name) => other.cells[name] === row.cells[name]).length;
  const hasOwnLink = row.url && reading.rows.filter(({ url }) => url === row.url).length === 1;
  const isSame = (other: Row): boolean => agreeing(other) === columns.length && (!hasOwnLink || other.url === row.url);
  const [same, twins] = [indexes(isSame), reading.rows.filter(isSame)];

  if (twins.length > 1 && same.length > 0) {
    if (counting === undefined) return 'ambiguous';
    // Their numbers tell twins apart, unless the page has counted anew.
    const numbersOf = (all: Row[]): string => all.map(({ cells }) => cells[counting]).join();
    const isAsRead =
      numbersOf(rows.filter(isSame)) === numbersOf(twins.filter(({ address }) => address === row.address));
    return isAsRead || countingColumn(rows) !== counting
      ? same.filter((index) => rows[index]?.cells[counting] === row.cells[counting])
      : 'ambiguous';
  }
  if (same.length > 0) return same;
  // A status may have changed, or a link that carries a token.
  const name = namingColumn({ row, reading });
  const isIt = (other: Row): boolean =>
    (Boolean(hasOwnLink) && other.url === row.url && other.title === row.title) ||
    ((!hasOwnLink || agreeing(other) === columns.length) &&
      name !== undefined &&
      other.cells[name] === row.cells[name]);
  return indexes((other) => isIt(other) && agreeing(other) >= columns.length / 2);
}
