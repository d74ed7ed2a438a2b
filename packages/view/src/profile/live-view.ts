import {
  type Client,
  type Driver,
  type EndedCall,
  logFailure,
  reasonOf,
  type SharedBrowser,
  type SharedTab,
  takeOver,
} from '@szkrabok/driver';
import { nextPrompt } from '@szkrabok/prompts';
import { journalOf } from '@szkrabok/writes';
import { WatchedTab } from '../tab/watched-tab.ts';
import type { FeedEntry, OtherProfile, ProfileState, ShownQuestion, ShownTab, ToViewer } from '../wire/to-viewer.ts';
import { Approvals } from './approvals.ts';
import { shownAddress } from './browsing.ts';
import { ClientNames } from './client-names.ts';
import { entryOfCall, entryOfWrite } from './feed.ts';
import { Files } from './files.ts';
import { otherOpenProfiles } from './others.ts';
import { type Question, Questions } from './questions.ts';

/** Titles, and which client is in which tab, change with no event. */
const REFRESH_MS = 300;
const PROFILES_MS = 2_000;
const WRITES_SHOWN = 200;
/** How long a take-over outlasts its viewer's connection, so that reloading the view does not hand back. */
const RETURN_MS = 10_000;

export interface Observer {
  /** It stays the same when the view is reloaded or connects again. */
  readonly id: string;
  update(state: ProfileState): void;
  called(entries: FeedEntry[]): void;
  asked(question: Question): void;
  opened(tab: SharedTab): void;
  send(message: ToViewer): void;
  /** The tab that it shows. */
  readonly tab: SharedTab | undefined;
}

/** One profile as its viewers see it. It is idle while there are no viewers and no open questions. */
export class LiveView {
  readonly files: Files;
  readonly questions = new Questions((asked) => this.#onQuestion(asked));
  readonly approvals = new Approvals(() => {
    for (const observer of this.#observers) observer.send({ type: 'approvals', approvals: this.approvals.shown });
  });
  /** The viewer who has taken over. */
  holder: Observer | undefined;
  readonly #observers = new Set<Observer>();
  readonly #names = new ClientNames();
  readonly #tabs = new Map<SharedTab, WatchedTab>();
  readonly #followed = new WeakSet<SharedBrowser>();
  #handBack: (() => void) | undefined;
  #others: OtherProfile[] = [];
  #othersAt = -Infinity;
  #refreshing: Promise<unknown> = Promise.resolve();
  #isDue = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    readonly driver: Driver,
    readonly profile: string,
  ) {
    this.files = new Files(profile);
    driver.activity.on('call', (call) => {
      if (this.#observers.size === 0 || call.profile !== profile) return;
      for (const observer of this.#observers) observer.called([this.#entryOf(call)]);
    });
    journalOf(profile).on('entry', (entry) => {
      for (const observer of this.#observers) observer.called([entryOfWrite(entry)]);
    });
  }

  get browser(): SharedBrowser | undefined {
    return this.driver.browsers().find(({ profile }) => profile === this.profile);
  }

  get isWatched(): boolean {
    return this.#observers.size > 0;
  }

  get waitsForPerson(): boolean {
    return this.questions.open.length + this.approvals.shown.length > 0;
  }

  /** The calls since this process began. */
  get calls(): FeedEntry[] {
    return this.driver.activity.calls
      .filter(({ profile }) => profile === this.profile)
      .map((call) => this.#entryOf(call));
  }

  /** The calls, among the journal's latest writes. */
  get feed(): FeedEntry[] {
    return [...this.calls, ...this.#writes()].sort((a, b) => a.time - b.time);
  }

  #writes(): FeedEntry[] {
    try {
      return journalOf(this.profile).read(WRITES_SHOWN).map(entryOfWrite);
    } catch (error) {
      return [
        {
          id: 'journal',
          from: 'szkrabok',
          text: 'Could not read the journal',
          failure: reasonOf(error),
          time: Date.now(),
        },
      ];
    }
  }

  nameOf({ name, title }: Client): string {
    return this.#names.of(name, title);
  }

  #entryOf(call: EndedCall): FeedEntry {
    return entryOfCall(call, this.#names.of(call.client, call.title));
  }

  /** Keeps the observer up to date until the returned function is called. */
  observe(observer: Observer): () => void {
    this.#observers.add(observer);
    if (this.holder?.id === observer.id) this.holder = observer;
    this.refresh();
    return () => {
      this.#observers.delete(observer);
      if (this.holder === observer) setTimeout(() => this.handBack(observer), RETURN_MS).unref();
      this.refresh();
    };
  }

  takeOver(observer: Observer): void {
    const { browser } = this;
    if (!browser) return;
    this.holder = observer;
    this.#handBack ??= takeOver(this.driver, browser);
    this.refresh();
  }

  handBack(observer = this.holder): void {
    if (observer === this.holder) {
      this.#handBack?.();
      this.holder = this.#handBack = undefined;
    }
    this.refresh();
  }

  watched(tab: SharedTab): WatchedTab {
    const watched = this.#tabs.get(tab) ?? new WatchedTab(tab, (answer) => this.questions.answer(answer.id, answer));
    this.#tabs.set(tab, watched);
    return watched;
  }

  #onQuestion(asked: Question | undefined): void {
    if (asked) for (const observer of this.#observers) observer.asked(asked);
    if (asked && !asked.tab.browser.headless) asked.tab.page.bringToFront().catch(logFailure);
    this.refresh();
  }

  /** The policy on writes does not hold for what the person does in these tabs. */
  #markHandedOver(): void {
    const { holder, questions } = this;
    for (const tab of this.browser?.tabs() ?? []) {
      const isTaken = holder && (holder.tab === tab || tab.handedOver === 'taken');
      tab.handedOver = isTaken ? 'taken' : questions.open.some((each) => each.tab === tab) ? 'asked' : undefined;
    }
  }

  refresh(): void {
    this.#markHandedOver();
    if (this.#isDue) return;
    this.#isDue = true;
    this.#refreshing = this.#refreshing.then(() => this.#refresh()).catch(logFailure);
  }

  async #refresh(): Promise<void> {
    this.#isDue = false;
    clearTimeout(this.#timer);
    const isNeeded = this.#observers.size + this.questions.open.length + this.#tabs.size > 0;
    if (isNeeded) this.#timer = setTimeout(() => this.refresh(), REFRESH_MS).unref();
    const browser = this.browser ?? (isNeeded ? await this.driver.options.openedElsewhere?.(this.profile) : undefined);
    if (browser) await this.guard(browser);
    else if (this.holder) this.handBack();
    this.#keepScripts(browser);
    if (this.#observers.size === 0) return;
    const state = await this.#state(browser);
    if (browser === this.browser) for (const observer of this.#observers) observer.update(state);
  }

  /** Blocks the profile's own pages from loading the view. Must run before anyone is given the address. */
  async guard(browser: SharedBrowser): Promise<void> {
    if (!this.#followed.has(browser)) {
      this.#followed.add(browser);
      void browser.closed.then(() => this.#onClosed(browser));
      browser.onTab((tab) => {
        tab.page.once('close', () => this.refresh());
        tab.cdp().then(() => this.#onOpened(tab), logFailure);
      });
    }
    await browser.gate.blockViews();
  }

  /** Tells the viewers at once, because the keeper may end with the browser. */
  #onClosed(browser: SharedBrowser): void {
    this.questions.closeIn(browser);
    if (!this.browser) for (const observer of this.#observers) observer.update(closedState(this.profile, this.#others));
    this.files.dropUploads();
    this.refresh();
  }

  #onOpened(tab: SharedTab): void {
    for (const observer of this.#observers) observer.opened(tab);
    this.refresh();
  }

  /** A question shows in the tab where it was asked and in that tab's popups, or in every tab once that tab has closed. */
  #keepScripts(browser: SharedBrowser | undefined): void {
    const asked = this.questions.open;
    if (asked.length > 0) for (const tab of browser?.tabs() ?? []) this.watched(tab);
    for (const [tab, watched] of this.#tabs) {
      const isThere = tab.browser === browser && !tab.page.isClosed();
      const question = asked.find((each) => [tab, tab.opener].includes(each.tab) || each.tab.page.isClosed());
      const hasWindow = !tab.browser.headless || tab.browser.remote;
      watched.script.showQuestion(question && hasWindow ? this.#shown(question) : undefined);
      if (isThere && (asked.length > 0 || watched.isWatched)) continue;
      this.#tabs.delete(tab);
      watched.script.close().catch(logFailure);
    }
  }

  #shown({ id, text, client, tab }: Question): ShownQuestion {
    return { id, text, from: this.nameOf(client), tab: tab.targetId };
  }

  async #tabsOf(browser: SharedBrowser): Promise<ShownTab[]> {
    const { targetInfos } = await browser.cdp.send('Target.getTargets');
    const clients = this.driver.clientsIn(this.profile);
    return browser.tabs().flatMap((tab) => {
      const target = targetInfos.find(({ targetId }) => targetId === tab.targetId);
      if (!target) return [];
      const { targetId: id, title, url } = target;
      return {
        title: browser.masker.text(title, { held: tab.passwords }),
        url: shownAddress(tab, url),
        id,
        drivers: clients.filter((each) => each.currentTab(browser) === tab).map((client) => this.nameOf(client)),
        waits:
          nextPrompt(tab) !== undefined ||
          this.approvals.waitsIn(tab) ||
          this.questions.open.some((each) => each.tab === tab),
        loading: tab.traffic.navigation !== undefined,
        crashed: tab.crashed,
      };
    });
  }

  /** Not awaited, since another profile's keeper may be slow to answer. */
  #lookAtOthers(): void {
    if (performance.now() - this.#othersAt < PROFILES_MS) return;
    this.#othersAt = performance.now();
    otherOpenProfiles(this.profile).then((others) => ((this.#others = others), this.refresh()), logFailure);
  }

  async #state(browser: SharedBrowser | undefined): Promise<ProfileState> {
    this.#lookAtOthers();
    return {
      ...closedState(this.profile, this.#others),
      ...(browser && { open: true, tabs: await this.#tabsOf(browser) }),
      questions: this.questions.open.map((question) => this.#shown(question)),
      downloads: await this.files.downloads(),
      downloading: [...(browser?.downloads.running.values() ?? [])].map(({ name, bytes, total }) => ({
        name,
        bytes,
        total,
      })),
      viewers: this.#observers.size,
      held: this.driver.holds.waitingIn(this.profile),
    };
  }
}

export const closedState = (profile: string, others: OtherProfile[]): ProfileState => ({
  ...{ profile, others, open: false, viewers: 1, held: 0 },
  ...{ tabs: [], questions: [], downloads: [], downloading: [] },
});
