/** Waits for what an action caused, and no longer: its navigation, its requests, its changes to the page. */
import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode, unlessGone } from '../calls/errors.ts';
import { LATE, within } from '../calls/waiting.ts';
import type { Changes, Pulse } from '../page/watch.ts';
import type { PageRequest } from '../tab/requests.ts';
import { ANSWER_MS } from '../tab/shared-tab.ts';
import type { Tab } from '../tab/tab.ts';
import type { World } from '../world/world.ts';

/** How long each thing is waited for at most, in milliseconds. */
const LIMITS = {
  navigation: 15_000,
  parsing: 5_000,
  request: 3_000,
  frameRequest: 1_000,
  /** The start of a body, after its headers. */
  body: 700,
  /** Images and the like, after the document is there. */
  load: 300,
  /** A page that never stops changing. */
  churn: 250,
  animation: 1_000,
  /** A timer that the action set, while nothing has changed yet. */
  timer: 700,
  /** A page that says it is working. */
  working: 2_500,
  total: 5_000,
  frame: 500,
};

export interface Settled {
  /** Undefined if the tab has another document now, or one of its frames has. */
  changes: Map<World, Changes> | undefined;
}

/** Asks each world. A frame that is slow or gone gives no answer; the main document has to. */
async function ask<Value>(worlds: World[], question: (world: World) => Promise<Value>): Promise<Map<World, Value>> {
  const answers = await Promise.all(
    worlds.map(async (world) => {
      const answer = world.owner
        ? await within(LIMITS.frame, question(world)).catch(unlessGone)
        : await question(world);
      return answer === undefined || answer === LATE ? [] : [[world, answer] as const];
    }),
  );
  return new Map(answers.flat());
}

export async function startWatching(tab: Tab): Promise<World[]> {
  const worlds = (await tab.shared.world()).family();
  return [...(await ask(worlds, (world) => world.call('startWatch', false).then(() => true))).keys()];
}

/** The page is asked first, since Playwright may miss the event of a document that was there before it attached. */
async function parsed(tab: Tab): Promise<void> {
  const { result } = await (await tab.cdp()).send('Runtime.evaluate', { expression: 'document.readyState' });
  if (result.value === 'loading') await tab.page.waitForLoadState('domcontentloaded', { timeout: LIMITS.parsing });
}

function isPending({ type, began, unread }: PageRequest, now: number, changedAt: number): boolean {
  // A page that has changed since the headers came has what it wanted. Its clock counts whole milliseconds.
  if (unread) return changedAt + 1 < (unread.pageTime ?? Infinity) && now - unread.since < LIMITS.body;
  return now - began < (type === 'Document' ? LIMITS.frameRequest : LIMITS.request);
}

class Settling {
  private readonly tab: Tab;
  private readonly began = performance.now();
  private worlds: World[];
  private fresh: boolean;
  private since = this.began;
  private compared: { mutations: number; changes: Map<World, Changes> } | undefined;

  constructor(tab: Tab, worlds: World[]) {
    this.tab = tab;
    this.worlds = worlds;
    this.fresh = worlds.length === 0;
  }

  async run(): Promise<Settled> {
    const { shared, call } = this.tab;
    for (;;) {
      call.signal.throwIfAborted();
      // The page answers nothing while its tab waits for another.
      if (shared.traffic.navigation && performance.now() - this.began < LIMITS.navigation)
        await shared.answered(sleep(5));
      else if (shared.traffic.navigation || (await this.isDone())) break;
    }
    return { changes: this.fresh || this.worlds.some((world) => world.gone) ? undefined : this.compared?.changes };
  }

  private async isDone(): Promise<boolean> {
    try {
      if (this.worlds[0]?.gone ?? true) await this.enterNewDocument();
      const pulses = [...(await ask(this.worlds, (world) => world.call('pulse'))).values()];
      return await this.judge(pulses);
    } catch (error) {
      const left = LIMITS.navigation - (performance.now() - this.began);
      // A very large document says nothing for seconds while it is laid out.
      const layingOut = this.fresh && hasCode(error, 'hung') && left > ANSWER_MS;
      if (!layingOut && (left < 0 || !hasCode(error, 'document_gone', 'loading'))) throw error;
      return false;
    }
  }

  private async enterNewDocument(): Promise<void> {
    const { shared } = this.tab;
    await shared.answered(within(LIMITS.parsing, parsed(this.tab).catch(unlessGone)), Infinity);
    const world = await shared.world();
    [this.worlds, this.fresh, this.compared] = [[world], true, undefined];
    this.since = performance.now();
    await world.call('startWatch', true);
  }

  private async judge(pulses: Pulse[]): Promise<boolean> {
    const { traffic } = this.tab.shared;
    const now = performance.now();
    const idle = now - Math.max(this.since, traffic.requests.lastActive);
    const mutations = pulses.reduce((sum, pulse) => sum + pulse.mutations, 0);
    const still = pulses.every((pulse) => pulse.quiet);
    if (traffic.navigation) return false;

    const overdue = now - this.since > LIMITS.total || now - this.began > LIMITS.navigation;
    const changedAt = Math.max(...pulses.map((pulse) => pulse.changedAt));
    const loading = [...traffic.requests.awaited.values()].some((request) => isPending(request, now, changedAt));
    const busy =
      loading ||
      traffic.requests.lastActive > this.asked ||
      (!still && idle < LIMITS.churn) ||
      (idle < LIMITS.animation && pulses.some((pulse) => pulse.moving)) ||
      (this.fresh && now - this.since < LIMITS.load && !pulses[0]?.loaded);
    this.asked = now;
    if (busy && !overdue) return false;

    if (this.compared?.mutations !== mutations)
      this.compared = { mutations, changes: await ask(this.worlds, (world) => world.call('changes')) };
    const changes = [...this.compared.changes.values()];
    if (overdue) return true;
    if (idle < LIMITS.working && changes.some(({ working }) => working)) return false;
    const mayFollow = pulses.some((pulse) => pulse.timers) || (this.fresh && !this.tab.shared.isBlank);
    return !(idle < LIMITS.timer && mayFollow && changes.every(({ none }) => none));
  }

  /** When the page was last asked. An answer that came in since then has yet to show in it. */
  private asked = this.began;
}

/** `worlds` are those that were watched before the action; with none, all that the page shows is new. */
export const settle = (tab: Tab, worlds: World[]): Promise<Settled> => new Settling(tab, worlds).run();
