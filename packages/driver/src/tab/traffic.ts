import type { CDPSession, Request } from 'playwright-core';
import type { SharedTab } from './shared-tab.ts';

/** The kinds of request whose answer can change what a page says. */
const AWAITED_TYPES = new Set(['fetch', 'xhr', 'script', 'stylesheet', 'document']);
const HABITS_KEPT = 200;

const endpointOf = (request: Request): string => `${request.method()} ${request.url().split('?')[0]}`;

/** What a tab is loading, and which of that the current action caused. */
export class Traffic {
  /** The address that the main frame is on its way to. */
  navigation: string | undefined;
  /** How many times the main frame has got a new document. */
  documents = 0;
  /** The HTTP status of the latest document, or why it could not be loaded. */
  status: number | undefined;
  failure: string | undefined;
  popups = 0;
  fileChoosers = 0;
  /** The unanswered requests since begin(), with when each began. */
  readonly awaited = new Map<Request, number>();
  /** The requests since begin() that failed. */
  failed: string[] = [];
  /** When something awaited last began or ended. */
  lastActive = 0;
  private following = false;
  /** How often the page has asked each endpoint unprompted. What it polls says nothing about an action. */
  private readonly habits = new Map<string, number>();
  private readonly tab: SharedTab;

  constructor(tab: SharedTab) {
    this.tab = tab;
    const { page } = tab;
    const isMain = (request: Request): boolean =>
      request.isNavigationRequest() && !request.serviceWorker() && request.frame() === page.mainFrame();
    page.on('request', (request) => (isMain(request) ? (this.navigation &&= request.url()) : this.started(request)));
    page.on('response', (response) => {
      const request = response.request();
      if (isMain(request)) this.status = response.status();
      else if (response.status() >= 400) this.note(request, `HTTP ${response.status()}`);
      if (/event-stream/.test(response.headers()['content-type'] ?? '') && request.method() === 'GET')
        this.ended(request);
    });
    page.on('requestfinished', (request) => this.ended(request));
    page.on('requestfailed', (request) => {
      const reason = request.failure()?.errorText ?? 'failed';
      if (!/ERR_ABORTED|ERR_BLOCKED_BY_CLIENT/.test(reason)) {
        if (isMain(request)) this.failure = `${request.url()} could not be loaded: ${reason}`;
        else this.note(request, reason);
      }
      this.ended(request);
    });
  }

  /** Playwright tells of a navigation only once it has a request, which is too late to know that a click caused one. */
  follow(cdp: CDPSession): void {
    const isMain = (frameId: string): boolean => frameId === this.tab.targetId;
    const leave = (url: string): void => {
      [this.navigation, this.status, this.failure] = [url, undefined, undefined];
      this.lastActive = performance.now();
    };
    cdp.on('Page.frameRequestedNavigation', ({ frameId, url, disposition }) => {
      if (isMain(frameId) && disposition === 'currentTab' && /^(https?|file|about|blob):/.test(url)) leave(url);
    });
    cdp.on('Page.frameStartedNavigating', ({ frameId, url, navigationType }) => {
      if (isMain(frameId) && !/samedocument/i.test(navigationType)) leave(url);
    });
    cdp.on('Page.frameNavigated', ({ frame }) => {
      if (!isMain(frame.id)) return;
      this.navigation = undefined;
      this.documents++;
      this.awaited.clear();
      this.habits.clear();
      this.lastActive = performance.now();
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
  }

  private leaving = false;

  begin(): void {
    this.following = true;
    this.failed = [];
    this.failure = this.tab.blocked = undefined;
    this.lastActive = performance.now();
  }

  end(): void {
    this.following = false;
    this.awaited.clear();
  }

  private started(request: Request): void {
    if (!AWAITED_TYPES.has(request.resourceType())) return;
    const endpoint = endpointOf(request);
    const times = this.habits.get(endpoint) ?? 0;
    if (!this.following) {
      if (this.habits.size >= HABITS_KEPT) this.habits.clear();
      this.habits.set(endpoint, times + 1);
    } else if (times < 3) {
      this.awaited.set(request, (this.lastActive = performance.now()));
    }
  }

  private ended(request: Request): void {
    if (this.awaited.delete(request)) this.lastActive = performance.now();
  }

  private note(request: Request, reason: string): void {
    if (this.awaited.has(request) && /fetch|xhr/.test(request.resourceType()))
      this.failed.push(`${endpointOf(request)}: ${reason}`);
  }
}
