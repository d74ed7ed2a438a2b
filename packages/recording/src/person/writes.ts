/** The writes that a person's input causes, which a job keeps as a sign of its success. */
import { asideOf, isWrite, withoutQuery, type Write } from '@szkrabok/driver';
import type { CDPSession } from 'playwright-core';

/** A script's request that begins later than this after the input is taken for the page's own. */
const FOLLOWS_MS = 1_500;
const KEPT = 50;

export class PersonWrites {
  private causedUntil = 0;
  private readonly open = new Map<string, Write>();

  noteInput(): void {
    this.causedUntil = performance.now() + FOLLOWS_MS;
  }

  /** `sent` gets each write as it leaves. Its status or error is set later. */
  async follow(cdp: CDPSession, sent: (write: Write) => void): Promise<void> {
    const ended = (id: string, ending: Partial<Write>): void => {
      Object.assign(this.open.get(id) ?? {}, ending);
      this.open.delete(id);
    };
    cdp.on('Network.requestWillBeSent', ({ requestId, request, type = '', documentURL, redirectResponse }) => {
      if (redirectResponse) return ended(requestId, { status: redirectResponse.status });
      const isCaused = performance.now() < this.causedUntil && /^(Document|Fetch|XHR)$/.test(type);
      if (!isCaused || !isWrite(request) || asideOf(request, documentURL, type === 'Document')) return;
      const write = { method: request.method, url: withoutQuery(request.url) };
      if (this.open.size < KEPT) this.open.set(requestId, write);
      sent(write);
    });
    cdp.on('Network.responseReceived', ({ requestId, response }) => ended(requestId, { status: response.status }));
    // A request that the page has left behind may well have arrived.
    cdp.on('Network.loadingFailed', ({ requestId, errorText, canceled }) =>
      ended(requestId, canceled ? {} : { error: errorText }),
    );
    cdp.on('Page.frameNavigated', ({ frame }) => void (frame.parentId || (this.causedUntil = 0)));
    await cdp.send('Network.enable', { maxTotalBufferSize: 1, maxResourceBufferSize: 1, maxPostDataSize: 64_000 });
  }
}
