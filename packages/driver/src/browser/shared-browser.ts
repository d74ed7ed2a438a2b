import { type ErrorCode, profilePaths, SzkrabokError } from '@szkrabok/runtime/admin';
import type { Opened } from '@szkrabok/runtime/owner';
import type { BrowserContext, CDPSession, Page } from 'playwright-core';
import { BUDGETS } from '../base/budgets.ts';
import { logFailure } from '../base/errors.ts';
import { LATE, within } from '../base/waiting.ts';
import { RequestGate } from '../gate/request-gate.ts';
import type { Masker } from '../guards/masker.ts';
import type { TabUser } from '../tab/open-tab.ts';
import type { SecretWatch } from '../tab/secret-watch.ts';
import { listTabs } from '../tab/tab-list.ts';
import { Downloads } from './downloads.ts';
import { FrontTabs } from './front-tabs.ts';
import { SharedTab, type TabParts } from './shared-tab.ts';
import { Uploads } from './uploads.ts';

const NOTICES_KEPT = 8;

/** A profile's browser, as this process holds it. */
export class SharedBrowser {
  readonly profile: string;
  readonly preset: string;
  readonly context: BrowserContext;
  readonly cdpEndpoint: string;
  readonly headless: boolean;
  readonly owner: boolean;
  readonly remote: boolean;
  readonly paths: ReturnType<typeof profilePaths>;
  readonly closed: Opened['closed'];
  /** The tabs that were brought back from a lost browser. */
  readonly reopened: NonNullable<Opened['reopened']>;

  /** Notices from while no client was in this browser. The next client to join gets them. */
  readonly untold: string[];
  readonly masker: Masker;
  readonly downloads: Downloads;
  readonly uploads = new Uploads();
  readonly gate: RequestGate;
  readonly members = new Set<TabUser>();
  readonly front = new FrontTabs(this);
  /** Settles when the work given to `delayCalls` has. */
  ready: Promise<unknown> = Promise.resolve();
  private readonly open = new Map<Page, SharedTab>();
  private readonly tabListeners = new Set<(tab: SharedTab) => void>();
  private unfinished: Promise<unknown> = Promise.resolve();
  private ended = false;

  static async start(launched: Opened, secrets: SecretWatch, parts: TabParts): Promise<SharedBrowser> {
    const browser = new SharedBrowser(launched, secrets, parts, await launched.browser.newBrowserCDPSession());
    if (browser.open.size > 1) await browser.orderByAge();
    return browser;
  }

  /** Playwright lists the tabs that it finds in any order, and a tab's number should be the same in every process. */
  private async orderByAge(): Promise<void> {
    const ages = await Promise.all(this.tabs().map(async (tab) => ({ tab, creationOrder: await tab.creationOrder() })));
    for (const { tab } of ages.sort((a, b) => a.creationOrder - b.creationOrder))
      if (this.open.delete(tab.page)) this.open.set(tab.page, tab);
  }

  private constructor(
    private readonly launched: Opened,
    readonly secrets: SecretWatch,
    private readonly parts: TabParts,
    readonly cdp: CDPSession,
  ) {
    this.profile = launched.profile;
    this.preset = launched.preset;
    this.context = launched.context;
    this.cdpEndpoint = launched.cdpEndpoint;
    this.headless = launched.headless;
    this.owner = launched.owner;
    this.remote = launched.remote;
    this.closed = launched.closed;
    this.reopened = launched.reopened ?? [];
    this.untold = [...launched.notices];
    this.paths = profilePaths(launched.profile);
    this.masker = secrets.masker;
    this.downloads = new Downloads(this);
    this.gate = new RequestGate(this, launched);
    void this.closed.then(() => (this.ended = true));
    this.context.on('page', (page) => this.tabOf(page));
    for (const page of this.context.pages()) this.tabOf(page);
  }

  get isOpen(): boolean {
    return !this.ended && this.launched.browser.isConnected();
  }

  /** Asks the browser itself, since `isOpen` learns of a crash a moment late. */
  async hasEnded(): Promise<boolean> {
    return within(BUDGETS.browser, this.cdp.send('Browser.getVersion')).then(
      () => !this.isOpen,
      () => true,
    );
  }

  tabs(): SharedTab[] {
    return [...this.open.values()];
  }

  private tabOf(page: Page): SharedTab {
    const known = this.open.get(page);
    if (known) return known;
    const tab = new SharedTab(this, page, this.parts);
    this.open.set(page, tab);
    this.uploads.follow(tab);
    this.gate.senders.follow(tab);
    page.on('close', () => this.open.delete(page));
    page
      .opener()
      .then(async (opener) => {
        tab.opener ??= opener ? this.open.get(opener) : undefined;
        tab.user ??= tab.opener?.user;
        if (!tab.opener?.actors.has('person')) tab.openedBy ??= tab.opener?.openedBy;
        if (!tab.opener?.traffic.hasStopped(page))
          tab.opener?.notify(`The page opened tab ${tab.number}: ${page.url()}`, { topic: `popup ${tab.number}` });
        await this.gate.restrict(tab);
      })
      .catch(logFailure);
    for (const listener of this.tabListeners) listener(tab);
    return tab;
  }

  /** Calls the listener with each tab, present and future, until the returned function is called. */
  onTab(listener: (tab: SharedTab) => void): () => void {
    this.tabListeners.add(listener);
    for (const tab of this.tabs()) listener(tab);
    return () => this.tabListeners.delete(listener);
  }

  async newTab(): Promise<SharedTab> {
    if (this.headless) return this.tabOf(await this.context.newPage().finally(() => this.front.note()));
    // A tab that opened in front would take the keyboard from a person who is typing.
    const { targetId } = await this.cdp.send('Target.createTarget', { url: 'about:blank', background: true });
    const tab = await this.tabWithTarget(targetId);
    // Otherwise a tab that is not in front draws no frames, and actions wait for those.
    await (await tab.cdp()).send('Emulation.setFocusEmulationEnabled', { enabled: true });
    this.front.note();
    return tab;
  }

  private async tabWithTarget(targetId: string): Promise<SharedTab> {
    let stop = (): void => undefined;
    const found = new Promise<SharedTab>((resolve) => {
      stop = this.onTab((tab) => void tab.cdp().then(() => tab.targetId === targetId && resolve(tab), logFailure));
    });
    const tab = await within(BUDGETS.longWork, found).finally(stop);
    if (tab === LATE) throw new SzkrabokError('timeout', 'The browser did not open a new tab. Try again.');
    return tab;
  }

  /** The tab with that number, or the one whose URL or title holds that text. */
  async findTab(wanted: string | number): Promise<SharedTab> {
    const tabs = this.tabs();
    const text = String(wanted).toLowerCase();
    const numbered = /^\d+$/.test(text) ? tabs[Number(text) - 1] : undefined;
    const known = numbered ?? tabs.find((tab) => tab.targetId === wanted);
    if (known) return known;
    const summaries = await Promise.all(tabs.map((tab) => tab.summary()));
    // A tab that has only just opened learns its id with its summary.
    const opened = tabs[summaries.findIndex(({ id }) => id !== '' && id === wanted)];
    if (opened) return opened;
    const having = (test: (field: string) => boolean): SharedTab[] =>
      tabs.filter((_, index) =>
        [summaries[index]?.url, summaries[index]?.title].some((field = '') => test(field.toLowerCase())),
      );
    const exact = having((field) => field === text);
    // A small number is a tab that is not there, whatever port or id happens to hold its digits.
    const found = exact.length > 0 || /^\d{1,2}$/.test(text) ? exact : having((field) => field.includes(text));
    if (found.length === 1 && found[0]) return found[0];
    const [code, problem]: [ErrorCode, string] =
      found.length === 0 ? ['not_found', 'No tab matches'] : ['ambiguous', `${found.length} tabs match`];
    throw new SzkrabokError(
      code,
      `${problem} ${JSON.stringify(wanted)}. Give one of these numbers:\n${listTabs(summaries)}`,
    );
  }

  /** Makes calls wait for this work, which must not reject. A hung tab may stall it, so they wait only so long. */
  delayCalls(work: Promise<unknown>): void {
    this.ready = Promise.all([this.ready, within(BUDGETS.browser, work)]).then(() => undefined);
  }

  /** Adds a notice to the start of each client's next reply. */
  notify(text: string): void {
    for (const member of this.members) member.notices.add(text, { leads: true });
    if (this.members.size === 0 && this.untold.length < NOTICES_KEPT) this.untold.push(text);
  }

  /** Writes the logins down now, where a kill of the browser would otherwise take the last second's changes. */
  async saveLogins(): Promise<void> {
    await this.launched.lease?.onSave();
  }

  /** Makes `close` wait for this work, which must not reject. */
  delayClose(work: Promise<unknown>): void {
    this.unfinished = Promise.all([this.unfinished, work]).then(() => undefined);
  }

  /** Closes the browser if it belongs to this process, and otherwise lets go of it. */
  async close(): Promise<void> {
    this.ended = true;
    await this.unfinished;
    await this.downloads.finish();
    await this.launched.close();
  }
}
