/** How a program's values are written: text as it is, and records as a table. */

const SHARED_FROM = 4;

type Fields = Record<string, unknown>;

const isPlain = (value: unknown): boolean => typeof value !== 'object' || value === null;
const isRecord = (value: unknown): value is Fields => !isPlain(value) && !Array.isArray(value);

const cell = (value: unknown): string =>
  (isPlain(value) ? String(value ?? '') : JSON.stringify(value)).replaceAll('|', '\\|').replace(/\s*\n\s*/g, ' ');

/** Columns that are empty are left out, and one that says the same in every row is said once. */
function table(records: Fields[], origin: string): string {
  const short = (text: string): string => (origin && text.startsWith(`${origin}/`) ? text.slice(origin.length) : text);
  const columns = [...new Set(records.flatMap(Object.keys))].map((name) => ({
    name: cell(name),
    cells: records.map((record) => short(cell(record[name]))),
  }));
  const filled = columns.filter(({ cells }) => cells.some(Boolean));
  const shared = filled.filter(({ cells }) => cells.length >= SHARED_FROM && new Set(cells).size === 1);
  const own = shared.length < filled.length ? filled.filter((column) => !shared.includes(column)) : filled;
  const inAll = filled
    .filter((column) => !own.includes(column) && !/^column \d+$/.test(column.name))
    .map(({ name, cells }) => `${name}=${cells[0]}`);
  return [
    own.map(({ name }) => name).join('|'),
    ...records.map((_, row) => own.map(({ cells }) => cells[row]).join('|')),
    ...(records.length >= SHARED_FROM
      ? [`(${records.length} rows${inAll.length > 0 ? `; in all: ${inAll.join(', ')}` : ''})`]
      : []),
  ].join('\n');
}

/** Addresses of the `origin` are shortened to paths in a table. */
export function writeValue(value: unknown, origin: string): string {
  if (isPlain(value)) return String(value);
  if (!Array.isArray(value) || value.length === 0) return JSON.stringify(value);
  if (value.every(isRecord)) return table(value, origin);
  if (value.every(Array.isArray)) return value.map((row) => row.map(cell).join('|')).join('\n');
  return value.every((each) => typeof each === 'string' && each) &&
    value.some((each) => /[,\n]/.test(each) || each.length > 40)
    ? value.join('\n')
    : JSON.stringify(value);
}

/** Whether there is nothing in it to tell, as in what a `map` over actions gives. */
export const isNothing = (value: unknown): boolean =>
  value === undefined || (Array.isArray(value) && value.length > 0 && value.every((each) => each === null));
