/** Judging fields again, since a page may set one back later, or when another changes. */
import { setTimeout as sleep } from 'node:timers/promises';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { hasCode, reasonOf } from '../base/errors.ts';
import { isCall } from '../browser/requests.ts';
import type { World } from '../browser/world.ts';
import type { Result } from '../client/operation.ts';
import type { Tab } from '../client/tab.ts';
import { type Entered, unlessLeft } from './entry.ts';
import { type Observation, observe } from './observe.ts';

const TIMER_MS = 400;
const REQUEST_MS = 3_000;

/** The sentence, and what the entries add to it. The field that it names is "it" from then on. */
export const withNotes = (sentence: string, entries: Entered[], named?: string): string =>
  [
    sentence,
    ...entries.flatMap(({ note }) =>
      named && note?.startsWith(named) ? `It${note.slice(named.length)}` : (note ?? []),
    ),
  ].join(' ');

export async function recheck(entries: Entered[]): Promise<void> {
  await Promise.all(entries.map(async (entry) => entry.check?.()));
}

export const isRequesting = (tab: Tab): boolean =>
  [...tab.shared.traffic.requests.awaited.values()].some((request) => isCall(request) && !request.unread);

/** Tells whether the page has put off a part of its reaction. One that sets no timer and asks no server is not waited for. */
export class PageClock {
  private readonly tab: Tab;
  private readonly timers = new Map<World, number>();

  constructor(tab: Tab) {
    this.tab = tab;
  }

  async follow(world: World): Promise<void> {
    if (!this.timers.has(world)) this.timers.set(world, await world.call('timerCount'));
  }

  async awaitReactions(): Promise<void> {
    const { tab } = this;
    const { signal } = tab.call;
    const frame = (): Promise<unknown> =>
      Promise.all([...this.timers.keys()].map((world) => unlessLeft(tab, () => world.call('pulse'))));
    await frame();
    const set = await Promise.all(
      [...this.timers].map(
        async ([world, count]) => Number(await unlessLeft(tab, () => world.call('timerCount'))) > count,
      ),
    );
    if (set.includes(true)) await sleep(TIMER_MS, undefined, { signal });
    if (!isRequesting(tab)) return;
    for (const end = performance.now() + REQUEST_MS; isRequesting(tab) && performance.now() < end;)
      await sleep(10, undefined, { signal });
    await frame();
  }
}

/** Observes an action that enters values, and judges the entries that it returns again once the page has settled. */
export async function observeEntries(
  tab: Tab,
  action: (did: (what: string) => void) => Promise<Entered[] | undefined>,
): Promise<Result> {
  const observation: Observation = {};
  let entries: Entered[] | undefined;
  const result = await observe(
    tab,
    async (did) => {
      entries = await action(did);
      observation.checked = entries?.every(({ unchecked }) => !unchecked);
    },
    observation,
  );
  if (tab.dialog || tab.page.isClosed()) return result;
  await recheck(entries ?? []).catch((error: unknown) => {
    // What else the page did may be the reason, or may be all that the choice was for.
    const rest = result.text.split('\n').slice(1, 21);
    throw hasCode(error, 'not_taken') ? new SzkrabokError('not_taken', [reasonOf(error), ...rest].join('\n')) : error;
  });
  return result;
}
