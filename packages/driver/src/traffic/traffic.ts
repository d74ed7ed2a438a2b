import type { CDPSession, Page } from 'playwright-core';
import { BUDGETS } from '../base/budgets.ts';
import { logFailure } from '../base/errors.ts';
import type { NoticeOptions } from '../base/notices.ts';
import { loadFailure } from './load-failure.ts';
import { isDeliberate, Requests } from './requests.ts';
import { describeWrite, Writes } from './writes.ts';

interface TrafficTab {
  readonly page: Page;
  readonly targetId: string | undefined;
  notify(text: string, options?: NoticeOptions): void;
}

/** Where a tab is going, and what it opens. */
export class Traffic {
  readonly writes = new Writes((write) =>
    this.tab.notify(`A write of your earlier action has failed since: ${describeWrite(write)}`, { leads: true }),
  );
  readonly requests = new Requests(this.writes);
  /** Until when a timer that the latest input set may start something. */
  timersDueAt = 0;
  /** The address that the main frame is on its way to. */
  navigation: string | undefined;
  /** The address that the latest document was asked for at, before any redirect. */
  askedFor = '';
  /** When it set out for there. */
  leftAt = 0;
  /** The HTTP status of the latest document, or why it could not be loaded. */
  status: number | undefined;
  failure: string | undefined;
  /** Why the policy stopped the latest navigation. */
  blocked: string | undefined;
  /** Why it stopped a popup, since the latest action began. */
  blockedPopup: string | undefined;
  /** Whether the tab has got a new document since then. */
  hasLoaded = false;
  popups = 0;
  /** The addresses that a link or a form has asked to have opened in a new tab, since the latest action began. */
  readonly sentToNewTab = new Set<string>();
  fileChoosers = 0;
  private document: { requestId: string; url: string } | undefined;
  private leaving = false;

  constructor(private readonly tab: TrafficTab) {
    tab.page.on('framenavigated', (frame) => {
      if (!frame.parentFrame() || this.requests.awaited.size === 0) return;
      const parsed = frame.waitForLoadState('domcontentloaded', { timeout: BUDGETS.frameReading });
      parsed.then(() => this.requests.frameLoaded(frame.url()), logFailure);
    });
  }

  /** Playwright tells of a navigation only once it has a request, which is too late to know that a click caused one. */
  follow(cdp: CDPSession): void {
    const isMain = (frameId?: string): boolean => frameId === this.tab.targetId;
    const leave = (url: string): void => {
      [this.navigation, this.status] = [url, undefined];
      // Chromium tries a page that failed again after a second, and it has still failed until that try is answered.
      if (url !== this.document?.url) this.failure = undefined;
      this.leftAt = this.requests.lastActive = performance.now();
    };
    cdp.on('Page.frameRequestedNavigation', ({ frameId, url, disposition }) => {
      if (disposition.startsWith('new')) this.sentToNewTab.add(url.replace(/#.*/s, ''));
      if (isMain(frameId) && disposition === 'currentTab' && /^(https?|file|about|blob):/.test(url)) leave(url);
    });
    cdp.on('Page.frameStartedNavigating', ({ frameId, url, navigationType }) => {
      if (isMain(frameId) && !/samedocument/i.test(navigationType)) leave(url);
    });
    cdp.on('Page.frameNavigated', ({ frame }) => {
      if (!isMain(frame.id)) return;
      this.navigation = undefined;
      this.hasLoaded = true;
      this.requests.forget();
    });
    const stay = ({ frameId }: { frameId: string }): void => void (isMain(frameId) && (this.navigation = undefined));
    cdp.on('Page.frameStoppedLoading', stay);
    cdp.on('Page.navigatedWithinDocument', stay);
    cdp.on('Page.downloadWillBegin', stay);
    cdp.on(
      'Page.javascriptDialogClosed',
      ({ result }) => void (!result && this.leaving && (this.navigation = undefined)),
    );
    cdp.on('Page.javascriptDialogOpening', ({ type }) => (this.leaving = type === 'beforeunload'));
    cdp.on('Page.windowOpen', () => this.popups++);
    cdp.on('Page.fileChooserOpened', () => this.fileChoosers++);

    cdp.on('Network.requestWillBeSent', ({ requestId, type, frameId, request: { url } }) => {
      if (type !== 'Document' || !isMain(frameId)) return;
      if (requestId !== this.document?.requestId) this.askedFor = url;
      this.document = { requestId, url };
      this.navigation &&= url;
    });
    cdp.on('Network.responseReceived', ({ requestId, response }) => {
      if (requestId === this.document?.requestId) [this.status, this.failure] = [response.status, undefined];
    });
    cdp.on('Network.loadingFailed', ({ requestId, errorText }) => {
      if (requestId === this.document?.requestId && !isDeliberate(errorText))
        this.failure = loadFailure(this.document.url, errorText);
    });
    this.requests.follow(cdp);
  }

  /** Whether something that the latest action began less than `ms` ago is still waiting for its server. */
  isUnderWay(ms: number): boolean {
    const now = performance.now();
    return [...this.requests.awaited.values()].some(
      ({ began, unread, cause }) => cause === 'action' && !unread && now - began < ms,
    );
  }

  /** Keeps the cause of a request that the driver cancels, which the browser reports only as aborted. */
  refused(url: string, cause: string): void {
    const { navigation } = this;
    if (navigation && URL.parse(navigation)?.origin === URL.parse(url)?.origin) this.failure = loadFailure(url, cause);
  }

  /** Whether this is the popup that the policy stopped. It shows up as a tab with no page, until it has been closed. */
  hasStopped(popup: Page): boolean {
    return this.blockedPopup !== undefined && /^(chrome-error:|$)/.test(popup.url());
  }

  begin(): void {
    this.failure = this.blocked = this.blockedPopup = undefined;
    this.hasLoaded = false;
    this.sentToNewTab.clear();
    this.timersDueAt = 0;
    this.requests.begin();
  }
}
