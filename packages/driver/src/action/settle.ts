/** Waits for what an action caused, and no longer: its navigation, its requests, its changes to the page. */
import { setTimeout as sleep } from 'node:timers/promises';
import { debug } from '../base/debug-log.ts';
import { hasCode, ignoreBecause } from '../base/errors.ts';
import { untilAborted, within } from '../base/waiting.ts';
import type { Tab } from '../client/tab.ts';
import { ask, changesIn, stopWatching } from '../document/watching.ts';
import type { World } from '../document/world.ts';
import type { Changes } from '../page/changes/watch.ts';
import { ACTION_WATCH } from '../page/shared-names.ts';
import { type Activity, activityToWaitFor, contentToWaitFor } from './wait-reasons.ts';

/** Comparing the screen blocks the page's main thread, so comparisons are this far apart. */
const PAUSE_MS = 40;

interface Settled {
  /** Undefined if the tab has another document now. */
  changes: Map<World, Changes> | undefined;
  /** The wait ended while the page showed that it was at work. */
  working: boolean;
  /** The page has asked for a download. */
  askedForDownload: boolean;
}

interface SettleOptions {
  ignoresTimers?: boolean;
  /** Whether a download has begun since the action did. */
  hasDownloaded?: () => boolean;
}

/** The page is asked first, since Playwright may miss the event of a document that was there before it attached. */
async function parsed(tab: Tab): Promise<void> {
  const { result } = await (await tab.cdp()).send('Runtime.evaluate', { expression: 'document.readyState' });
  if (result.value === 'loading')
    await tab.page.waitForLoadState('domcontentloaded', { timeout: tab.budgets.document });
}

class Settling {
  private began = performance.now();
  private newDocument: boolean;
  private since = this.began;
  private lastAsked = this.began;
  private looked: { at: number; mutations: number; changes: Map<World, Changes> } | undefined;
  private askedForDownload = false;
  private readonly waited = new Map<string, number>();

  constructor(
    private readonly tab: Tab,
    /** The caller's own array. A new document replaces its content, so that the caller can stop the right watches. */
    private readonly worlds: World[],
    private readonly options: SettleOptions,
  ) {
    this.newDocument = worlds.length === 0;
  }

  async run(): Promise<Settled> {
    const { call } = this.tab;
    for (let reason: string | undefined = 'a first frame'; reason;) {
      call.signal.throwIfAborted();
      const start = performance.now();
      const waited = await this.waitOnce();
      const next = (await this.waitForPerson()) ?? waited;
      const spentOn = next === 'navigation' || next === 'parsing' ? next : reason;
      this.waited.set(spentOn, (this.waited.get(spentOn) ?? 0) + performance.now() - start);
      // Pages that lead on to one another must not use up the call's time.
      reason = performance.now() - this.began < this.tab.budgets.longWork ? next : undefined;
    }
    for (const [reason, ms] of this.waited) debug(() => `waited ${Math.round(ms)} ms for ${reason}`);
    const changes = this.looked?.changes;
    const shown = [...(changes?.values() ?? [])];
    const { traffic, budgets } = this.tab.shared;
    traffic.requests.settled();
    // The input has done nothing but set a timer, as a search does that waits for more keys. A call that reads waits on.
    if (traffic.timersDueAt > 0 && shown.every(({ none }) => none) && !this.newDocument) {
      traffic.timersDueAt = this.began + budgets.lateTimer;
      traffic.requests.expectUntil(traffic.timersDueAt);
    }
    return {
      changes: this.newDocument || this.worlds[0]?.gone ? undefined : changes,
      working: shown.some(({ working, sparse }) => working && (sparse || !this.newDocument)),
      askedForDownload: this.askedForDownload,
    };
  }

  /** A write that has been held starts the waiting anew. */
  private async waitForPerson(): Promise<string | undefined> {
    const { shared, call } = this.tab;
    await untilAborted(call.signal, shared.clock.running);
    if (shared.traffic.requests.releasedAt <= this.began) return undefined;
    this.began = this.since = performance.now();
    return 'a write that was held';
  }

  /** Waits a moment. Gives what there is still to wait for. */
  private async waitOnce(): Promise<string | undefined> {
    const { shared } = this.tab;
    const left = (): number =>
      shared.budgets.navigation - (performance.now() - Math.max(this.began, shared.traffic.leftAt));
    if (shared.traffic.navigation) {
      // The page answers nothing while its tab waits for another.
      await shared.answered(sleep(2));
      return left() > 0 ? 'navigation' : undefined;
    }
    try {
      if (!(this.worlds[0]?.gone ?? true)) return await this.judge();
      await this.enterNewDocument();
      return 'parsing';
    } catch (error) {
      // A very large document, or an application that starts, says nothing for seconds.
      const silent = performance.now() - Math.max(this.began, shared.traffic.requests.lastActive);
      if (this.newDocument && hasCode(error, 'hung') && silent < shared.budgets.navigation - shared.budgets.answer)
        return 'the page to answer';
      if (left() < 0 || !hasCode(error, 'document_gone', 'loading')) throw error;
      return 'navigation';
    }
  }

  private async enterNewDocument(): Promise<void> {
    const { shared } = this.tab;
    [this.since, this.newDocument, this.looked] = [performance.now(), true, undefined];
    await shared.answered(
      within(
        shared.budgets.document,
        parsed(this.tab).catch(ignoreBecause('a page that is still being parsed is read as it is')),
      ),
      Infinity,
    );
    const world = await shared.world();
    await world.call('startWatch', ACTION_WATCH, true);
    this.worlds.splice(0, Infinity, world);
  }

  private async judge(): Promise<string | undefined> {
    const { shared } = this.tab;
    const { requests } = shared.traffic;
    const { ignoresTimers, hasDownloaded } = this.options;
    const pulses = [...(await ask(this.worlds, (world) => world.call('pulse'))).values()];
    this.askedForDownload = pulses.some(({ download }) => download);
    if (shared.traffic.navigation) return 'navigation';
    // The PDF viewer's document stays empty, and its request never ends.
    if (this.newDocument && shared.pdfs.fillsTab) return undefined;
    if (pulses.some(({ inputTimer }) => inputTimer) && !this.newDocument && !ignoresTimers) {
      shared.traffic.timersDueAt = this.began + shared.budgets.inputTimer;
      requests.expectUntil(shared.traffic.timersDueAt);
    }
    const activity = (): Activity => ({
      now: performance.now(),
      budgets: shared.budgets,
      since: this.since,
      lastRequest: requests.lastActive,
      lastAsked: this.lastAsked,
      requests: [...requests.awaited.values()],
      newDocument: this.newDocument && !shared.isBlank,
      readyState: pulses[0]?.readyState ?? 'complete',
      changedAt: Math.max(...pulses.map((pulse) => pulse.changedAt)),
      changing: pulses.some((pulse) => !pulse.quiet),
      moving: pulses.some((pulse) => pulse.moving),
      timers: !ignoresTimers && pulses.some((pulse) => pulse.timers),
      inputTimer: performance.now() < shared.traffic.timersDueAt,
      download: this.askedForDownload && hasDownloaded?.() === false,
    });
    const before = activity();
    this.lastAsked = before.now;
    const busy = activityToWaitFor(before);
    if (busy) return busy;

    const mutations = pulses.reduce(
      (sum, pulse) => sum + pulse.mutations,
      this.worlds.filter(({ gone }) => gone).length,
    );
    if (this.looked?.mutations !== mutations || before.now - this.looked.at > shared.budgets.churn)
      this.looked = { at: before.now, mutations, changes: await changesIn(this.worlds, ACTION_WATCH) };
    // On a slow machine the page may have begun something while it was being looked at.
    if (shared.traffic.navigation) return 'navigation';
    const shown = [...this.looked.changes.values()];
    // A menu, a dialog or a message sets timers of its own, to place itself or to go away.
    if (shown.some(({ opened }) => opened)) shared.traffic.timersDueAt = 0;
    const content = {
      slight: shown.every(({ slight }) => slight) && shared.traffic.writes.own.length === 0,
      none: shown.every(({ none }) => none),
      working: shown.some(({ working }) => working),
      sparse: shown.every(({ sparse }) => sparse),
    };
    const reason = contentToWaitFor(activity(), content);
    if (reason) await shared.answered(sleep(PAUSE_MS));
    return reason ?? (content.none ? activityToWaitFor(activity()) : undefined);
  }
}

/** `worlds` are the documents that were watched before the action. With none, all that the page shows counts as new. */
export const settle = (tab: Tab, worlds: World[], options: SettleOptions = {}): Promise<Settled> =>
  new Settling(tab, worlds, options).run();

/** Waits as `nav_goto` does, for a document that someone else has just loaded. Call it in the tab's turn. */
export async function untilSettled(tab: Tab): Promise<void> {
  const { requests } = tab.shared.traffic;
  const worlds: World[] = [];
  requests.begin();
  requests.inputEnded();
  try {
    await settle(tab, worlds);
  } finally {
    requests.end();
    stopWatching(worlds, ACTION_WATCH, false);
  }
}
