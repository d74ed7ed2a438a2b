/** Judging fields again, since a page may set one back later, or when another changes. */
import { setTimeout as sleep } from 'node:timers/promises';
import { type Did, hasCode, isCall, type Plan, reasonOf, type Result, type Tab, type World } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { type Entered, unlessLeft } from './entry.ts';

/** How long a page that has set a timer gets to set a field back, before its form is sent. */
const TIMER_MS = 400;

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
  private readonly timers = new Map<World, number>();

  constructor(private readonly tab: Tab) {}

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
    await tab.until(tab.budgets.request, () => !isRequesting(tab));
    await frame();
  }
}

/** Plans an action that enters values. The entries that it returns are judged again once the page has settled. */
export function planEntries(tab: Tab, enter: (did: Did) => Promise<Entered[] | undefined>): Plan {
  let entries: Entered[] | undefined;
  const plan: Plan = {
    async run(did) {
      entries = await enter(did);
      plan.checked = entries?.every(({ unchecked }) => !unchecked);
    },
    finish: (result) => ifStillHeld(tab, entries ?? [], result),
  };
  return plan;
}

async function ifStillHeld(tab: Tab, entries: Entered[], result: Result): Promise<Result> {
  if (tab.dialog || tab.page.isClosed()) return result;
  await recheck(entries).catch((error: unknown) => {
    // What else the page did may be the reason, or may be all that the choice was for.
    const rest = result.text.split('\n').slice(1, 21);
    throw hasCode(error, 'not_taken') ? new SzkrabokError('not_taken', [reasonOf(error), ...rest].join('\n')) : error;
  });
  return result;
}
