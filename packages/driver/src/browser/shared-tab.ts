import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { CDPSession, Frame, Page } from 'playwright-core';
import { type Budgets, BUDGETS } from '../base/budgets.ts';
import { shorten } from '../base/cap.ts';
import { Clock } from '../base/clock.ts';
import { hasCode, ignoreBecause, logFailure, StillLogging, unlessGone } from '../base/errors.ts';
import type { NoticeOptions } from '../base/notices.ts';
import { LATE, untilAborted, within } from '../base/waiting.ts';
import type { DocumentHost } from '../document/host.ts';
import { World } from '../document/world.ts';
import type { Masker } from '../guards/masker.ts';
import type { Policy } from '../guards/origins.ts';
import { evaluate, type Evaluated, type EvaluateOptions } from '../tab/evaluate.ts';
import { type Dialog, dialogData, type Dialogs, type Emulated, type TabFeature } from '../tab/features.ts';
import type { OpenTab, TabUser } from '../tab/open-tab.ts';
import { ShownPdfs } from '../tab/shown-pdfs.ts';
import type { TabSummary } from '../tab/tab-list.ts';
import type { TabSecrets } from '../tab/tab-secrets.ts';
import { Traffic } from '../traffic/traffic.ts';
import type { SharedBrowser } from './shared-browser.ts';

/** What every tab of a browser is made with. */
export interface TabParts {
  walker: string;
  follow(tab: SharedTab): TabFeature[];
}

/** A page, as all the clients in this process share it. */
export class SharedTab implements OpenTab, DocumentHost {
  readonly traffic: Traffic;
  readonly masker: Masker;
  readonly walker: string;
  readonly secrets: TabSecrets;
  readonly pdfs = new ShownPdfs(this, (name, bytes) => this.browser.downloads.add(name, bytes));
  crashed = false;
  targetId: string | undefined;
  lastUsed = 0;
  opener: SharedTab | undefined;
  /** The client that last chose this tab, even if it has left since. The person's own tabs have none. */
  user: TabUser | undefined;
  /** The client that opened this tab, or claimed it while it was blank. */
  openedBy: TabUser | undefined;
  /** Who has done more here than read. The person is noticed only once a client has acted in the tab. */
  readonly actors = new Set<TabUser | 'person'>();
  /** The person has `taken` the tab over in the live view, or has been `asked` to do something in it. */
  handedOver: 'taken' | 'asked' | undefined;
  /** The latest input here was the person's, and no client has acted since. */
  isUsedByPerson = false;
  /** It stands still while a write of this tab is held, which may keep the page from answering. */
  readonly clock = new Clock();
  /** How many actions of clients are under way. */
  actions = 0;
  /** A client's Playwright code is running, whose input looks like the person's. */
  isRunningCode = false;
  dialogs: Dialogs | undefined;
  emulated: Emulated | undefined;
  private readonly features: TabFeature[];
  private protocol: Promise<CDPSession> | undefined;
  private readonly frameSessions = new WeakMap<Frame, CDPSession>();
  private main: World | undefined;
  private starting: Promise<World> | undefined;
  private turn: Promise<unknown> = Promise.resolve();
  private readonly interrupts = new Set<(why: SzkrabokError) => void>();

  constructor(
    readonly browser: SharedBrowser,
    readonly page: Page,
    { walker, follow }: TabParts,
  ) {
    this.traffic = new Traffic(this);
    this.masker = browser.masker;
    this.walker = walker;
    this.secrets = browser.secrets.of(page);
    this.features = follow(this);
    page.on('crash', () => {
      this.crashed = true;
      this.main?.lose();
      this.interruptAll(crashed());
    });
    page.on('close', () => this.interruptAll(tabClosed()));
    page.on('framenavigated', (frame) => {
      if (frame !== page.mainFrame()) return;
      this.lastUsed = performance.now();
      this.notify(`The tab went to ${frame.url()}`, { topic: 'navigation' });
    });
    // Only a session that was there before a page hung can stop its script.
    this.cdp().catch(logFailure);
  }

  get policy(): Policy | undefined {
    return this.user?.policy;
  }

  /** Whether what the tab sends is the person's doing. Their input alone does not show that, as it may save what an agent typed. */
  get isPersons(): boolean {
    const { user } = this;
    const isLeft =
      this.handedOver === 'asked' ||
      (user !== undefined && (user.isRecordingPerson || !this.browser.members.has(user)));
    return (
      this.handedOver === 'taken' ||
      (isLeft && this.isUsedByPerson) ||
      (this.opener?.isPersons === true && this.user === this.opener.user)
    );
  }

  get number(): number {
    return this.browser.tabs().indexOf(this) + 1;
  }

  /** The prompt that has to be answered before anything else. */
  get dialog(): Dialog | undefined {
    return this.dialogs?.open.blocking;
  }

  get budgets(): Budgets {
    return this.emulated?.budgets ?? BUDGETS;
  }

  /** The documents that have a walker. */
  get worlds(): World[] {
    return (this.main?.family() ?? []).filter((world) => !world.gone);
  }

  /** What its password fields held when they were last looked at. */
  get passwords(): string[] {
    return this.worlds.flatMap((world) => world.passwords);
  }

  get isBlank(): boolean {
    return /^(about:blank|chrome:\/\/(newtab|new-tab-page)\/?)$/.test(this.page.url());
  }

  notify(text: string, options?: NoticeOptions): void {
    for (const member of this.browser.members) if (member.current === this) member.notices.add(text, options);
  }

  cdp(): Promise<CDPSession> {
    return (this.protocol ??= this.attach());
  }

  private async attach(): Promise<CDPSession> {
    const cdp = await this.page.context().newCDPSession(this.page);
    this.targetId = (await cdp.send('Target.getTargetInfo')).targetInfo.targetId;
    cdp.on('Page.frameNavigated', ({ frame }) =>
      this.main
        ?.family()
        .find((world) => world.frameId === frame.id)
        ?.lose(),
    );
    for (const follower of [this.traffic, this.pdfs, ...this.features]) follower.follow(cdp);
    // Not awaited: a page with an open dialog answers only when that closes.
    cdp.send('Page.enable').catch(logFailure);
    return cdp;
  }

  /** A session for a frame in another process. */
  async sessionOf(frame: Frame): Promise<CDPSession> {
    this.frameSessions.get(frame)?.detach().catch(logFailure);
    const cdp = await this.answered(this.page.context().newCDPSession(frame));
    this.frameSessions.set(frame, cdp);
    this.traffic.requests.follow(cdp);
    for (const feature of this.features) feature.followFrame?.(cdp);
    return cdp;
  }

  /** The walker in the document that the tab shows now. */
  async world(): Promise<World> {
    for (let attempt = 1; !this.main || this.main.gone; attempt++) {
      try {
        this.starting ??= this.cdp().then((cdp) =>
          new World(this, this.page.mainFrame(), cdp, this.targetId ?? '').start(),
        );
        this.main = await this.starting;
      } catch (error) {
        if (!hasCode(error, 'document_gone') || attempt >= 5) throw error;
      } finally {
        this.starting = undefined;
      }
      if (this.page.isClosed()) throw tabClosed();
    }
    return this.main;
  }

  /** Readies the browser for a client's action, which lasts until `endAction`. */
  async beginAction(): Promise<void> {
    this.actions++;
    this.interceptFileChooser(true);
    await Promise.all([
      ...this.features.map((feature) => feature.beginAction?.()),
      this.browser.downloads.claim().catch(ignoreBecause('a remote browser may refuse')),
    ]);
  }

  endAction(): void {
    this.actions--;
    this.interceptFileChooser(false);
    for (const feature of this.features) feature.endAction?.();
  }

  async noted(): Promise<void> {
    await Promise.all(this.features.map((feature) => feature.noted?.()));
  }

  /** The system's file chooser would open over the person's screen, where no agent can answer it. */
  private interceptFileChooser(enabled: boolean): void {
    this.cdp()
      .then((cdp) => cdp.send('Page.setInterceptFileChooserDialog', { enabled }))
      .catch(logFailure);
  }

  /** The browser is asked for the title, since a hung page would not answer. */
  async title(): Promise<string> {
    const info = await this.cdp()
      .then((cdp) => cdp.send('Target.getTargetInfo'))
      .catch(unlessGone);
    return info?.targetInfo.title ?? '';
  }

  /** Lower for an older tab: the browser numbers history entries across all of them. */
  async creationOrder(): Promise<number> {
    const history = await this.cdp()
      .then((cdp) => cdp.send('Page.getNavigationHistory'))
      .catch(unlessGone);
    return history?.entries[0]?.id ?? Number.MAX_SAFE_INTEGER;
  }

  async summary(): Promise<TabSummary> {
    const { dialog } = this;
    const open = dialog && { dialog: dialogData(dialog) };
    const title = await this.title();
    return { number: this.number, id: this.targetId ?? '', url: this.page.url(), title, ...open };
  }

  /** Waits until the calls before it on this tab are done. The turn ends when it is disposed of, or the call is given up. */
  async takeTurn(signal: AbortSignal): Promise<Disposable> {
    if (this.clock.isStopped)
      throw new SzkrabokError(
        'loading',
        `Nothing was done: tab ${this.number} waits for the person to approve a write. Try later, or use another tab.`,
      );
    let end = (): void => undefined;
    const [before, mine] = [this.turn, untilAborted(signal, new Promise<void>((resolve) => (end = resolve)))];
    this.turn = Promise.allSettled([before, mine]).then(() => undefined);
    await untilAborted(signal, before);
    return { [Symbol.dispose]: end };
  }

  async inTurn<Value>(signal: AbortSignal, work: () => Promise<Value>): Promise<Value> {
    using turn = await this.takeTurn(signal);
    return await untilAborted(signal, work());
  }

  refuseIfDialog(): void {
    if (this.dialog) throw new SzkrabokError('dialog_open', this.dialog.describe());
  }

  interruptAll(why: SzkrabokError): void {
    for (const interrupt of this.interrupts) interrupt(why);
  }

  /** The page's answer; or an error as soon as it is clear that none is coming, because of a dialog, a crash or a hang. */
  async answered<Value>(work: Promise<Value>, ms = this.budgets.answer): Promise<Value> {
    let interrupt: (why: SzkrabokError) => void = () => undefined;
    const interrupted = new Promise<never>((_, reject) => (interrupt = reject));
    if (this.dialog) interrupt(new SzkrabokError('dialog_open', this.dialog.describe()));
    if (this.crashed) interrupt(crashed());
    this.interrupts.add(interrupt);
    try {
      // Boxed, since the work's own value may be LATE.
      const answering = Promise.race([interrupted, work.then((value) => ({ value }))]);
      let answer = await this.clock.within(ms, answering);
      if (answer === LATE && ms >= this.budgets.answer && !this.traffic.navigation)
        answer = await this.whileLogging(answering);
      if (answer === LATE) throw this.silence();
      return answer.value;
    } finally {
      this.interrupts.delete(interrupt);
    }
  }

  /** A page's answer comes after all that it has logged before, which may take long to read. Such a page does not hang. */
  private async whileLogging<Value>(answering: Promise<Value>): Promise<Value | typeof LATE> {
    const logs = (): Promise<boolean> =>
      this.page.waitForEvent('console', { timeout: this.budgets.alive }).then(
        () => true,
        () => false,
      );
    const end = this.clock.now() + this.budgets.stalled;
    for (;;) {
      const [answer, isLogging] = [within(this.budgets.alive, answering), logs()];
      if ((await answer) !== LATE || !(await isLogging)) return answer;
      if (this.clock.now() > end) throw new StillLogging();
    }
  }

  private silence(): SzkrabokError {
    const { navigation } = this.traffic;
    if (navigation)
      return new SzkrabokError(
        'loading',
        `The tab is still waiting for ${shorten(navigation, 200)}. Use nav_wait, or nav_goto to go elsewhere.`,
      );
    // Tabs that opened one another share a process, and a dialog in one stops them all.
    const asking = this.browser.tabs().find((tab) => tab.dialog);
    const next = asking
      ? `Tab ${asking.number} has a dialog open: answer that first.`
      : 'Try again if it is only busy; nav_goto gets out of it.';
    return new SzkrabokError('hung', `The page does not answer. ${next}`);
  }

  /** Chromium forgets a close that comes just as a new document does, so it is asked again. */
  async close(): Promise<void> {
    const closing = this.page.close();
    while ((await within(this.budgets.alive, closing)) === LATE && this.targetId)
      await this.browser.cdp.send('Target.closeTarget', { targetId: this.targetId }).catch(unlessGone);
    await closing;
  }

  /** Evaluates in the page's own world, under any CSP. Aborting stops an endless loop. */
  evaluate(code: string, options?: EvaluateOptions): Promise<Evaluated> {
    return evaluate(this, code, options);
  }

  /** Stops the script that the page is running. */
  async interrupt(): Promise<void> {
    const cdp = await this.cdp();
    // On an idle page the request would stay armed, and stop the next script instead.
    if ((await within(200, cdp.send('Runtime.evaluate', { expression: '0' }))) !== LATE || this.dialog) return;
    await within(this.budgets.optional, cdp.send('Runtime.terminateExecution'));
  }
}

const tabClosed = (): SzkrabokError => new SzkrabokError('tab_closed', 'The tab closed during this call.');

export const crashed = (): SzkrabokError =>
  new SzkrabokError('crashed', 'The page crashed. Use nav_goto to load it, or another, again.');
