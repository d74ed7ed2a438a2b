/** A run's reply, as text, JSON or CSV. */
import { type ErrorCode, quote, shorten } from '@szkrabok/driver';
import { countBy } from 'es-toolkit';
import { writeValue } from '../../reply/values.ts';
import { toCsv } from '../../rows/csv.ts';
import type { JobRun, RowResult, Waiting } from './job-run.ts';
import { SKIP } from './mends.ts';

export type Format = 'text' | 'json' | 'csv';

const BAR = 24;
const WORDS = {
  done: 'done',
  refused: 'refused',
  no_results: 'with no results',
  failed: 'failed',
  unsure: 'unsure',
  skipped: 'skipped as done before',
  not_run: 'not run',
};

const countsOf = (results: RowResult[]): Partial<Record<RowResult['status'], number>> =>
  countBy(results, ({ status }) => status);

function writeCounts(results: RowResult[]): string {
  const counts = countsOf(results);
  return Object.entries(WORDS)
    .flatMap(([status, words]) => {
      const count = counts[status as RowResult['status']];
      return count ? `${count} ${words}` : [];
    })
    .join(', ');
}

export function writeProgress({ results }: JobRun): string {
  const over = results.filter(({ status }) => status !== 'not_run');
  const filled = Math.round((BAR * over.length) / results.length);
  return `[${'#'.repeat(filled)}${'-'.repeat(BAR - filled)}] ${over.length}/${results.length}: ${writeCounts(over)}`;
}

const outputOf = ({ printed = [], value }: RowResult): string[] =>
  [...printed, ...(value === undefined ? [] : [[value]])].map((values) =>
    values.map((each) => writeValue(each, '')).join(' '),
  );

function writeRow(result: RowResult): string {
  const { number, args, status, message, line, news = [] } = result;
  const name = Object.values(args)[0];
  const where = status === 'failed' && line ? ` at line ${line}` : '';
  const head = `Row ${number}${name === undefined ? '' : ` ${quote(shorten(String(name), 40))}`}: ${status.replace('_', ' ')}${where}`;
  return [
    [head, status === 'done' && message ? quote(message) : message].filter(Boolean).join('. '),
    ...news,
    ...outputOf(result),
  ].join('\n');
}

function writeChange({ change, file, line, what }: Waiting, run: JobRun): string[] {
  const { name } = run.job;
  const { options } = run.caller;
  const how = options.shell
    ? `szkrabok job run ${name} --pick 1`
    : options.inProgram
      ? `job('${name}', {}, {pick: 1})`
      : 'the same call and pick: 1';
  const choices = change.candidates.map(
    (candidate, index) =>
      `${index + 1}. ${change.missed ? '' : 'Let it send '}${candidate}${candidate === SKIP ? ' (go on without this click)' : ''}`,
  );
  return [
    `The site has changed. The job has stopped at ${file}:${line}, ${what}, and its tab is open. ${change.message}`,
    ...choices,
    choices.length > 0
      ? `To go on from there, use ${how}${change.missed ? ' (a number, or any target)' : ''}.`
      : `To go on from there, use ${how.replace(/1(?=\W*$)/, 'TARGET')}.`,
  ];
}

function adviceForUnsure({ caller, hasRows }: JobRun): string {
  const flag = (value: string): string => (caller.options.shell ? `--unsure ${value}` : `unsure: "${value}"`);
  return `Look at the site. Then ${flag('retry')} repeats ${hasRows ? 'the unsure rows' : 'it'}, and ${flag('done')} counts ${hasRows ? 'them' : 'it'} as done.`;
}

export interface Report {
  /** What happened, and what to do next. */
  news: string[];
  /** Each row's result, or the job's data. */
  body: string[];
  code?: ErrorCode;
}

function reportOfOne(run: JobRun, result: RowResult): Report {
  const { status, code, message, line, hasWritten } = result;
  const body = outputOf(result);
  if (status === 'skipped') return { news: ['It counts as done, and was not run.'], body };
  if (status === 'done')
    return { news: hasWritten || body.length === 0 ? [message ? `Done: ${quote(message)}` : 'Done.'] : [], body };
  const where = line && code !== 'logged_out' ? ` (${run.job.file}:${line})` : '';
  const news = [
    message ? message + where : (run.stoppedBy?.message ?? ''),
    ...(status === 'unsure' && !result.hasRun ? [adviceForUnsure(run)] : []),
  ];
  return { news, body, code: code ?? run.stoppedBy?.code };
}

/** With `inFull`, a row that is done has a line even if it has nothing to say. */
export function reportOf(run: JobRun, inFull: boolean): Report {
  const { results, waiting, stoppedBy, choices } = run;
  const counts = countsOf(results);
  const tried = results.filter(({ hasRun }) => hasRun);
  if (choices.dryRun && run.hasEnded && tried[0] && !tried[0].code) {
    const [{ number, message = '' }, lead] = [tried[0], 'Dry run: nothing was sent.'];
    const rest = run.hasRows ? ` All rows are valid, and ${counts.not_run} would run. This is row ${number}.` : '';
    return { news: [lead + rest, message], body: [] };
  }
  const halt = waiting
    ? writeChange(waiting, run)
    : run.hasEnded
      ? []
      : ['Not finished: it is paused. Make the same call again to go on.'];
  if (!run.hasRows)
    return halt.length > 0
      ? { news: halt, body: [], code: waiting && 'site_changed' }
      : reportOfOne(run, results[0] as RowResult);

  const isWrong = ({ code, status }: RowResult): boolean => code !== undefined && status !== 'not_run';
  const shown = results.filter(
    (result) =>
      isWrong(result) || (result.status === 'done' && (inFull || result.news?.length || outputOf(result).length > 0)),
  );
  const again = run.caller.options.shell ? '--again' : 'again: true';
  const news = [
    `${results.length} row${results.length === 1 ? '' : 's'}: ${writeCounts(results)}.`,
    ...(counts.skipped === results.length ? [`To repeat them, use ${again}.`] : []),
    ...(stoppedBy ? [`The run has stopped. ${stoppedBy.message}`] : []),
    ...halt,
    ...(counts.unsure ? [adviceForUnsure(run)] : []),
  ];
  const worst = counts.unsure ? 'unconfirmed' : counts.refused ? 'refused' : results.find(isWrong)?.code;
  return {
    news,
    body: shown.map(writeRow),
    code: waiting ? 'site_changed' : run.hasEnded ? (stoppedBy?.code ?? worst) : undefined,
  };
}

/** What the job returned, or else what it printed. */
export const dataOf = ({ value, printed }: RowResult): unknown => {
  const all = printed?.map((values) => (values.length === 1 ? values[0] : values.join(' ')));
  return value ?? (all?.length === 1 ? all[0] : all);
};

export const resultsOf = ({ results }: JobRun): Record<string, unknown>[] =>
  results.map((result) => {
    const { number, args, status, code, message, news } = result;
    return {
      row: number,
      args,
      status,
      code,
      message,
      notices: news?.length ? news : undefined,
      value: dataOf(result),
    };
  });

function recordsOf(value: unknown): Record<string, unknown>[] {
  const isRecord = (each: unknown): each is Record<string, unknown> => typeof each === 'object' && each !== null;
  return [value ?? []].flat().map((each) => (isRecord(each) ? each : { value: each }));
}

/** A row of the input has one line for each record that it gave. */
export async function writeAs(format: 'json' | 'csv', run: JobRun): Promise<string> {
  const value = run.hasRows ? resultsOf(run) : dataOf(run.results[0] as RowResult);
  if (format === 'json') return `${JSON.stringify(value ?? null, null, 2)}\n`;
  if (!run.hasRows) return toCsv(recordsOf(value));
  const lines = run.results.flatMap((result) => {
    const { number, args, status, message } = result;
    const given = Object.entries(args).map(([name, each]) => [name, Array.isArray(each) ? each.join(', ') : each]);
    const own = { ...Object.fromEntries(given), 'job row': number, 'job status': status, 'job message': message };
    const records = recordsOf(dataOf(result)).map((record) =>
      Object.entries(record).map(([name, each]) => [name in own ? `${name} (result)` : name, each]),
    );
    return (records.length > 0 ? records : [[]]).map((record) => ({ ...own, ...Object.fromEntries(record) }));
  });
  return toCsv(lines);
}
