/** Runs an action and replies with what it changed. */
import { setTimeout as sleep } from 'node:timers/promises';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { shorten } from '../calls/cap.ts';
import { explainError, hasCode, isClosedError, reasonOf, unlessGone } from '../calls/errors.ts';
import type { Result } from '../operation/define.ts';
import type { Changes } from '../page/watch.ts';
import { paged } from '../snapshot/pager.ts';
import { Reader } from '../snapshot/reader.ts';
import { pageHeading, snapshot } from '../snapshot/snapshot.ts';
import { isCall } from '../tab/requests.ts';
import { describeDialog, type SharedTab } from '../tab/shared-tab.ts';
import { Tab } from '../tab/tab.ts';
import type { World } from '../world/world.ts';
import { settle, startWatching } from './settle.ts';

const POPUP_MS = 5_000;
const DOWNLOAD_MS = 2_000;
const REMOVED_SHOWN = 5;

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

async function* changedLines(tab: Tab, changes: Map<World, Changes>): AsyncGenerator<string> {
  const reader = new Reader(tab);
  const removed = [...changes.values()].flatMap((each) => each.removed);
  for (const line of removed.slice(0, REMOVED_SHOWN)) yield `- ${line}`;
  if (removed.length > REMOVED_SHOWN) yield `- (and ${removed.length - REMOVED_SHOWN} more lines)`;
  for (const [world, { added }] of changes)
    for await (const line of reader.expand(world, added, reader.screen)) yield `+ ${line}`;
}

class Observer {
  private readonly tab: Tab;
  private readonly options: Observation;
  private readonly before: { url: string; tabs: SharedTab[]; popups: number; choosers: number; downloads: number };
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
    };
  }

  private short(text: string): Result {
    const { page, shared } = this.tab;
    const dialog = shared.dialog && { dialog: { type: shared.dialog.type(), message: shared.dialog.message() } };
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
    this.tab.session.front = seat.choose(other);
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

  private noteTraffic(): void {
    const { shared, client } = this.tab;
    const { failed, awaited } = shared.traffic.requests;
    for (const failure of failed.slice(0, 3)) client.notices.add(`Request failed: ${failure}`, { minor: true });
    const waiting = [...awaited.values()].find((request) => isCall(request) && !request.unread);
    if (waiting)
      client.notices.add(
        `No whole answer yet to ${waiting.method} ${shorten(waiting.url, 120)}: use nav_wait for its effect.`,
      );
    if (shared.traffic.fileChoosers > this.before.choosers)
      client.notices.add('That asks for a file: use interact_upload on the same target.', { topic: 'chooser' });
  }

  async reply(worlds: World[]): Promise<Result> {
    const { tab, options } = this;
    const { shared } = tab;
    const { changes } = await settle(tab, worlds);
    const popup = await this.popup();
    await this.awaitDownloads();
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
    this.noteTraffic();
    tab.refuseIfUnusable();
    for (const [world, { refused: fields }] of changes ?? []) {
      if (fields.length === 0) continue;
      const reasons = await tab.client.refs.fill(world, fields.slice(0, 10).join('\n'));
      throw new SzkrabokError('form_invalid', `${this.done} But the browser did not send the form:\n${reasons}`);
    }
    const all = [...(changes?.values() ?? [])];
    const moved = tab.page.url() !== this.before.url;
    tab.client.notices.drop('navigation');
    if (
      !changes ||
      options.whole ||
      all.some(({ newScreen }) => newScreen) ||
      (moved && all.some(({ removed }) => removed.length > REMOVED_SHOWN))
    ) {
      return snapshot(tab, { lead: this.done });
    }
    const heading = [this.done, ...(moved ? [(await pageHeading(tab)).line] : [])].filter(Boolean);
    const quiet = this.downloaded || moved || options.checked;
    return paged(tab.client, changedLines(tab, changes), {
      heading,
      empty: quiet ? undefined : '(no visible change)',
      data: (lines) => ({ url: tab.page.url(), changes: lines }),
    });
  }

  /** An action whose effect keeps the page from answering has still happened. */
  async interrupted(error: unknown, performed: boolean): Promise<Result> {
    const { shared, page, call } = this.tab;
    if (shared.dialog && (this.done || this.options.unwatched)) {
      this.tab.client.notices.drop('navigation');
      return this.short(describeDialog(shared.dialog));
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
    throw error;
  }
}

export async function observe(tab: Tab, action: Action, options: Observation = {}): Promise<Result> {
  const { shared, session } = tab;
  const observer = new Observer(tab, options);
  const cdp = await shared.cdp();
  // The system's file chooser would open over the person's screen, where no agent can answer it.
  const intercept = (enabled: boolean): unknown =>
    cdp.send('Page.setInterceptFileChooserDialog', { enabled }).catch(unlessGone);
  let performed = false;
  try {
    intercept(true);
    const [worlds] = await Promise.all([
      options.unwatched ? [] : startWatching(tab),
      session.downloads.claim().catch(unlessGone),
    ]);
    shared.traffic.begin();
    await action((what) => (observer.done = what));
    performed = true;
    return await observer.reply(worlds);
  } catch (error) {
    return await observer.interrupted(error, performed);
  } finally {
    shared.traffic.requests.end();
    shared.stopWatching();
    intercept(false);
  }
}
