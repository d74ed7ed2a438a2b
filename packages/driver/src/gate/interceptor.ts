/** Pauses requests at the browser. Playwright's routes miss redirects, and a tab's own interception starts too late for a popup. */
import { randomUUID } from 'node:crypto';
import { Cdp, openTunnel } from '@szkrabok/runtime/owner';
import type { Browser, CDPSession } from 'playwright-core';
import { BUDGETS } from '../base/budgets.ts';
import { logFailure } from '../base/errors.ts';
import { LATE, within } from '../base/waiting.ts';
import type { PausedRequest } from '../traffic/is-write.ts';

export interface Pattern {
  urlPattern: string;
  resourceType?: 'Document' | 'XHR' | 'Fetch' | 'Ping';
}

export interface Paused {
  request: PausedRequest;
  /** A frame's id, or the target id of a shared worker or a service worker. */
  frameId: string;
  isDocument: boolean;
  isBeacon: boolean;
  /** Its id in the events of the Network domain. */
  networkId: string | undefined;
  /** Call it before a long wait. From then on the request fails if this process dies. */
  secure(): Promise<void>;
  /** Rejects if the page has given the request up. */
  send(): Promise<unknown>;
  fail(errorReason: 'Aborted' | 'BlockedByClient'): Promise<unknown>;
}

/** Chromium connects to no host on this port. */
const DEAD_END = ':1/held-';

/**
 * Chromium sends a paused request on when its session ends. So there are two sessions, and of those the later one sees a request
 * first. To secure a request, the outer session turns it to a dead end, where the inner one pauses it and can turn it back.
 */
export class Interceptor {
  private sessions: Promise<{ outer: Cdp; inner: CDPSession }> | undefined;
  private intercepting = { patterns: '[]', since: Promise.resolve() as Promise<unknown> };
  private readonly turned = new Map<string, (innerId: string) => void>();

  constructor(
    private readonly browser: Browser,
    private readonly onPaused: (paused: Paused) => void,
  ) {}

  /** Applies to the documents and workers that start from now on, and to those that were already being intercepted. */
  async intercept(patterns: Pattern[]): Promise<void> {
    const apply = async (): Promise<unknown> => {
      const { outer, inner } = await (this.sessions ??= this.open());
      if (patterns.length === 0) return Promise.all([inner.send('Fetch.disable'), outer.send('Fetch.disable')]);
      await inner.send('Fetch.enable', { patterns: [{ urlPattern: `http*${DEAD_END}*` }] });
      return outer.send('Fetch.enable', { patterns });
    };
    if (JSON.stringify(patterns) !== this.intercepting.patterns)
      this.intercepting = { patterns: JSON.stringify(patterns), since: this.intercepting.since.then(apply, apply) };
    await this.intercepting.since;
  }

  private async open(): Promise<{ outer: Cdp; inner: CDPSession }> {
    const inner = await this.browser.newBrowserCDPSession();
    const outer = new Cdp(await openTunnel(this.browser, inner));
    inner.on('Fetch.requestPaused', ({ requestId, request }) => {
      const arrived = this.turned.get(request.url);
      if (arrived) arrived(requestId);
      else inner.send('Fetch.continueRequest', { requestId }).catch(logFailure);
    });
    outer.on('Fetch.requestPaused', ({ requestId, request, frameId, resourceType, networkId }) => {
      let innerId: string | undefined;
      // The detour drops the Referer.
      const headers = Object.entries(request.headers).map(([name, value]) => ({ name, value }));
      this.onPaused({
        ...{ request, frameId, networkId, isDocument: resourceType === 'Document', isBeacon: resourceType === 'Ping' },
        secure: async () => void (innerId ??= await this.turnAside(outer, requestId, request.url)),
        send: () =>
          innerId
            ? inner.send('Fetch.continueRequest', { requestId: innerId, url: request.url, headers })
            : outer.send('Fetch.continueRequest', { requestId }),
        fail: (errorReason) =>
          innerId
            ? inner.send('Fetch.failRequest', { requestId: innerId, errorReason })
            : outer.send('Fetch.failRequest', { requestId, errorReason }),
      });
    });
    return { outer, inner };
  }

  private async turnAside(outer: Cdp, requestId: string, address: string): Promise<string> {
    const { protocol, hostname } = new URL(address);
    const url = `${protocol}//${hostname}${DEAD_END}${randomUUID()}`;
    const arrived = new Promise<string>((resolve) => this.turned.set(url, resolve));
    try {
      await outer.send('Fetch.continueRequest', { requestId, url });
      const innerId = await within(BUDGETS.longWork, arrived);
      if (innerId === LATE) throw new Error('the browser did not hold it');
      return innerId;
    } finally {
      this.turned.delete(url);
    }
  }
}
