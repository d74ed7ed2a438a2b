/** What someone has picked in place of a target or a request, and writing that into the job once it has worked. */
import type { MissedTarget } from '@szkrabok/driver';
import { replaceFile } from '@szkrabok/runtime/admin';
import MagicString from 'magic-string';
import { type CallSite, codeOf, sendsOf, spanOf, targetsOf, textOf, valueAt } from '../file/outline.ts';
import { type Job, readCode } from '../file/store.ts';

/** As a pick: the click is done only when its target is there, as for a banner that shows once. */
export const SKIP = 'skip';

export const maySkip = ({ verb, statement, expect, node }: CallSite): boolean =>
  verb === 'click' && statement !== undefined && !expect && node.arguments.length === 1;

export interface Mend {
  job: Job;
  site: CallSite;
  /** The target as the job writes it. Missing if `pick` is one more request that the call may send. */
  wanted?: string;
  pick: string;
}

const at = (mends: Mend[], site: CallSite | undefined): Mend[] =>
  mends.filter((mend) => mend.site === site && mend.pick !== SKIP);

/** The call's arguments, with the picks in place of its targets. */
export function mended(mends: Mend[], site: CallSite | undefined, args: unknown[]): unknown[] {
  const picked = (target: unknown): unknown =>
    at(mends, site).findLast(({ wanted }) => wanted === target)?.pick ?? target;
  return args.map((arg, index) => {
    const node = site?.node.arguments[index];
    if (typeof arg !== 'object' || arg === null || Array.isArray(arg))
      return site && node && targetsOf(site).includes(node) ? picked(arg) : arg;
    const isForm = site?.verb === 'fill' && index === 0;
    return Object.fromEntries(
      Object.entries(arg).map(([key, value]) =>
        isForm ? [picked(key), value] : [key, key === 'submit' ? picked(value) : value],
      ),
    );
  });
}

const fieldsIn = ([form]: unknown[]): [string, unknown][] =>
  typeof form === 'object' ? Object.entries(form ?? {}) : [];

/** How many fields a `fill` had entered when it stopped. Enter needs the last one again, for the focus. */
export function fieldsBefore(missed: MissedTarget | undefined, args: unknown[]): number {
  const names = fieldsIn(args).map(([name]) => name);
  const at = names.findIndex((name) => missed?.isField && isMissed(name, missed));
  return at >= 0 ? at : names.length - (args[1] === true ? 1 : 0);
}

/** An editor may add a value that is entered twice, so a `fill` goes on where it stopped. */
export const withoutFields = (count: number, args: unknown[]): unknown[] =>
  count > 0 ? [Object.fromEntries(fieldsIn(args).slice(count)), ...args.slice(1)] : args;

export const isMissed = (target: string, missed: MissedTarget): boolean =>
  missed.target === target || missed.target.startsWith(`${target} in `);

export const mendedSends = (mends: Mend[], site: CallSite): string[] => [
  ...sendsOf(site),
  ...at(mends, site).flatMap(({ wanted, pick }) => (wanted === undefined ? pick : [])),
];

export const describeMend = ({ wanted, pick }: Mend): string =>
  pick === SKIP
    ? `${wanted} is clicked only if it is there`
    : wanted
      ? `${pick} in place of ${wanted}`
      : `it may send ${pick}`;

/** A job's file, as this run changes it. */
export class JobFile {
  readonly code: MagicString;
  private onDisk: string;

  constructor(private readonly job: Job) {
    this.code = new MagicString(job.code);
    this.onDisk = job.code;
  }

  mend(all: Mend[], { site, wanted, pick }: Mend): void {
    if (pick === SKIP) return void this.code.prependRight(site.node.start, `has(${codeOf(wanted)}) && `);
    const sends = valueAt(site.expect?.arguments[0], 'sends');
    if (wanted === undefined && sends) this.code.update(sends.start, sends.end, codeOf(mendedSends(all, site)));
    for (const node of targetsOf(site)) if (textOf(node) === wanted) this.code.update(...spanOf(node), codeOf(pick));
  }

  /** Gives what to tell. The write has gone through by now, so a failure here must not fail its row. */
  async save(what: string): Promise<string> {
    const { file } = this.job;
    try {
      if (readCode(file) !== this.onDisk)
        return `${file} was edited meanwhile, so this is not written into it: ${what}.`;
      await replaceFile(file, (this.onDisk = this.code.toString()));
      return `Changed ${file}: ${what}.`;
    } catch (error) {
      return `Could not write ${file} (${(error as Error).message}), so change it yourself: ${what}.`;
    }
  }
}
