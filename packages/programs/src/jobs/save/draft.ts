/** A job's code, while it still has the values of its first run. */
import { type Call, type History, holdsRef, SzkrabokError } from '@szkrabok/driver';
import { camelCase } from 'es-toolkit';
import { transcriptsOf } from '../../run/transcript.ts';
import { PARAM_NAME } from '../file/header.ts';
import { argumentsIn, outlineOf, targetsOf, textOf } from '../file/outline.ts';
import { everything, linesOf } from './everything.ts';
import { takeProgram } from './from-programs.ts';
import { lastTask, requestsIn, usedIn } from './last-task.ts';
import type { Line } from './lines.ts';
import { type Given, givenIn, refuse, type SaveRequest } from './request.ts';
import { type Known, stepsOf } from './success.ts';
import { failureOf, tidy, writes } from './tidy.ts';
import { writeLines } from './write-lines.ts';

/** For a recording with no parameters: each field that the person has filled is one. */
function fieldsOf(lines: Line[]): Given {
  const given: Given = {};
  for (const { target, value, isSecret } of lines.flatMap(({ fields = [] }) => fields)) {
    const name = camelCase(/"(.*?)"/.exec(target)?.[1] ?? target).slice(0, 30);
    if (isSecret || value === '' || Array.isArray(value) || !PARAM_NAME.test(name) || given[name] === String(value))
      continue;
    given[name in given ? `${name}${Object.keys(given).length + 1}` : name] = String(value);
  }
  return given;
}

interface Draft {
  source: string;
  given: Given;
  /** An address on its site. */
  start: string | undefined;
  isUnproven?: boolean;
  /** The values that went into fields for numbers. */
  numbers?: unknown[];
  remarks: string[];
}

const numbersIn = (lines: Line[]): unknown[] =>
  lines.flatMap(({ fields = [] }) => fields.flatMap(({ value, isNumber }) => (isNumber ? value : [])));

const startOf = ([first]: Line[]): string | undefined => {
  const step = first?.steps[0];
  return first?.verb === 'goto' && !first.code
    ? String(first.args[0])
    : (step?.gestures.find((gesture) => gesture.kind === 'goto')?.url ?? step?.url);
};

async function draftOfCode(call: Call, code: string, given: Given, known: Known): Promise<Draft> {
  const { client } = call;
  const ran = transcriptsOf(client).findLast(
    (each) => each.code.trim() === code.trim() && !each.fault && each.to !== Infinity,
  );
  const steps = client.history?.steps ?? [];
  if (ran) {
    const { from, line } = await takeProgram(ran, steps, known, true, async () => undefined);
    const lines = tidy([
      ...linesOf(stepsOf(steps, { from: ran.from, to: Math.min(from, ran.to) }), known),
      ...(line ? [line] : []),
    ]);
    if (startOf(lines)) return { source: writeLines(lines, known), given, start: startOf(lines), remarks: [] };
  }
  const calls = [...outlineOf(code).calls.values()];
  const ref = calls
    .flatMap(targetsOf)
    .map(textOf)
    .find((target) => holdsRef(target ?? ''));
  if (ref) refuse(`It uses the ref ${ref}, which lasts only as long as its page. Use a name or a selector.`);
  const first = calls.find(({ verb }) => verb === 'goto')?.node;
  const start =
    /https?:\/\/[^/'"`$\s]+/.exec(code.slice(first?.start ?? 0, first?.end ?? 0))?.[0] ??
    (await call.currentTab())?.page.url();
  return { source: code.trim(), given, start, isUnproven: !calls.some(({ verb }) => verb === 'expect'), remarks: [] };
}

export async function draftOf(call: Call, request: SaveRequest, recorded: History | undefined): Promise<Draft> {
  const { client } = call;
  const hide = (text: string): string => client.driver.masker.rewrite(text, () => '*');
  const ofPrograms = transcriptsOf(client).flatMap(({ args }) => Object.entries(args));
  let given = givenIn(request);
  const knownOf = (): Known => ({ values: Object.values(given), hide });
  if (request.code !== undefined) return draftOfCode(call, request.code, given, knownOf());

  const lastWrite = recorded?.steps.findLast((step) => step.writes);
  const failure = lastWrite && failureOf(lastWrite);
  if (failure)
    refuse(`The recording ends with a write that failed (${failure}). Record the task again, up to its success.`);
  const ofPerson = (steps: History['steps']): Line[] =>
    tidy(linesOf(steps, { values: Object.values(given), byPerson: true }));
  if (recorded && !request.params) given = fieldsOf(ofPerson(recorded.steps));
  const { lines, before } = recorded
    ? { lines: ofPerson(recorded.steps) }
    : lastTask(await everything(client, knownOf()), given, request.writes);
  if (lines.every(({ verb, code }) => verb === 'goto' && !code))
    throw new SzkrabokError(
      'not_found',
      recorded
        ? 'Nothing was recorded. Do the task in the browser first.'
        : 'There is nothing to save yet. Do the task once, or give its code.',
    );
  const source = writeLines(lines, knownOf());
  for (const [name, value] of ofPrograms.reverse())
    if (argumentsIn(outlineOf(source)).includes(name)) given[name] ??= String(value);
  const own = lines.filter(writes);
  const more = `${call.options.shell ? '--writes ' : 'writes: '}${own.length + 1}`;
  const same =
    Object.keys(given).length > 0
      ? own.filter(
          (line, at) =>
            usedIn(lines.slice(at > 0 ? lines.indexOf(own[at - 1] as Line) + 1 : 0, lines.indexOf(line) + 1), given)
              .length === 0,
        )
      : [];
  const remarks = [
    before &&
      `The write before it, ${requestsIn([before], given).join(', ') || 'a save'}, is left out. If that is a part of the task, save again with ${more}.`,
    same.length > 0 &&
      `No parameter leads up to ${requestsIn(same, given).join(', ')}. Check that every run should send that.`,
  ];
  return {
    source,
    given,
    start: startOf(lines),
    numbers: numbersIn(lines),
    remarks: remarks.filter((each) => typeof each === 'string'),
  };
}
