/** Checks all that a run is given against the job's parameters, before anything runs. */
import { suggest, SzkrabokError } from '@szkrabok/runtime/admin';
import { signatureOf } from '../file/header.ts';
import type { Job } from '../file/store.ts';
import { foldName, type Table } from './table.ts';
import { checkColumn } from './values.ts';

const MOST = { rows: 100_000, problems: 10 };

export type Values = Record<string, unknown>;

export interface InputRow {
  /** Missing for a run with no rows. */
  number?: number;
  args: Values;
  /** Its values without the defaults, which tell it from other rows. */
  given: Values;
}

export interface Input {
  rows: InputRow[];
  notes: string[];
}

const isEmpty = (value: unknown): boolean => String(value ?? '').trim() === '';

function refuse(job: Job, problems: string[]): never {
  const more = problems.length > MOST.problems ? [`(and ${problems.length - MOST.problems} more)`] : [];
  const lead = `Nothing was run. The job is ${signatureOf(job.name, job.params)}.`;
  throw new SzkrabokError('usage', [lead, ...problems.slice(0, MOST.problems), ...more].join('\n'));
}

/** `common` are the values that stand where a row has none. */
export function checkInput(job: Job, common: Values, table: Table | undefined, secrets: string[]): Input {
  const names = job.params.map(({ name }) => name);
  const isParam = (name: string): boolean => names.map(foldName).includes(foldName(name));
  const valuesUnder = (name: string, cells: [string, unknown][]): unknown[] =>
    cells.flatMap(([key, value]) => (foldName(key) === foldName(name) && !isEmpty(value) ? [value] : []));
  const given = table?.rows.filter(({ cells }) => !cells.every(([, value]) => isEmpty(value))) ?? [
    { number: undefined, cells: [] },
  ];
  const columns = [...new Set(given.flatMap(({ cells }) => cells.map(([name]) => name)))];
  if (given.length === 0) refuse(job, ['There are no rows.']);
  if (given.length > MOST.rows)
    throw new SzkrabokError(
      'too_large',
      `There are ${given.length} rows, and the limit is ${MOST.rows}. Split the file.`,
    );

  const problems = Object.keys(common).flatMap((name) =>
    isParam(name) ? [] : `It has no parameter "${name}". ${names.length > 0 ? suggest(name, names) : ''}`.trim(),
  );
  const rows: InputRow[] = given.map(({ number }) => ({ number, args: {}, given: {} }));
  const ofRows: string[][] = rows.map(() => []);
  for (const param of job.params) {
    const [shared] = valuesUnder(param.name, Object.entries(common));
    if (shared === undefined && !param.isOptional && !columns.map(foldName).includes(foldName(param.name))) {
      problems.push(
        table
          ? `No column is named ${param.name}. The columns are: ${columns.join(', ')}.`
          : `${param.name} is missing.`,
      );
      continue;
    }
    const found = given.map(({ cells }) => valuesUnder(param.name, cells));
    const column = found.map(([own]) => own ?? shared);
    checkColumn(param, column, { secrets, mayUseComma: table?.mayUseComma }).forEach((checked, index) => {
      const { number, args, given: own } = rows[index] as InputRow;
      const isTwice = new Set(found[index]).size > 1;
      const problem = isTwice ? `two columns give ${param.name}` : 'problem' in checked && checked.problem;
      if (problem) ofRows[index]?.push(`${number === undefined ? '' : `Row ${number}: `}${problem}.`);
      else if ('value' in checked && checked.value !== undefined) args[param.name] = checked.value;
      if (column[index] !== undefined) own[param.name] = args[param.name];
    });
  }
  if (problems.length > 0 || ofRows.some(({ length }) => length > 0)) refuse(job, [...problems, ...ofRows.flat()]);
  const unused = columns.filter((name) => name.trim() && !isParam(name));
  return {
    rows,
    notes: unused.length > 0 ? [`The job has no parameter for these columns: ${unused.join(', ')}.`] : [],
  };
}
