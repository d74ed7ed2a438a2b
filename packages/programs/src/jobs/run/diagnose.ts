/** Tells a login that has ended, a search with no results and a changed site apart. */
import {
  explainError,
  ignoreBecause,
  LOGIN_ADDRESS,
  lookFor,
  MissedTarget,
  OperationError,
  orWhen,
  quote,
  readingsOf,
  SzkrabokError,
} from '@szkrabok/driver';
import type { Browsing } from '../../run/browsing.ts';
import { type CallSite, targetsOf, textOf, valueAt } from '../file/outline.ts';
import type { Job } from '../file/store.ts';
import { areInRows, candidatesFor } from './candidates.ts';
import { isMissed, maySkip, SKIP } from './mends.ts';

/** A step that cannot be done as it is written. Someone may pick what to use in its place. */
export class Change extends SzkrabokError {
  constructor(
    message: string,
    readonly candidates: string[] = [],
    /** The target as the job writes it, and how it was missed. Both are missing if the change is in what is sent. */
    readonly wanted?: string,
    readonly missed?: MissedTarget,
  ) {
    super('site_changed', message);
  }
}

/** A page that only offers a login counts if the job says that it needs one. */
export async function checkLogin(browsing: Browsing, { login, site }: Job): Promise<void> {
  const tab = await browsing.tab();
  if (!tab || tab.dialog || tab.traffic.navigation) return;
  const asking = browsing.glance(async ({ shared }) => (await shared.world()).call('loginState'));
  const state = await asking.catch(ignoreBecause('the step says what is wrong with the page'));
  const isOnSite = URL.parse(tab.page.url())?.origin === new URL(site).origin;
  const { askedFor, status } = tab.traffic;
  if (state === 'asked' ? !LOGIN_ADDRESS.test(askedFor) : status === 401 || (state === 'out' && login && isOnSite))
    throw new SzkrabokError('logged_out', `The profile is not logged in at ${new URL(site).host}.`);
}

/** An address that the job writes out in full was there when it was saved. */
export function checkStatus(status: number, address: string, site: CallSite | undefined): void {
  if (status < 400) return;
  const isFixed = !site || textOf(site.node.arguments[0]) !== undefined;
  const code =
    status === 404 || status === 410
      ? isFixed
        ? 'site_changed'
        : 'no_results'
      : status < 500
        ? 'refused'
        : 'navigation_failed';
  throw new SzkrabokError(code, `${address} answered HTTP ${status}.`);
}

export const wordsForEmpty = (browsing: Browsing): Promise<string | undefined> =>
  browsing.glance(async ({ shared }) => (await shared.world()).call('wordsForEmpty'));

export function missIn(error: unknown): MissedTarget | undefined {
  return error instanceof MissedTarget ? error : error instanceof Error ? missIn(error.cause) : undefined;
}

/** `picks` gives the target that stands for each that the job writes. */
export async function explainMiss(
  browsing: Browsing,
  missed: MissedTarget,
  site: CallSite | undefined,
  picks: (target: string) => string,
  filled: string[],
): Promise<SzkrabokError> {
  const written = site ? targetsOf(site).flatMap((node) => textOf(node) ?? []) : [];
  const wanted = written.find((target) => isMissed(picks(target), missed));
  const { within } = readingsOf(missed.target).wanted;
  return browsing.glance(async (tab) => {
    const hasRow =
      within === undefined ||
      (await lookFor(tab, JSON.stringify(within), 'acts', false).catch(orWhen(true, 'ambiguous')));
    if (!hasRow) return new SzkrabokError('no_results', `Nothing on the page says ${quote(within)}.`);
    // What the job does not write out comes from its values, or from the page.
    const isAboutData =
      wanted === undefined || (missed.code === 'ambiguous' && (within !== undefined || (await areInRows(tab, missed))));
    const words =
      missed.code === 'not_found' && !missed.isField && (await (await tab.shared.world()).call('wordsForEmpty'));
    if (words) return new SzkrabokError('no_results', `The page says ${quote(words)}.`);
    if (isAboutData)
      return missed.code === 'ambiguous'
        ? new SzkrabokError(
            'ambiguous',
            `The page has more than one ${missed.target}. Tell them apart in the job, with {in: …}.`,
          )
        : new SzkrabokError('no_results', `The page has no ${missed.target}.`);
    const others = written.filter((each) => each !== wanted).map(picks);
    const what =
      missed.code === 'ambiguous'
        ? `more than one ${picks(wanted)}`
        : `no ${missed.isField ? 'field ' : ''}${picks(wanted)}`;
    const skip = site && missed.code === 'not_found' && maySkip(site) ? [SKIP] : [];
    return new Change(
      `The page has ${what}.`,
      [...(await candidatesFor(tab, missed, others, filled)), ...skip],
      wanted,
      missed,
    );
  });
}

/** A form that wants a field which the job never fills has changed. One that dislikes a value has refused the row. */
function explainInvalid(error: SzkrabokError, invalid: string[], filled: Set<string>): SzkrabokError {
  const fold = (name: string): string => name.toLowerCase().replace(/[\s*:]+$/, '');
  const names = [...filled].map((target) => readingsOf(target));
  const isFilled = (name: string): boolean =>
    names.some(({ wanted, likely }) => likely === 'selector' || fold(wanted.name ?? '') === fold(name));
  const unknown = invalid.filter((name) => !isFilled(name));
  return unknown.length === 0
    ? new SzkrabokError('refused', error.message.split('\n').slice(1).join(' '))
    : new SzkrabokError(
        'site_changed',
        `The form now needs ${unknown.map(quote).join(', ')}, so nothing was sent. Add that to the job's fill().`,
      );
}

/** For an error that is about no target. */
export async function explainRefusal(
  browsing: Browsing,
  error: SzkrabokError,
  site: CallSite | undefined,
  filled: Set<string>,
): Promise<SzkrabokError> {
  const { invalid, why } = (error instanceof OperationError ? error.data : {}) as {
    invalid?: string[];
    why?: string;
  };
  if (error.code === 'refused' && site?.verb !== 'expect' && browsing.acted.writes.some(({ status }) => status === 401))
    return new SzkrabokError('logged_out', `The site wants a login: ${why}`);
  if (invalid) return explainInvalid(error, invalid, filled);
  if (error.code === 'refused' && why) return new SzkrabokError('refused', `The site refused it: ${why}`);
  const isList =
    site?.verb === 'rows' ||
    site?.verb === 'call' ||
    valueAt(site?.node.arguments.at(-1), 'in')?.type === 'ObjectExpression';
  if (error.code === 'not_found' && isList && !error.cause) {
    const words = await wordsForEmpty(browsing);
    return words
      ? new SzkrabokError('no_results', `The page says ${quote(words)}.`)
      : new SzkrabokError('site_changed', error.message);
  }
  // A field has no such option, or does not take the value.
  if (/^(not_found|not_taken)$/.test(error.code))
    return new SzkrabokError('refused', explainError(error.cause ?? error).message);
  return error.code === 'wrong_target' ? new SzkrabokError('site_changed', error.message) : error;
}
