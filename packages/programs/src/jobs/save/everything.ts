/** All that a client has done, from its steps and its programs. */
import { type Client, holdsRef, type LastingName, type Step } from '@szkrabok/driver';
import { isOfJob, type Transcript, transcriptsOf } from '../../run/transcript.ts';
import { codeOf } from '../file/outline.ts';
import { takeProgram } from './from-programs.ts';
import { type Line, lineOf } from './lines.ts';
import { hasWritten, type Known, stepsOf } from './success.ts';
import { aimAt, asOneTarget } from './targets.ts';
import { tidy } from './tidy.ts';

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

/** A step on a page that no step before has led to begins with a visit to its page. */
export function linesOf(steps: Step[], source: Parameters<typeof lineOf>[1], before?: Step): Line[] {
  return steps.flatMap((step, index) => {
    if (isOfJob(step)) return [];
    const previous = steps[index - 1] ?? before;
    const line = lineOf(step, source);
    const follows =
      previous &&
      !isOfJob(previous) &&
      (previous.tab === step.tab || previous.tab === step.opener || previous.opener === step.tab);
    const visit =
      !follows && step.url && step.action.kind !== 'goto' ? [{ verb: 'goto', args: [step.url], steps: [] }] : [];
    return [...visit, ...(line ? [line] : [])];
  });
}

/** All that the client has done. It ends with its last reading, unless that only checked an earlier call's write. */
export async function everything(client: Client, known: Known): Promise<Line[]> {
  const { steps: all = [], count = 0 } = client.history ?? {};
  const steps = all.filter((step) => !isOfJob(step));
  const transcripts = transcriptsOf(client).filter(({ to }) => to !== Infinity && to >= (all[0]?.number ?? 0) - 1);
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
        stepsOf(all, { from: done, to }),
        known,
        all.findLast(({ number }) => number <= done),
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
