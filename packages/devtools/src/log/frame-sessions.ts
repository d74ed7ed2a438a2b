import { ignoreBecause, logFailure } from '@szkrabok/driver';
import type { CDPSession, Frame, Page } from 'playwright-core';

type Enter = (cdp: CDPSession, frame: Frame) => Promise<unknown>;

/** A session for each frame of a page, present and future, that runs in another process than its parent. */
export class FrameSessions {
  readonly sessions = new Map<Frame, CDPSession>();
  /** Settles when the frames that were there at the start have been entered. */
  readonly ready: Promise<unknown>;
  private stopped = false;

  constructor(
    private readonly page: Page,
    private readonly enter: Enter,
  ) {
    page.on('framenavigated', this.attach);
    this.ready = Promise.all(page.frames().map(this.attach));
  }

  private readonly attach = async (frame: Frame): Promise<void> => {
    if (!frame.parentFrame() || frame.url().startsWith('chrome') || this.sessions.has(frame)) return;
    const cdp = await this.page
      .context()
      .newCDPSession(frame)
      .catch(ignoreBecause("a frame in its parent's process needs no session"));
    if (!cdp) return;
    if (this.stopped || this.sessions.has(frame)) return cdp.detach().catch(logFailure);
    this.sessions.set(frame, cdp);
    cdp.on('close', () => this.sessions.get(frame) === cdp && this.sessions.delete(frame));
    await this.enter(cdp, frame).catch(logFailure);
  };

  /** Ends the sessions, and with them whatever they have set. */
  stop(): void {
    this.stopped = true;
    this.page.off('framenavigated', this.attach);
    for (const cdp of this.sessions.values()) cdp.detach().catch(logFailure);
  }
}
