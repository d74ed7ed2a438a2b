import type { CDPSession } from 'playwright-core';
import { logFailure } from '../base/errors.ts';
import { isWrite, type SentRequest } from './is-write.ts';
import { Polling } from './polling.ts';
import { asideOf, withoutQuery, Writes } from './writes.ts';

/** The kinds of request whose answer can change what a page says. */
const AWAITED_TYPES = new Set(['Fetch', 'XHR', 'Script', 'Stylesheet', 'Document']);
/** A request that begins this soon after the input, or after the answer to one that the input caused, follows from it. */
const FOLLOWS_MS = 150;
/** For this long after an action has replied, a request may still be its doing, such as the save of what was typed. */
const LATE_MS = 3_000;
/** A GraphQL query is known by its body. A larger body counts as a write. */
const LARGEST_BODY = 64_000;

/** `action` is what the input plainly caused, `routine` what the page does all the time, and `unknown` the rest. */
export type Cause = 'action' | 'unknown' | 'routine';

export interface PageRequest {
  method: string;
  url: string;
  type: string;
  cause: Cause;
  isWrite: boolean;
  /** It looks like one more beat of a heartbeat. It may be the action's own all the same, but nothing follows from it. */
  isBeat?: boolean;
  /** Its frame, and the document in that frame that it belongs to. */
  source?: { frameId: string | undefined; loaderId: string };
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

export const endpointOf = ({ method, url }: { method: string; url: string }): string =>
  `${method} ${url.split('?')[0]}`;

/** The requests that the current action caused. Not from Playwright's events, for which it keeps 10,000 requests in memory. */
export class Requests {
  readonly awaited = new Map<string, PageRequest>();
  /** The page's calls since begin() that failed, apart from the action's own writes. */
  failed: string[] = [];
  /** The latest input has been followed by a message on a WebSocket. */
  usedSocket = false;
  /** When something awaited last began or ended. */
  lastActive = 0;

  /** When the person last answered about a write that was held. */
  releasedAt = 0;

  /** When the current action began. */
  private since: number | undefined;
  /** Until when a new request follows from the input. */
  private causedUntil = 0;
  private endedAt = -Infinity;
  /** The action is waited for no longer. */
  private hasSettled = true;
  /** The document that the action was done in has gone. What the next one sends as it loads is its own doing. */
  private hasLeft = false;
  /** The latest writes that the page began, whoever caused them. */
  private readonly latest: { method: string; url: string; began: number }[] = [];
  /** The endpoints whose latest call failed. If the page polls one, its next failure is no news. */
  private readonly failing = new Set<string>();
  private readonly polling = new Polling();

  constructor(readonly writes: Writes) {}

  /** Follows a tab's session or a frame's. */
  follow(cdp: CDPSession): void {
    cdp.on('Network.requestWillBeSent', (event) => {
      const { requestId, loaderId, request, type = '', timestamp, wallTime, redirectResponse } = event;
      // A worker's script has no loader, and its request ends in the worker's session, out of sight.
      if (!AWAITED_TYPES.has(type) || !loaderId) return;
      if (redirectResponse && this.writes.redirected(requestId, redirectResponse.status, request.url)) return;
      const { method, url } = request;
      const [isDocument, began] = [type === 'Document', performance.now()];
      const writes = (isDocument || isCall({ type })) && isWrite(request);
      if (writes && this.latest.push({ method, url, began }) > 20) this.latest.shift();
      const isBeat =
        writes && this.polling.repeats(request) && this.polling.of(endpointOf(request), began) !== undefined;
      if (writes && began >= this.causedUntil) this.polling.sent(request);
      const source = { frameId: event.frameId, loaderId };
      const epoch = wallTime - timestamp;
      if (!this.started(requestId, { method, url, type, isWrite: writes, isBeat, source, began, epoch })) return;
      const isFailingPoll = this.failing.has(endpointOf(request)) && this.polling.of(endpointOf(request), began);
      const aside = isFailingPoll ? 'incidental' : asideOf(request, event.documentURL, isDocument);
      const write = {
        method,
        url: withoutQuery(url),
        aside,
        isDocument,
        hasBody: request.hasPostData,
        isUnprompted: !isDocument && began >= this.causedUntil,
      };
      // Nobody waits for a beat that begins just before the verdict, so its lack of an answer says nothing.
      const judged = this.since === undefined || (isBeat && this.hasSettled);
      this.writes.began(requestId, { write, cdp, request, judged });
    });
    cdp.on('Network.responseReceived', ({ requestId, timestamp, response: { status, mimeType, headers } }) => {
      this.writes.answered(requestId, { status });
      this.noteOutcome(requestId, status >= 400 ? `HTTP ${status}` : undefined);
      const request = this.awaited.get(requestId);
      if (!request || !isCall(request)) return;
      if (mimeType === 'text/event-stream') return void (request.method === 'GET' && this.ended(requestId));

      request.length =
        Number(Object.entries(headers).find(([name]) => /^content-length$/i.test(name))?.[1]) || undefined;
      request.unread = { since: performance.now(), pageTime: (request.epoch + timestamp) * 1000 };
      if (request.cause !== 'routine') this.lastActive = request.unread.since;
    });
    cdp.on('Network.dataReceived', ({ requestId, encodedDataLength }) => this.received(requestId, encodedDataLength));
    // A message on a socket is a request too, of which the next message back is taken to be the answer.
    cdp.on('Network.webSocketFrameSent', ({ requestId }) => {
      const began = performance.now();
      if (this.since === undefined || began > this.causedUntil) return;
      this.usedSocket = true;
      this.awaited.set(requestId, {
        method: 'SEND',
        url: 'a socket',
        type: 'WebSocket',
        cause: 'unknown',
        isWrite: false,
        began,
        epoch: 0,
      });
    });
    cdp.on('Network.webSocketFrameReceived', ({ requestId }) => this.ended(requestId));
    // Nothing more is heard of the requests of a frame's old document.
    cdp.on('Page.frameNavigated', ({ frame }) => {
      for (const [id, { source, type }] of this.awaited)
        if (
          source?.frameId === frame.id &&
          source.loaderId !== frame.loaderId &&
          (type === 'Document' || !this.writes.has(id))
        )
          this.ended(id);
    });
    cdp.on('Network.loadingFinished', ({ requestId }) => {
      this.writes.finished(requestId).catch(logFailure);
      this.ended(requestId);
    });
    cdp.on('Network.loadingFailed', ({ requestId, errorText }) => {
      if (!isDeliberate(errorText)) this.noteOutcome(requestId, errorText);
      if (errorText.includes('ERR_ABORTED')) this.writes.cancelled(requestId);
      else this.writes.answered(requestId, { error: errorText });
      this.ended(requestId);
    });
    // Not awaited: a page with an open dialog answers only when that closes. The buffers hold an event stream's start.
    cdp
      .send('Network.enable', {
        maxTotalBufferSize: 500_000,
        maxResourceBufferSize: 100_000,
        maxPostDataSize: LARGEST_BODY,
      })
      .catch(logFailure);
  }

  hasJustSent({ method, url }: SentRequest): boolean {
    return this.latest.some(
      (each) => each.method === method && each.url === url && performance.now() - each.began < LATE_MS,
    );
  }

  /** A write has been held, and the time for which it is waited for starts again. */
  released(): void {
    this.lastActive = this.releasedAt = performance.now();
    for (const request of this.awaited.values()) request.began = this.lastActive;
  }

  begin(): void {
    this.since = this.lastActive = performance.now();
    this.hasSettled = false;
    [this.failed, this.causedUntil, this.hasLeft, this.usedSocket] = [[], Infinity, false, false];
    this.awaited.clear();
    this.writes.close();
  }

  /** The action has given the page all its input. */
  inputEnded(): void {
    if (this.causedUntil === Infinity) this.causedUntil = performance.now() + FOLLOWS_MS;
  }

  /** The input has set a timer, so a request that begins before `time` may follow from it. */
  expectUntil(time: number): void {
    if (!this.hasLeft) this.causedUntil = Math.max(this.causedUntil, time);
  }

  settled(): void {
    this.hasSettled = true;
  }

  /** What the action caused is followed further, for the next call to wait for. */
  end(): void {
    this.inputEnded();
    [this.since, this.endedAt] = [undefined, performance.now()];
    for (const [id, { cause }] of this.awaited) if (cause !== 'action') this.awaited.delete(id);
    this.writes.close();
  }

  /** For when the tab has a new document. */
  forget(): void {
    this.awaited.clear();
    [this.lastActive, this.causedUntil, this.hasLeft] = [performance.now(), 0, true];
    this.failing.clear();
    this.polling.pageLeft(this.lastActive);
  }

  /** A frame that moves to another process finishes its request there, out of sight. */
  frameLoaded(address: string): void {
    for (const [id, { type, url }] of this.awaited)
      if (type === 'Document' && url === address.split('#')[0]) this.ended(id);
  }

  /** Says whether the request is a write of the latest action. */
  private started(id: string, request: Omit<PageRequest, 'cause'>): boolean {
    const { began } = request;
    const endpoint = endpointOf(request);
    const poll = isCall(request) ? this.polling.of(endpoint, began) : undefined;
    const [isActing, prompted] = [this.since !== undefined, began < this.causedUntil];
    if (isCall(request) && !prompted) this.polling.began(id, endpoint, began, !isActing);
    if (!isActing && began > this.endedAt + LATE_MS) return false;
    // An address that is polled may take the action's own write too, as a GraphQL endpoint does.
    const isOwn = prompted && (!poll || (request.isWrite && (poll === 'poll' || this.writes.all.length === 0)));
    const cause = isOwn ? 'action' : poll && !prompted ? 'routine' : 'unknown';
    if (isOwn || (isActing && poll !== 'long poll')) {
      this.awaited.set(id, { ...request, cause });
      if (cause !== 'routine') this.lastActive = began;
    }
    return request.isWrite && (isOwn || (!poll && !this.hasLeft));
  }

  private noteOutcome(id: string, failure: string | undefined): void {
    const request = this.awaited.get(id);
    const endpoint = this.polling.endpointOf(id);
    if (endpoint && failure) this.failing.add(endpoint);
    else if (endpoint) this.failing.delete(endpoint);
    if (failure && request && isCall(request) && request.cause !== 'routine' && !this.writes.has(id))
      this.failed.push(`${endpointOf(request)}: ${failure}`);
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
    const { cause, isBeat } = this.awaited.get(id) ?? {};
    this.awaited.delete(id);
    this.polling.ended(id, now, this.since);
    if (cause && cause !== 'routine') this.lastActive = now;
    if (cause === 'action' && !isBeat) this.causedUntil = Math.max(this.causedUntil, now + FOLLOWS_MS);
  }
}

/** Whether the page, the policy or a download ended the request, rather than a fault. */
export const isDeliberate = (errorText: string): boolean => /ERR_ABORTED|ERR_BLOCKED_BY_CLIENT/.test(errorText);
