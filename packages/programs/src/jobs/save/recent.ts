/** Finds what a client has just done, among all its steps and programs. */
import { type Client, holdsRef, type LastingName, type Step } from '@szkrabok/driver';
import { type Transcript, transcriptsOf } from '../../run/transcript.ts';
import { generalPath, requestOf } from '../../verbs/patterns.ts';
import { codeOf } from '../file/outline.ts';
import { takeProgram } from './from-programs.ts';
import { type Line, lineOf } from './lines.ts';
import { hasWritten, type Known, stepsOf } from './success.ts';
import { aimAt, asOneTarget } from './targets.ts';
import { tidy, writes } from './tidy.ts';

/** How a job gives what a tool has read. */
const READINGS: Record<string, (args: Record<string, unknown>) => string> = {
  extract_text: ({ target }) => `text(${target ? codeOf(target) : ''})`,
  extract_evaluate: ({ code }) => `evaluate(${codeOf(code)})`,
  workflow_scrape: ({ path: _path, format: _format, overwrite: _overwrite, ...args }) =>
    `call('workflow_scrape', ${codeOf(args)}).rows`,
};

async function nameOfRef(client: Client, ref: string): Promise<LastingName | undefined> {
  const place = client.refs.find(ref);
  return place && client.history?.name(place);
}

async function readingOf(client: Client, { operation, args }: NonNullable<Client['lastReading']>): Promise<Line[]> {
  const { profile: _profile, tab: _tab, cursor, target, ...rest } = args as Record<string, string | undefined>;
  const write = READINGS[operation.name];
  if (!write || cursor) return [];
  const name = target && holdsRef(target) ? await nameOfRef(client, target) : undefined;
  const aimed = name && aimAt(name, []);
  const problem =
    target && holdsRef(target) && !aimed
      ? `The ref ${target} has no lasting name. Read it again by a selector.`
      : undefined;
  return [
    {
      verb: '',
      args: [],
      code: `return ${write({ ...(target && { target: aimed ? asOneTarget(aimed) : target }), ...rest })};`,
      steps: [],
      problem,
    },
  ];
}

/** A step in a tab that no step before has led to begins with a visit to its page. */
export function linesOf(steps: Step[], source: Parameters<typeof lineOf>[1], before?: Step): Line[] {
  return steps.flatMap((step, index) => {
    const previous = steps[index - 1] ?? before;
    const line = lineOf(step, source);
    const follows =
      previous && (previous.tab === step.tab || previous.tab === step.opener || previous.opener === step.tab);
    const visit =
      !follows && step.url && step.action.kind !== 'goto' ? [{ verb: 'goto', args: [step.url], steps: [] }] : [];
    return [...visit, ...(line ? [line] : [])];
  });
}

/** All that the client has done. It ends with its last reading, unless that only checked an earlier call's write. */
async function everything(client: Client, known: Known): Promise<Line[]> {
  const { steps = [], count = 0 } = client.history ?? {};
  const transcripts = transcriptsOf(client).filter(({ to }) => to !== Infinity && to >= (steps[0]?.number ?? 0) - 1);
  const { lastReading } = client;
  const take = (transcript: Transcript, withOutput: boolean): ReturnType<typeof takeProgram> =>
    takeProgram(transcript, steps, known, withOutput, (ref) => nameOfRef(client, ref));
  const actsAfter = (number: number): boolean =>
    steps.some((step) => step.number > number && step.action.kind !== 'wait');
  const reading = lastReading && !actsAfter(lastReading.after) ? await readingOf(client, lastReading) : [];
  let telling: Transcript | undefined;
  for (const transcript of reading.length > 0 ? [] : transcripts)
    if (
      !actsAfter(transcript.to) &&
      (await take(transcript, true)).hasOutput &&
      !(telling && stepsOf(steps, telling).some(hasWritten))
    )
      telling = transcript;

  const lines: Line[] = [];
  let done = 0;
  const addSteps = (to: number): void => {
    lines.push(
      ...linesOf(
        stepsOf(steps, { from: done, to }),
        known,
        steps.findLast(({ number }) => number <= done),
      ),
    );
    done = Math.max(done, to);
  };
  for (const transcript of transcripts) {
    const { from, until = Infinity, line } = await take(transcript, transcript === telling);
    addSteps(Math.min(from, transcript.to));
    if (line) lines.push({ ...line, isAside: transcript === telling && !stepsOf(steps, transcript).some(hasWritten) });
    done = Math.max(done, Math.min(until, transcript.to));
  }
  addSteps(reading.length > 0 ? (lastReading?.after ?? count) : count);
  return tidy([...lines, ...reading.map((line) => ({ ...line, isAside: true }))]);
}

const requestsIn = (lines: Line[], values: string[]): string[] =>
  lines.flatMap(({ steps }) =>
    steps.flatMap(({ writes: sent = [], failed }) =>
      failed ? [] : sent.map((write) => generalPath(requestOf(write, undefined), values)),
    ),
  );

/**
 * The last task begins at an address that was opened. It reaches back as far as the values are used, but not into an earlier
 * round of the same task. With no values, it is what follows the last address before the last write.
 */
export async function recentLines(
  client: Client,
  known: Known,
  uses: (lines: Line[]) => string[],
  all: boolean,
): Promise<{ lines: Line[]; writesBefore: number }> {
  const lines = await everything(client, known);
  const visits: Line[][] = [];
  for (const line of lines) {
    if ((line.verb === 'goto' && !line.followsLogin) || visits.length === 0) visits.push([]);
    visits.at(-1)?.push(line);
  }
  const needed = uses(lines);
  const isWanted = (some: Line[]): boolean => needed.every((name) => uses(some).includes(name));
  const reads = lines.at(-1)?.isAside === true;
  const lastWrite = visits.findLastIndex((visit, at) =>
    visit.some((line) => writes(line) || (line.verb === 'login' && !reads && at === visits.length - 1)),
  );
  // A reading after a write only checks that write, unless the values say that the reading is the task.
  const afterWrite = visits.slice(lastWrite + 1).flat();
  const isReading =
    lastWrite < 0 ||
    (reads &&
      afterWrite.length > 0 &&
      (needed.length === 0 || (isWanted(afterWrite) && !isWanted(visits.slice(0, lastWrite + 1).flat()))));
  const end = isReading || all ? visits.length : lastWrite + 1;
  let start = all ? 0 : end - 1;
  const taken = (): Line[] => visits.slice(start, end).flat();
  while (start > 0 && !isWanted(taken())) start--;
  const belongs = (visit: Line[]): boolean =>
    uses(visit).length > 0 &&
    visit.some(writes) &&
    !requestsIn(visit, known.values).some((request) => requestsIn(taken(), known.values).includes(request));
  while (!isReading && start > 0 && belongs(visits[start - 1] ?? [])) start--;
  const kept = taken().filter(({ isAside }) => isReading || all || !isAside);
  return { lines: kept, writesBefore: visits.slice(0, start).flat().filter(writes).length };
}
