/** Runs an action and replies with what it changed. */
import { setTimeout as sleep } from 'node:timers/promises';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { shorten } from '../base/cap.ts';
import { explainError, hasCode, isClosedError, reasonOf } from '../base/errors.ts';
import { summaryOf } from '../browser/dialog.ts';
import { endpointOf, isCall } from '../browser/requests.ts';
import type { SharedTab } from '../browser/shared-tab.ts';
import { startWatching, stopWatching } from '../browser/watching.ts';
import type { World } from '../browser/world.ts';
import type { Result } from '../client/operation.ts';
import { isStep } from '../client/step.ts';
import { Tab } from '../client/tab.ts';
import { ACTION_WATCH } from '../page/markup.ts';
import type { Changes } from '../page/watch.ts';
import { promptsOf } from '../prompts/prompts-of.ts';
import { difference } from '../snapshot/difference.ts';
import { assertEffect } from './assert-effect.ts';
import { settle } from './settle.ts';

const POPUP_MS = 5_000;
const DOWNLOAD_MS = 2_000;

export interface Observation {
  /** Reply with the screen rather than the difference. */
  whole?: boolean;
  /** The page cannot be asked beforehand, or is being left. */
  unwatched?: boolean;
  /** The action has checked its own effect, so no other change is nothing to remark on. */
  checked?: boolean;
}

/** Performs the action. It reports what it has done through `did`, before the step that may be interrupted by its own effect. */
export type Action = (did: (what: string) => void) => Promise<unknown>;

async function until(tab: Tab, ms: number, done: () => unknown): Promise<void> {
  for (const end = performance.now() + ms; !done() && performance.now() < end;)
    await sleep(10, undefined, { signal: tab.call.signal });
}

/** What was done and what came of it, without the page: the alerts of a new one, or that nothing changed. */
function briefOf({ text, data }: Result, done: string): string {
  const [next = '', ...rest] = text.slice(done.length).trim().split('\n');
  // On a line of its own, "no change" would seem to be said of all the steps.
  if (typeof data.snapshot !== 'string') return data.changes ? done : text.replace('\n(', ' (');
  return [done || next, ...rest.filter((line) => line.startsWith('alert')).slice(0, 3)].join('\n');
}

class Observer {
  private readonly tab: Tab;
  private readonly options: Observation;
  private readonly before: { url: string; tabs: SharedTab[] } & Record<
    'popups' | 'choosers' | 'downloads' | 'notices',
    number
  >;
  done = '';

  constructor(tab: Tab, options: Observation) {
    this.tab = tab;
    this.options = options;
    const { traffic } = tab.shared;
    const { session, page } = tab;
    this.before = {
      url: page.url(),
      tabs: session.tabs(),
      popups: traffic.popups,
      choosers: traffic.fileChoosers,
      downloads: session.downloads.count,
      notices: tab.client.notices.count,
    };
  }

  private short(text: string): Result {
    const { page, shared } = this.tab;
    const dialog = shared.dialog && { dialog: summaryOf(shared.dialog) };
    return { text: [this.done, text].filter(Boolean).join('\n'), data: { url: page.url(), ...dialog } };
  }

  private get downloaded(): boolean {
    return this.tab.session.downloads.count > this.before.downloads;
  }

  private async popup(): Promise<SharedTab | undefined> {
    const { shared, session } = this.tab;
    const find = (): SharedTab | undefined =>
      session
        .tabs()
        .find(
          (tab) =>
            !this.before.tabs.includes(tab) &&
            (tab.opener ?? shared) === shared &&
            ![...session.seats].some((seat) => seat.owns(tab)),
        );
    if (shared.traffic.popups === this.before.popups) return undefined;
    await until(this.tab, POPUP_MS, () => find() ?? shared.blocked ?? (this.downloaded || undefined));
    return this.downloaded ? undefined : find();
  }

  /** A person would be looking at the new tab now, so the client is too. */
  private async moveTo(other: SharedTab, why: string): Promise<Result> {
    const seat = await this.tab.call.seat();
    seat.choose(other);
    seat.session.front.note();
    seat.notices.drop(`popup ${other.number}`);
    return observe(new Tab(other, this.tab.call), async (did) => did(`${this.done} ${why}`.trim()), {
      unwatched: true,
    });
  }

  private async awaitDownloads(): Promise<void> {
    const { running } = this.tab.session.downloads;
    if (!this.downloaded) return;
    await until(this.tab, DOWNLOAD_MS, () => running.size === 0);
    for (const [topic, { name }] of running)
      this.tab.client.notices.add(`Still downloading ${name}. A later reply will give its path.`, { topic });
  }

  private noteTraffic(unchanged: boolean): void {
    const { shared, client } = this.tab;
    const { failed, awaited } = shared.traffic.requests;
    for (const failure of failed.slice(0, 3)) client.notices.add(`Request failed: ${failure}`, { minor: true });
    const waiting = [...awaited.values()].find(
      (request) =>
        isCall(request) &&
        !request.unread &&
        (request.cause === 'action' || (unchanged && request.cause === 'unknown')),
    );
    if (waiting)
      client.notices.add(`No whole answer yet to ${shorten(endpointOf(waiting), 120)}: use nav_wait for its effect.`);
    if (shared.traffic.fileChoosers > this.before.choosers)
      client.notices.add('That asks for a file: use interact_upload on the same target.', { topic: 'chooser' });
  }

  /** What is true of an action that changed nothing in a snapshot. */
  private unchanged(all: Changes[], watched: World[]): string {
    const [written] = this.tab.shared.traffic.requests.written;
    if (written) return `(the page sent ${shorten(written, 140)}, and shows no change)`;
    if (all.some(({ submitted }) => submitted)) return '(the form was submitted, and the page shows no change yet)';
    if (all.some(({ blind }) => blind)) return '(no text changed; only extract_screenshot can tell if the canvas did)';
    const frames = watched[0]?.family().length ?? 0;
    return frames > all.length
      ? '(no change outside the frames, of which only some were watched)'
      : '(no visible change)';
  }

  async reply(worlds: World[]): Promise<Result> {
    const { tab, options } = this;
    const { shared } = tab;
    const { changes, working } = await settle(tab, worlds);
    await promptsOf(shared).calls.noted();
    const popup = await this.popup();
    await this.awaitDownloads();
    await shared.log.mapped();
    const refused = shared.blocked ?? shared.traffic.failure;
    if (refused) {
      tab.client.notices.drop('navigation');
      throw new SzkrabokError(
        shared.blocked ? 'denied' : 'navigation_failed',
        `${this.done ? `${this.done} But ` : ''}${refused}`,
      );
    }
    if (popup) return this.moveTo(popup, `It opened tab ${popup.number}, which is now your tab.`);
    if (shared.traffic.navigation)
      return this.short(`The tab is still waiting for ${shorten(shared.traffic.navigation, 200)}. Use nav_wait.`);
    const all = [...(changes?.values() ?? [])];
    this.noteTraffic(all.length > 0 && all.every(({ none }) => none));
    tab.refuseIfUnusable();
    for (const [world, { refused: fields }] of changes ?? []) {
      if (fields.length === 0) continue;
      const reasons = await tab.client.refs.fill(world, fields.slice(0, 10).join('\n'));
      throw new SzkrabokError('form_invalid', `${this.done} But the browser did not send the form:\n${reasons}`);
    }
    await assertEffect(tab, worlds, this.before.url);
    const moved = tab.page.url() !== this.before.url;
    const { notices } = tab.client;
    notices.drop('navigation');
    if (working && !notices.tellsOfEffect(this.before.notices))
      notices.add('The page shows that it is still at work: use nav_wait.', { topic: 'working' });
    const quiet = this.downloaded || moved || options.checked || notices.tellsOfEffect(this.before.notices);
    const result = await difference(tab, {
      changes: options.whole ? undefined : changes,
      lead: this.done,
      moved,
      empty: quiet ? undefined : this.unchanged(all, worlds),
    });
    return isStep(tab.call) ? { ...result, brief: briefOf(result, this.done) } : result;
  }

  /** An action whose effect keeps the page from answering has still happened. */
  async interrupted(error: unknown, performed: boolean): Promise<Result> {
    const { shared, page, call } = this.tab;
    if (shared.dialog && (this.done || this.options.unwatched)) {
      this.tab.client.notices.drop('navigation');
      return this.short(shared.dialog.describe());
    }
    if (this.done && (hasCode(error, 'tab_closed') || isClosedError(error)) && this.tab.session.isOpen) {
      await until(this.tab, 500, () => page.isClosed());
      const seat = await call.seat();
      if (page.isClosed()) seat.leaveClosedTab();
      if (page.isClosed())
        return seat.current
          ? this.moveTo(seat.current, 'The tab closed, so you are back in the one that opened it.')
          : this.short('The tab closed.');
    }
    if (performed && hasCode(error, 'hung', 'crashed', 'loading')) {
      throw new SzkrabokError(explainError(error).code, `${this.done ? `${this.done} Then: ` : ''}${reasonOf(error)}`);
    }
    // A browser that dies fails its loads first, as if their sites had.
    const lostSomething = hasCode(error, 'navigation_failed', 'tab_closed') || isClosedError(error);
    if (lostSomething && (await this.tab.session.hasEnded())) {
      const message = 'The browser ended during this call. The next call opens it again, with its logins.';
      throw new SzkrabokError('tab_closed', `${this.done} ${message}`.trim(), { cause: error });
    }
    throw error;
  }
}

export async function observe(tab: Tab, action: Action, options: Observation = {}): Promise<Result> {
  const { shared } = tab;
  const observer = new Observer(tab, options);
  let performed = false;
  let worlds: World[] = [];
  try {
    const watching = options.unwatched ? [] : shared.world().then((main) => startWatching(main, ACTION_WATCH));
    [, worlds] = await Promise.all([shared.beginAction(), watching]);
    shared.traffic.begin();
    await action((what) => (observer.done = tab.call.facts.did = what));
    performed = true;
    shared.traffic.requests.inputEnded();
    return await observer.reply(worlds);
  } catch (error) {
    return await observer.interrupted(error, performed);
  } finally {
    shared.traffic.requests.end();
    stopWatching(worlds, ACTION_WATCH, !isStep(tab.call));
    shared.endAction();
  }
}
