/** Reads CSV, JSON or JSON Lines, as spreadsheets and people save them. */
import { reasonOf } from '@szkrabok/driver';
import { readTextFile, SzkrabokError } from '@szkrabok/runtime/admin';
import { parse } from 'csv-parse/sync';
import { maxBy } from 'es-toolkit';

const MOST_MEBIBYTES = 20;
const SEPARATORS = [',', ';', '\t', '|'];
/** A title may stand above the header. */
const HEADER_WITHIN = 20;

export interface Table {
  /** `number` is the row's in a spreadsheet, its line in JSON Lines, or its place in a list. */
  rows: { number: number; cells: [name: string, value: unknown][] }[];
  mayUseComma?: boolean;
}

/** "Due date", "due_date" and "dueDate" are one name. */
export const foldName = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const refuse = (message: string): never => {
  throw new SzkrabokError('usage', message);
};

function fromCsv(text: string, file: string, names: string[]): Table {
  const read = (delimiter: string, to?: number): string[][] =>
    parse(text, {
      delimiter,
      to,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
      skip_records_with_error: to !== undefined,
    });
  const wanted = new Set(names.map(foldName));
  const headers = SEPARATORS.flatMap((separator) =>
    read(separator, HEADER_WITHIN).map((cells, index) => ({
      separator,
      cells,
      index,
      known: cells.filter((cell) => wanted.has(foldName(cell))).length,
    })),
  );
  const header = maxBy(headers, ({ known }) => known);
  if (!header?.known)
    return refuse(
      `${file} has no header that names the job's parameters: ${names.join(', ')}. Put those in its first row.`,
    );
  let records: string[][];
  try {
    records = read(header.separator);
  } catch (error) {
    return refuse(`${file} is not valid CSV. ${reasonOf(error)}. Look for a quotation mark that is not closed.`);
  }
  const isHeader = (cells: string[]): boolean => cells.length > 1 && cells.join() === header.cells.join();
  const rows = records.flatMap((cells, index) => {
    if (index <= header.index || isHeader(cells)) return [];
    if (cells.slice(header.cells.length).some((cell) => cell.trim()))
      refuse(
        `Row ${index + 1} of ${file} has more cells than the header. Put quotation marks around a value that holds "${header.separator}".`,
      );
    return { number: index + 1, cells: header.cells.map((name, at): [string, unknown] => [name, cells[at]]) };
  });
  return { rows, mayUseComma: header.separator !== ',' };
}

export function fromList(list: unknown[], where: string): Table {
  const rows = list.map((row, index) => {
    if (typeof row !== 'object' || Array.isArray(row))
      refuse(`Row ${index + 1} of ${where} is no object. Write each as {"name": "value"}.`);
    return { number: index + 1, cells: Object.entries(row ?? {}) };
  });
  return { rows };
}

function listIn(text: string, file: string): unknown[] {
  const parsed = (json: string, where: string): unknown => {
    try {
      return JSON.parse(json);
    } catch (error) {
      throw new SzkrabokError('malformed_json', `${where} is not valid JSON: ${reasonOf(error).replace(/\s+/g, ' ')}`);
    }
  };
  const lines = text.split('\n');
  if (/^\s*\{.*\}\s*\n\s*\S/.test(text))
    return lines.map((line, index) => (line.trim() ? parsed(line, `Line ${index + 1} of ${file}`) : null));
  const value = parsed(text, file);
  if (Array.isArray(value)) return value;
  // An export often wraps its list: {"issues": [...], "total": 2}.
  const lists = Object.values(value as object).filter((each) => Array.isArray(each) && typeof each[0] === 'object');
  return lists.length === 1 ? lists[0] : [value];
}

/** `names` are the job's parameters, by which a CSV file's header is known. */
export function readTable(file: string, names: string[]): Table {
  if (/\.(xlsx?|ods|numbers)$/i.test(file)) refuse(`${file} is a workbook. Save its sheet as "CSV UTF-8".`);
  const text = readTextFile(file, MOST_MEBIBYTES, 'usage');
  return /^\s*(\{|\[\s*[{\]])/.test(text) || /\.(nd)?jsonl?$/i.test(file)
    ? fromList(listIn(text, file), file)
    : fromCsv(text, file, names);
}
