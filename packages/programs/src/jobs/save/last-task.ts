/** Finds the task that a client has just done, among all its lines. A *visit* is an address that was opened, and what followed. */
import { unescape } from 'node:querystring';
import { generalPath, lettersOf, requestOf } from '../../verbs/patterns.ts';
import type { Line } from './lines.ts';
import { isCommon } from './params.ts';
import type { Given } from './request.ts';
import { writes } from './tidy.ts';

type Visit = Line[];

const textsOf = (lines: Line[]): string =>
  JSON.stringify(
    lines.map(({ args, options, fields, code }) => [
      args,
      Object.values(options ?? {}),
      fields?.map(({ target, value }) => [target, value]),
      code,
    ]),
  );

/** The parameters whose values, or whose names, occur in the lines. */
export function usedIn(lines: Line[], given: Given): string[] {
  const words = ` ${lettersOf(unescape(textsOf(lines)).replace(/\w+:\/\/[^/"']+|\\\w/g, ' '))} `;
  const occurs = (text: string): boolean => words.includes(` ${lettersOf(text).trim()} `);
  return Object.keys(given).filter((name) => occurs(given[name] ?? '') || occurs(`args.${name}`));
}

export const requestsIn = (lines: Line[], given: Given): string[] =>
  lines
    .filter(writes)
    .flatMap(({ steps }) =>
      steps.flatMap(({ writes: [first] = [] }) =>
        first ? generalPath(requestOf(first, URL.parse(first.url)?.origin), Object.values(given)) : [],
      ),
    );

class Task {
  private readonly needed: string[];

  constructor(
    readonly visits: Visit[],
    private readonly given: Given,
  ) {
    this.needed = usedIn(visits.flat(), given);
  }

  hasAll(lines: Line[]): boolean {
    const used = usedIn(lines, this.given);
    return this.needed.every((name) => used.includes(name));
  }

  /** What follows the last write only checks it, unless the values say that it is the task. It may be a write that cannot be seen. */
  get end(): number {
    const { visits, needed } = this;
    const lastWrite = visits.findLastIndex((visit) => visit.some(writes));
    const after = visits.slice(lastWrite + 1).flat();
    const isTask = after.some(({ verb, code }) => code || verb !== 'goto') && this.hasAll(after);
    return lastWrite < 0 || (isTask && (needed.length === 0 || !this.hasAll(visits[lastWrite] ?? [])))
      ? visits.length
      : lastWrite + 1;
  }

  /** Whether an earlier write is a part of the task. One that sends the same with other values, or just the same, is another round. */
  belongs(visit: Visit, later: Visit[]): boolean {
    const { given } = this;
    const [used, requests] = [usedIn(visit, given), requestsIn(visit, given)];
    const isOtherRound = (each: Visit): boolean =>
      requestsIn(each, given).some((request) => requests.includes(request)) &&
      (textsOf(each) === textsOf(visit) || usedIn(each, given).some((name) => !used.includes(name)));
    return visit.some(writes) && used.some((name) => !isCommon(given[name] ?? '')) && !later.some(isOtherRound);
  }
}

/** With `count`, the task is the visits of that many writes. `before` is the write that comes before it. */
export function lastTask(lines: Line[], given: Given, count?: number): { lines: Line[]; before?: Line } {
  const visits: Visit[] = [];
  for (const line of lines) {
    if ((line.verb === 'goto' && !line.followsLogin) || visits.length === 0) visits.push([]);
    visits.at(-1)?.push(line);
  }
  const task = new Task(visits, given);
  const { end } = task;
  let start = Math.max(0, end - 1);
  const taken = (): Line[] => visits.slice(start, end).flat();
  while (start > 0 && (count === undefined ? !task.hasAll(taken()) : taken().filter(writes).length < count)) start--;
  const isWriting = taken().some(writes);
  while (
    count === undefined &&
    isWriting &&
    start > 0 &&
    task.belongs(visits[start - 1] ?? [], visits.slice(start, end))
  )
    start--;
  return {
    lines: taken().filter(({ isAside }) => !isWriting || !isAside),
    before: visits[start - 1]?.findLast(writes),
  };
}
