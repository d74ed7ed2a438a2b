import type { CDPSession } from 'playwright-core';
import { logFailure } from '../base/errors.ts';
import { Polling } from './polling.ts';

/** The kinds of request whose answer can change what a page says. */
const AWAITED_TYPES = new Set(['Fetch', 'XHR', 'Script', 'Stylesheet', 'Document']);
/** A request that begins this soon after the input, or after the answer to one that the input caused, follows from it. */
const FOLLOWS_MS = 150;

/** `action` is what the input plainly caused, `routine` what the page does all the time, and `unknown` the rest. */
export type Cause = 'action' | 'unknown' | 'routine';

export interface PageRequest {
  method: string;
  url: string;
  type: string;
  cause: Cause;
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

export const isCall = ({ type }: { type: string }): boolean => type === 'Fetch' || type === 'XHR';

export const isWrite = ({ method }: { method: string }): boolean => !/^(GET|HEAD|OPTIONS)$/.test(method);

export const endpointOf = ({ method, url }: { method: string; url: string }): string =>
  `${method} ${url.split('?')[0]}`;

/** The requests that the current action caused. Not from Playwright's events, for which it keeps 10,000 requests in memory. */
export class Requests {
  readonly awaited = new Map<string, PageRequest>();
  /** The page's calls since begin() that failed. */
  failed: string[] = [];
  /** When something awaited last began or ended. */
  lastActive = 0;
  /** What the action wrote to the server, with the answer's status. */
  written: string[] = [];
  /** When the current action began. */
  private since: number | undefined;
  /** Until when a new request follows from the input. */
  private causedUntil = 0;
  private readonly polling = new Polling();

  /** Follows a tab's session or a frame's. */
  follow(cdp: CDPSession): void {
    cdp.on(
      'Network.requestWillBeSent',
      ({ requestId, loaderId, request: { method, url }, type = '', timestamp, wallTime }) => {
        // A worker's script has no loader, and its request ends in the worker's session, out of sight.
        if (AWAITED_TYPES.has(type) && loaderId)
          this.started(requestId, { method, url, type, began: performance.now(), epoch: wallTime - timestamp });
      },
    );
    cdp.on('Network.responseReceived', ({ requestId, timestamp, response: { status, mimeType, headers } }) => {
      const request = this.awaited.get(requestId);
      if (!request || !isCall(request)) return;
      if (status >= 400 && request.cause !== 'routine') this.failed.push(`${endpointOf(request)}: HTTP ${status}`);
      else if (request.cause === 'action' && isWrite(request))
        this.written.push(`${endpointOf(request)}: HTTP ${status}`);
      if (mimeType === 'text/event-stream') return void (request.method === 'GET' && this.ended(requestId));

      request.length =
        Number(Object.entries(headers).find(([name]) => /^content-length$/i.test(name))?.[1]) || undefined;
      request.unread = { since: performance.now(), pageTime: (request.epoch + timestamp) * 1000 };
      if (request.cause !== 'routine') this.lastActive = request.unread.since;
    });
    cdp.on('Network.dataReceived', ({ requestId, encodedDataLength }) => this.received(requestId, encodedDataLength));
    cdp.on('Network.loadingFinished', ({ requestId }) => this.ended(requestId));
    cdp.on('Network.loadingFailed', ({ requestId, errorText }) => {
      const request = this.awaited.get(requestId);
      if (request && isCall(request) && request.cause !== 'routine' && !isDeliberate(errorText))
        this.failed.push(`${endpointOf(request)}: ${errorText}`);
      this.ended(requestId);
    });
    // Not awaited: a page with an open dialog answers only when that closes. The buffers hold an event stream's start.
    cdp
      .send('Network.enable', { maxTotalBufferSize: 500_000, maxResourceBufferSize: 100_000, maxPostDataSize: 1 })
      .catch(logFailure);
  }

  begin(): void {
    this.since = this.lastActive = performance.now();
    [this.failed, this.written, this.causedUntil] = [[], [], Infinity];
  }

  /** The action has given the page all its input. */
  inputEnded(): void {
    if (this.causedUntil === Infinity) this.causedUntil = performance.now() + FOLLOWS_MS;
  }

  end(): void {
    [this.since, this.causedUntil] = [undefined, 0];
    this.awaited.clear();
  }

  /** For when the tab has a new document. */
  forget(): void {
    this.awaited.clear();
    [this.lastActive, this.causedUntil] = [performance.now(), 0];
    this.polling.pageLeft(this.lastActive);
  }

  /** A frame that moves to another process finishes its request there, out of sight. */
  frameLoaded(address: string): void {
    for (const [id, { type, url }] of this.awaited)
      if (type === 'Document' && url === address.split('#')[0]) this.ended(id);
  }

  private started(id: string, request: Omit<PageRequest, 'cause'>): void {
    const { began } = request;
    const endpoint = endpointOf(request);
    const poll = isCall(request) ? this.polling.of(endpoint, began) : undefined;
    const prompted = began < this.causedUntil;
    if (isCall(request) && !prompted) this.polling.began(id, endpoint, began, this.since === undefined);
    // An address that is polled may take the action's own write too, as a GraphQL endpoint does.
    const isOwn = prompted && (!poll || (isWrite(request) && (poll === 'poll' || this.written.length === 0)));
    if (this.since === undefined || (poll === 'long poll' && !isOwn)) return;
    const cause = isOwn ? 'action' : poll && !prompted ? 'routine' : 'unknown';
    this.awaited.set(id, { ...request, cause });
    if (cause !== 'routine') this.lastActive = began;
  }

  private received(id: string, bytes: number): void {
    const request = this.awaited.get(id);
    if (!request?.unread) return;
    if (request.length && bytes >= request.length) this.ended(id);
    else if (request.unread.pageTime && !request.length) request.unread = { since: performance.now() };
    else delete request.unread;
  }

  private ended(id: string): void {
    const now = performance.now();
    const cause = this.awaited.get(id)?.cause;
    this.awaited.delete(id);
    this.polling.ended(id, now, this.since);
    if (cause && cause !== 'routine') this.lastActive = now;
    if (cause === 'action') this.causedUntil = Math.max(this.causedUntil, now + FOLLOWS_MS);
  }
}

/** Whether the page, the policy or a download ended the request, rather than a fault. */
export const isDeliberate = (errorText: string): boolean => /ERR_ABORTED|ERR_BLOCKED_BY_CLIENT/.test(errorText);
