/** Starts a run, or goes on with the one that waits, and replies within the host's limit. */

import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import {
  type Call,
  OperationError,
  output,
  type Output,
  pagedText,
  type Result,
  SzkrabokError,
  within,
} from '@szkrabok/driver';
import { inHostsTime, KEPT_PAUSED_MS, pauseOf } from '../../run/limits.ts';
import { findJob, foldersOf, type Job } from '../file/store.ts';
import { checkInput, type Input, type Values } from '../input/rows.ts';
import { fromList, readTable } from '../input/table.ts';
import { type Choices, JobRun, type RowResult } from './job-run.ts';
import { load } from './loaded-job.ts';
import { SKIP } from './mends.ts';
import { recordFile } from './record.ts';
import { dataOf, type Format, reportOf, resultsOf, writeAs, writeProgress } from './report.ts';

/** How long a run that has been stopped gets to see its last write through. */
const ENDING_MS = 30_000;
const PROGRESS_MS = 200;
const MOST_NOTES = 10;

export interface RunRequest extends Choices {
  args?: Values;
  rows?: string | unknown[];
  pick?: string | number;
  format?: Format;
  path?: string;
  overwrite?: boolean;
}

interface Attended {
  run: JobRun;
  request: RunRequest;
  file: Output | undefined;
  /** Ends the watch on a run that no call waits for. It is missing while one does. */
  release?(): void;
}

/** By the file of their record, which only one run at a time may use. */
const runs = new Map<string, Attended>();

async function reply(call: Call, { run, request, file }: Attended): Promise<Result> {
  const { client, options } = call;
  const { format = /\.(json|csv)$/i.exec(file?.path ?? '')?.[1]?.toLowerCase() ?? 'text' } = request;
  const { news, body, code } = reportOf(run, options.shell === true);
  const [only] = run.hasRows ? [] : run.results;
  const hasData = run.hasEnded && !run.choices.dryRun && (!only || dataOf(only) !== undefined || !code);
  const content =
    format !== 'text' && hasData ? client.driver.masker.text(await writeAs(format as 'csv', run)) : undefined;
  if (file && hasData) await file.save(content ?? client.driver.masker.text(`${body.join('\n')}\n`));
  const notes = [...run.notes].slice(-MOST_NOTES);
  const told = [...news, ...notes, ...(file && hasData ? [`The results are in ${file.path}`] : [])]
    .filter(Boolean)
    .join('\n');
  const shown = file && hasData ? '' : (content?.trimEnd() ?? body.join('\n'));
  const data = {
    ...(only ? { status: only.status, value: dataOf(only) } : { rows: resultsOf(run) }),
    ...(run.results.some(({ hasWritten }) => hasWritten) && { verdict: 'confirmed', isSave: true }),
    ...(run.waiting
      ? { line: run.waiting.line, candidates: run.waiting.change.candidates }
      : { paused: !run.hasEnded || undefined }),
    ...{ notes, question: run.logins.question, path: hasData ? file?.path : undefined },
    // A command prints all of it, and keeps data apart from news.
    ...(options.shell && !options.inProgram && { news: told, printed: shown }),
  };
  run.notes.clear();
  const result = await pagedText(client, [told, shown].filter(Boolean).join('\n'), {
    empty: 'Done.',
    data: () => data,
  });
  if (code) throw new OperationError(code, result.text, result.data);
  return result;
}

async function waitFor(call: Call, key: string, attended: Attended, pick?: string): Promise<Result> {
  const { run } = attended;
  attended.release?.();
  attended.release = undefined;
  let toldAt = 0;
  const tell = (): void => {
    if (!run.hasRows || run.choices.dryRun || performance.now() - toldAt < PROGRESS_MS) return;
    toldAt = performance.now();
    call.progress(writeProgress(run));
  };
  const cancel = (): void => run.stop('cancelled', 'Its call was cancelled.');
  run.events.on('row', tell);
  call.signal.addEventListener('abort', cancel);
  const running = run.runUntil(call, pauseOf(call), pick);
  await inHostsTime(call, running);
  call.signal.removeEventListener('abort', cancel);
  run.events.off('row', tell);

  const end = (): void => {
    run.stop('cancelled', 'Nobody had waited for it.');
    void run.ended.then(() => runs.get(key) === attended && runs.delete(key));
    attended.release?.();
  };
  if (run.hasEnded && !call.signal.aborted) runs.delete(key);
  else {
    const [timer, forget] = [setTimeout(end, KEPT_PAUSED_MS).unref(), call.client.onLeave(await call.profile(), end)];
    attended.release = () => (clearTimeout(timer), forget());
  }
  if (call.signal.aborted)
    run.notes.add('That was the result of your last call, which was cut off. Nothing has been run again.');
  call.signal.throwIfAborted();
  return reply(call, attended);
}

function pickedFrom({ run: { waiting } }: Attended, given: string | number): string {
  const { candidates = [], missed } = waiting?.change ?? {};
  const pick = /^\d+$/.test(String(given)) ? candidates[Number(given) - 1] : missed && String(given);
  if (pick && (pick !== SKIP || candidates.includes(SKIP))) return pick;
  throw new SzkrabokError(
    'usage',
    `There is no candidate ${given}. Pick a number from 1 to ${candidates.length}${missed ? ', or give a target' : ''}.`,
  );
}

function inputOf(call: Call, job: Job, { args = {}, rows }: RunRequest): Input {
  const names = job.params.map(({ name }) => name);
  if (rows !== undefined && names.length === 0)
    throw new SzkrabokError('usage', `${job.file} has no parameters, so it takes no rows. Save it with some.`);
  const table = typeof rows === 'string' ? readTable(call.readable(rows), names) : rows && fromList(rows, 'the rows');
  return checkInput(job, args, table, Object.keys(call.settings.secrets));
}

/** Ends a run that no call waits for, since another is to begin. */
async function makeWay(key: string, name: string): Promise<void> {
  const earlier = runs.get(key);
  if (earlier?.release)
    await within(ENDING_MS, (earlier.run.stop('cancelled', 'Another run has taken its place.'), earlier.run.ended));
  const now = runs.get(key);
  if (now && !now.run.hasEnded)
    throw new SzkrabokError('in_flight', `The job ${name} is running in this profile already. Wait for it to end.`);
  now?.release?.();
}

export async function runJob(call: Call, name: string, request: RunRequest): Promise<Result> {
  const folders = foldersOf(call.cwd, call.options);
  const job = findJob(folders, name);
  const profile = await call.profile();
  const key = recordFile(profile, job.name);
  const earlier = runs.get(key);
  // A run that has been stopped first sees its last write through.
  if (earlier?.run.signal.aborted)
    await within(
      ENDING_MS,
      earlier.run.ended.then(() => setImmediate()),
    );
  const isFree = earlier?.release !== undefined;
  const { pick, ...rest } = request;
  const isSame = isFree && earlier.run.caller.client === call.client && isDeepStrictEqual(rest, earlier.request);
  if (pick !== undefined && isFree && earlier.run.waiting && !earlier.run.signal.aborted)
    return waitFor(call, key, earlier, pickedFrom(earlier, pick));
  // The same call again goes on with a run that has paused, or learns how one ended whose reply was lost.
  const hasWritten = earlier?.run.results.some((result: RowResult) => result.hasWritten ?? result.status === 'unsure');
  if (
    isFree &&
    !earlier.run.waiting &&
    (isSame || pick !== undefined) &&
    (!earlier.run.signal.aborted || (hasWritten && !earlier.run.hasRows))
  )
    return waitFor(call, key, earlier);
  if (pick !== undefined)
    throw new SzkrabokError('usage', `No run of ${job.name} is waiting for a pick. Run it again without one.`);

  const [loaded, input] = [load(job), inputOf(call, job, request)];
  const endings = request.format && request.format !== 'text' ? [`.${request.format}`] : ['.csv', '.json', '.txt'];
  const file = request.path === undefined ? undefined : await output(call, request, job.name, ...endings);
  if (file && typeof request.rows === 'string' && call.readable(request.rows) === file.path)
    throw new SzkrabokError('usage', `The results would replace the rows in ${file.path}. Choose another path.`);
  await makeWay(key, job.name);
  if (runs.get(key)?.run.hasEnded === false) return runJob(call, name, request);
  const attended = {
    run: new JobRun(call, loaded, input, request, { profile, folders }, pauseOf(call)),
    request: rest,
    file,
  };
  runs.set(key, attended);
  return waitFor(call, key, attended);
}
