/** Runs an action and replies with what it changed. */
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { shorten } from '../base/cap.ts';
import {
  explainError,
  hasCode,
  ignoreBecause,
  isClosedError,
  OperationError,
  orWhen,
  reasonOf,
  StillLogging,
} from '../base/errors.ts';
import type { SharedTab } from '../browser/shared-tab.ts';
import type { Plan } from '../client/plan.ts';
import { Tab } from '../client/tab.ts';
import { startWatching, stopWatching } from '../document/watching.ts';
import type { World } from '../document/world.ts';
import { isItem, joinPhrases } from '../lines/line.ts';
import type { Result } from '../lines/result.ts';
import type { Changes } from '../page/changes/watch.ts';
import { ACTION_WATCH } from '../page/shared-names.ts';
import { difference } from '../screen/difference.ts';
import { dialogData } from '../tab/features.ts';
import { endpointOf, isCall } from '../traffic/requests.ts';
import { describeWrite, isAnswered, isFailed, withoutQuery } from '../traffic/writes.ts';
import { conclude, judgeAction } from './conclusion.ts';
import { isSubmit, noteBefore, noteSubmit } from './findings.ts';
import { settle } from './settle.ts';

class Observer {
  private readonly before: { url: string; tabs: SharedTab[] } & Record<
    'popups' | 'choosers' | 'downloads' | 'notices',
    number
  >;
  done = '';

  constructor(
    private readonly tab: Tab,
    private readonly plan: Plan,
  ) {
    const { traffic } = tab.shared;
    const { browser, page } = tab;
    this.before = {
      url: page.url(),
      tabs: browser.tabs(),
      popups: traffic.popups,
      choosers: traffic.fileChoosers,
      downloads: browser.downloads.count,
      notices: tab.client.notices.count,
    };
  }

  private short(text: string): Result {
    const { page, shared } = this.tab;
    const dialog = shared.dialog && { dialog: dialogData(shared.dialog) };
    return { text: [this.done, text].filter(Boolean).join('\n'), data: { url: page.url(), ...dialog } };
  }

  private get downloaded(): boolean {
    return this.tab.browser.downloads.count > this.before.downloads;
  }

  private async popup(): Promise<SharedTab | undefined> {
    const { shared, browser } = this.tab;
    const find = (): SharedTab | undefined =>
      browser
        .tabs()
        .find(
          (tab) =>
            !this.before.tabs.includes(tab) &&
            (tab.opener ?? shared) === shared &&
            !shared.traffic.hasStopped(tab.page) &&
            ![...browser.members].some((member) => member.owns(tab)),
        );
    if (shared.traffic.popups === this.before.popups) return undefined;
    await this.tab.until(
      shared.budgets.document,
      () => find() ?? shared.traffic.blocked ?? shared.traffic.blockedPopup ?? this.downloaded,
    );
    return this.downloaded ? undefined : find();
  }

  /** A form that is sent into a new tab is answered before that tab's requests can be followed. */
  private async notePostInto(popup: SharedTab): Promise<void> {
    const asking = popup.world().then((world) => world.call('about'));
    const { url, status } = (await asking.catch(ignoreBecause('the tab may have closed itself'))) ?? {};
    if (!url || !status) return;
    const write = { method: 'POST', url: withoutQuery(url), status, aside: undefined, isDocument: true };
    this.tab.shared.traffic.writes.began('popup', { write, cdp: await popup.cdp() });
  }

  /** A person would be looking at the new tab now, so the client is too. */
  private async moveTo(other: SharedTab, why: string): Promise<Result> {
    const member = await this.tab.call.member();
    member.choose(other);
    member.browser.front.note();
    member.notices.drop(`popup ${other.number}`);
    const tab = new Tab(other, this.tab.call);
    tab.step = tab.client.history?.begin(other, { kind: 'wait' });
    return observe(tab, { run: async (did) => did(`${this.done} ${why}`.trim()), unwatched: true, passive: true });
  }

  private async awaitDownloads(wasAsked: boolean): Promise<void> {
    const { running } = this.tab.browser.downloads;
    if (wasAsked && !this.downloaded)
      this.tab.client.notices.add('That asks for a download, which has not begun yet. A later reply will tell of it.');
    if (!this.downloaded) return;
    await this.tab.until(this.tab.budgets.download, () => running.size === 0);
    for (const [topic, { name }] of running)
      this.tab.client.notices.add(`Still downloading ${name}. A later reply will give its path.`, { topic });
  }

  private noteTraffic(unchanged: boolean): void {
    const { shared, client } = this.tab;
    const { failed, awaited } = shared.traffic.requests;
    const aside = shared.traffic.writes.all.filter((write) => (write.aside || this.plan.passive) && isFailed(write));
    for (const failure of [...failed, ...aside.map(describeWrite)].slice(0, 3))
      client.notices.add(`Request failed: ${failure}`, { minor: true });
    const waiting = [...awaited.values()].find(
      (request) =>
        isCall(request) &&
        !request.unread &&
        !request.isWrite &&
        (request.cause === 'action' || (unchanged && request.cause === 'unknown')),
    );
    if (waiting)
      client.notices.add(`No whole answer yet to ${shorten(endpointOf(waiting), 120)}: use nav_wait for its effect.`);
    if (shared.traffic.fileChoosers > this.before.choosers)
      client.notices.add('That asks for a file: use interact_upload on the same target.', { topic: 'chooser' });
  }

  /** What is true of an action that changed nothing in a snapshot. */
  private unchanged(all: Changes[], watched: World[]): string {
    const written = this.tab.shared.traffic.writes.all.find(isAnswered);
    if (written) return `(the page sent ${describeWrite(written)}, and shows no change)`;
    if (all.some(({ submitted }) => submitted)) return '(the form was submitted, and the page shows no change yet)';
    if (all.some(({ blind }) => blind)) return '(no text changed; only extract_screenshot can tell if the canvas did)';
    const frames = watched[0]?.family().length ?? 0;
    return frames > all.length
      ? '(no change outside the frames, of which only some were watched)'
      : '(no visible change)';
  }

  /** The reply to an action whose page cannot be asked. Its writes may have been refused all the same. */
  private async unseen(reply: () => Result | Promise<Result>): Promise<Result> {
    const judged = await judgeAction(this.tab, this.plan, { did: this.done, hasEffect: true, canAsk: false });
    this.done = judged.lead;
    return conclude(judged, await reply());
  }

  async reply(worlds: World[]): Promise<Result> {
    const { tab, plan } = this;
    const { shared } = tab;
    const { changes, working, askedForDownload } = await settle(tab, worlds, {
      ignoresTimers: plan.isInstant,
      hasDownloaded: () => this.downloaded,
    });
    const popup = await this.popup();
    await this.awaitDownloads(askedForDownload);
    await shared.noted();
    // An action that loaded a page has worked, whatever that page went on to open. A notice tells of the popup.
    const blocked = shared.traffic.blocked ?? (shared.traffic.hasLoaded ? undefined : shared.traffic.blockedPopup);
    const refused = blocked ?? shared.traffic.failure;
    if (refused) {
      tab.client.notices.drop('navigation');
      throw new SzkrabokError(
        blocked ? 'denied' : 'navigation_failed',
        `${this.done ? `${this.done} But ` : ''}${refused}`,
      );
    }
    if (popup) {
      if ([...(changes?.values() ?? [])].some(({ posted }) => posted)) await this.notePostInto(popup);
      return this.unseen(() => this.moveTo(popup, `It opened tab ${popup.number}, which is now your tab.`));
    }
    const { navigation } = shared.traffic;
    if (navigation)
      return this.unseen(() => this.short(`The tab is still waiting for ${shorten(navigation, 200)}. Use nav_wait.`));
    const all = [...(changes?.values() ?? [])];
    this.noteTraffic(all.length > 0 && all.every(({ none }) => none));
    tab.refuseIfUnusable();
    for (const [world, { refused: fields }] of changes ?? []) {
      if (fields.length === 0) continue;
      const reasons = await tab.client.refs.write(world, joinPhrases(fields.slice(0, 10), '\n'));
      const invalid = fields.flatMap((field) => field.find(isItem)?.name ?? []);
      throw new OperationError('form_invalid', `${this.done} But the browser did not send the form:\n${reasons}`, {
        invalid,
      });
    }
    if (tab.step) await tab.client.history?.findEffects(tab.step, shared, worlds);
    const moved = tab.page.url() !== this.before.url;
    const { notices } = tab.client;
    notices.drop('navigation');
    if (working && !tab.call.facts.denial && !notices.tellsOfEffect(this.before.notices))
      notices.add('The page shows that it is still at work: use nav_wait.', { topic: 'working' });
    const quiet = this.downloaded || moved || plan.checked || notices.tellsOfEffect(this.before.notices);
    const isSeen = ({ none, looks, added, movedCaret }: Changes): boolean =>
      !none || looks.length + added.length > 0 || (movedCaret && !plan.check);
    const hasEffect = quiet || !changes || all.some(isSeen);
    const judged = await judgeAction(tab, plan, { did: this.done, hasEffect, canAsk: true });
    const doubt = judged.didNothing ? 'Unconfirmed ' : '';
    const reply = await difference(tab, {
      changes: plan.whole ? undefined : changes,
      lead: judged.lead,
      moved,
      empty: quiet || judged.error ? undefined : doubt + this.unchanged(all, worlds),
    });
    return conclude(judged, reply);
  }

  /** An action whose effect keeps the page from answering has still happened. */
  async interrupted(error: unknown, performed: boolean): Promise<Result> {
    const { shared, page, call } = this.tab;
    if (shared.dialog && (this.done || this.plan.unwatched)) {
      this.tab.client.notices.drop('navigation');
      const text = shared.dialog.describe();
      return this.unseen(() => this.short(text));
    }
    if (this.done && (hasCode(error, 'tab_closed') || isClosedError(error)) && this.tab.browser.isOpen) {
      await this.tab.until(this.tab.budgets.frameAnswer, () => page.isClosed());
      const member = await call.member();
      if (page.isClosed()) {
        member.leaveClosedTab();
        if (!member.current) return this.short('The tab closed.');
        return this.moveTo(member.current, 'The tab closed, so you are back in the one that opened it.');
      }
    }
    if (error instanceof StillLogging && (performed || (this.done && this.plan.isOneInput)))
      return this.short(`Unconfirmed: ${error.message}`);
    if (performed && hasCode(error, 'hung', 'crashed', 'loading')) {
      throw new SzkrabokError(explainError(error).code, `${this.done ? `${this.done} Then: ` : ''}${reasonOf(error)}`);
    }
    if (this.done && hasCode(error, 'hung'))
      throw new SzkrabokError('hung', `${reasonOf(error)} The input may have taken effect: look before you repeat it.`);
    // A browser that dies fails its loads first, as if the sites were down.
    const lostSomething = hasCode(error, 'navigation_failed', 'tab_closed') || isClosedError(error);
    if (lostSomething && (await this.tab.browser.hasEnded())) {
      const message = 'The browser ended during this call. The next call opens it again, with its logins.';
      throw new SzkrabokError('tab_closed', `${this.done} ${message}`.trim(), { cause: error });
    }
    throw error;
  }
}

export async function observe(tab: Tab, plan: Plan): Promise<Result> {
  const { shared } = tab;
  const observer = new Observer(tab, plan);
  let performed = false;
  let worlds: World[] = [];
  try {
    const watch = async (main: World): Promise<World[]> => {
      const [watched] = await Promise.all([
        startWatching(main, ACTION_WATCH, tab.call.options.inProgram),
        plan.passive || noteBefore(tab, main, plan.on),
      ]);
      if (plan.submits) noteSubmit(tab, plan.submits);
      return watched;
    };
    const watching = plan.unwatched ? Promise.resolve([]) : shared.world().then(watch);
    const optional = (): Promise<World[]> => watching.catch(orWhen<World[]>([], 'document_gone', 'loading', 'hung'));
    [, worlds] = await Promise.all([shared.beginAction(), plan.evenUnwatched ? optional() : watching]);
    shared.traffic.begin();
    tab.call.facts.input = plan.passive ? {} : { at: performance.now(), isSubmit: plan.submitsLater ?? isSubmit(tab) };
    await plan.run((what) => (observer.done = tab.call.facts.did = what));
    performed = true;
    shared.traffic.requests.inputEnded();
    return await observer.reply(worlds);
  } catch (error) {
    return await observer.interrupted(error, performed);
  } finally {
    shared.traffic.requests.end();
    stopWatching(worlds, ACTION_WATCH, !tab.call.options.batched);
    shared.endAction();
  }
}
