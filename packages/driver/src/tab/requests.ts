import type { CDPSession } from 'playwright-core';
import { unlessGone } from '../calls/errors.ts';

/** The kinds of request whose answer can change what a page says. */
const AWAITED_TYPES = new Set(['Fetch', 'XHR', 'Script', 'Stylesheet', 'Document']);
const HABITS_KEPT = 200;

export interface PageRequest {
  method: string;
  url: string;
  type: string;
  /** When it began, by this process's clock. */
  began: number;
  /** Turns the protocol's timestamps into the page's `Date.now()`. */
  epoch: number;
  /**
   * Set while nothing shows that the page reads the body. If it never does, Chromium tells of no end: at most of one piece
   * of data, which is the whole body. `pageTime` is when the headers came, until there is such a piece.
   */
  unread?: { since: number; pageTime?: number };
  /** The body's size, where the headers give it. */
  length?: number;
}

export const isCall = ({ type }: PageRequest): boolean => type === 'Fetch' || type === 'XHR';

const endpointOf = ({ method, url }: { method: string; url: string }): string => `${method} ${url.split('?')[0]}`;

/** The requests that the current action caused. Not from Playwright's events, for which it keeps 10,000 requests in memory. */
export class Requests {
  readonly awaited = new Map<string, PageRequest>();
  /** The page's calls since begin() that failed. */
  failed: string[] = [];
  /** When something awaited last began or ended. */
  lastActive = 0;
  private following = false;
  /** How often the page has asked each endpoint unprompted. What it polls says nothing about an action. */
  private readonly habits = new Map<string, number>();

  /** Follows a tab's session or a frame's. */
  follow(cdp: CDPSession): void {
    cdp.on('Network.requestWillBeSent', ({ requestId, request: { method, url }, type = '', timestamp, wallTime }) => {
      if (AWAITED_TYPES.has(type))
        this.started(requestId, { method, url, type, began: performance.now(), epoch: wallTime - timestamp });
    });
    cdp.on('Network.responseReceived', ({ requestId, timestamp, response: { status, mimeType, headers } }) => {
      const request = this.awaited.get(requestId);
      if (!request || !isCall(request)) return;
      if (status >= 400) this.failed.push(`${endpointOf(request)}: HTTP ${status}`);
      if (mimeType === 'text/event-stream') return void (request.method === 'GET' && this.ended(requestId));

      request.length =
        Number(Object.entries(headers).find(([name]) => /^content-length$/i.test(name))?.[1]) || undefined;
      request.unread = { since: (this.lastActive = performance.now()), pageTime: (request.epoch + timestamp) * 1000 };
    });
    cdp.on('Network.dataReceived', ({ requestId, encodedDataLength }) => this.received(requestId, encodedDataLength));
    cdp.on('Network.loadingFinished', ({ requestId }) => this.ended(requestId));
    cdp.on('Network.loadingFailed', ({ requestId, errorText }) => {
      const request = this.awaited.get(requestId);
      if (request && isCall(request) && !isDeliberate(errorText))
        this.failed.push(`${endpointOf(request)}: ${errorText}`);
      this.ended(requestId);
    });
    // Not awaited: a page with an open dialog answers only when that closes.
    cdp
      .send('Network.enable', { maxTotalBufferSize: 1, maxResourceBufferSize: 1, maxPostDataSize: 1 })
      .catch(unlessGone);
  }

  begin(): void {
    [this.following, this.failed, this.lastActive] = [true, [], performance.now()];
  }

  end(): void {
    this.following = false;
    this.awaited.clear();
  }

  /** For when the tab has a new document. */
  forget(): void {
    this.awaited.clear();
    this.habits.clear();
    this.lastActive = performance.now();
  }

  /** A frame that moves to another process finishes its request there, out of sight. */
  frameLoaded(address: string): void {
    for (const [id, { type, url }] of this.awaited)
      if (type === 'Document' && url === address.split('#')[0]) this.ended(id);
  }

  private started(id: string, request: PageRequest): void {
    const endpoint = endpointOf(request);
    const times = this.habits.get(endpoint) ?? 0;
    if (!this.following) {
      if (this.habits.size >= HABITS_KEPT) this.habits.clear();
      this.habits.set(endpoint, times + 1);
    } else if (times < 3) {
      this.awaited.set(id, request);
      this.lastActive = request.began;
    }
  }

  private received(id: string, bytes: number): void {
    const request = this.awaited.get(id);
    if (!request?.unread) return;
    if (request.length && bytes >= request.length) this.ended(id);
    else if (request.unread.pageTime && !request.length) request.unread = { since: performance.now() };
    else delete request.unread;
  }

  private ended(id: string): void {
    if (this.awaited.delete(id)) this.lastActive = performance.now();
  }
}

/** Whether the page, the policy or a download ended the request, rather than a fault. */
export const isDeliberate = (errorText: string): boolean => /ERR_ABORTED|ERR_BLOCKED_BY_CLIENT/.test(errorText);
