/** Judging fields again, since a page may set one back later, or when another changes. */
import { setTimeout as sleep } from 'node:timers/promises';
import { type Did, isCall, type Place, type Plan, type Tab, type World } from '@szkrabok/driver';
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

/** Throws if a field has lost its value. Gives the first doubt about one. */
async function recheck(entries: Entered[]): Promise<string | undefined> {
  const doubts = await Promise.all(entries.map(async (entry) => (await entry.check?.()) || entry.doubt));
  return doubts.find(Boolean);
}

/** Throws unless every field is known to hold its value. */
export async function confirmEntries(entries: Entered[]): Promise<void> {
  const doubt = await recheck(entries);
  if (doubt) throw new SzkrabokError('unconfirmed', `Unconfirmed: ${doubt}. Look at it, and then submit separately.`);
}

export const isRequesting = (tab: Tab): boolean =>
  [...tab.shared.traffic.requests.awaited.values()].some(
    (request) => isCall(request) && !request.unread && request.cause !== 'routine',
  );

/** Tells whether the page has put off a part of its reaction. One that sets no timer and asks no server is not waited for. */
export class PageClock {
  private readonly timers = new Map<World, number>();

  constructor(private readonly tab: Tab) {}

  async follow(world: World): Promise<void> {
    if (!this.timers.has(world)) this.timers.set(world, await world.call('timerCount'));
  }

  private frame(): Promise<unknown> {
    return Promise.all([...this.timers.keys()].map((world) => unlessLeft(this.tab, () => world.call('pulse'))));
  }

  /** Says whether there were any. */
  async awaitRequests(): Promise<boolean> {
    const { tab } = this;
    const isWaiting = (): boolean => tab.shared.traffic.isUnderWay(tab.budgets.request);
    if (!isWaiting()) return false;
    await tab.until(tab.budgets.request, () => !isWaiting());
    await this.frame();
    await this.frame();
    return true;
  }

  async awaitReactions(): Promise<void> {
    const { tab } = this;
    await this.frame();
    const set = await Promise.all(
      [...this.timers].map(
        async ([world, count]) => Number(await unlessLeft(tab, () => world.call('timerCount'))) > count,
      ),
    );
    if (set.includes(true)) await sleep(TIMER_MS, undefined, { signal: tab.call.signal });
    await this.awaitRequests();
  }
}

/** Plans an action that enters values. The entries that it returns are judged again once the page has settled. */
export function planEntries(
  on: Place | undefined,
  submitsLater: boolean,
  enter: (did: Did) => Promise<Entered[] | undefined>,
): Plan {
  let entries: Entered[] | undefined;
  const plan: Plan = {
    on,
    submitsLater,
    async run(did) {
      entries = await enter(did);
      plan.checked = entries?.every(({ unchecked }) => !unchecked);
    },
    check: () => recheck(entries ?? []),
  };
  return plan;
}
