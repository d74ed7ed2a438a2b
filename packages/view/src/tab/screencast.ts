import { logFailure, type SharedTab } from '@szkrabok/driver';
import type { CDPSession } from 'playwright-core';
import { FRAME_HEADER } from '../wire/to-viewer.ts';

/** The delay between frames while the person only watches, because encoding frames slows the agent's page. */
const WATCHING_MS = 120;
const IN_USE_MS = 1_500;
const QUIET_MS = 400;
const OPTIONS = {
  format: 'jpeg',
  quality: 75,
  maxWidth: 2560,
  maxHeight: 2560,
  maxFramesInFlight: 1,
  sendLastFrame: true,
} as const;

/** Streams one tab's frames over a separate CDP session. Detaching the session stops the stream. */
export class Screencast {
  readonly cdp: Promise<CDPSession>;
  latest: Buffer | undefined;
  /** The latest frame's size in CSS pixels, the unit of input coordinates. */
  size = { width: 0, height: 0 };
  private usedAt = -Infinity;
  private askForNext: (() => void) | undefined;
  private quiet: NodeJS.Timeout | undefined;
  private isStopped = false;

  constructor(
    private readonly tab: SharedTab,
    onFrame: (frame: Buffer) => void,
  ) {
    this.cdp = tab.page.context().newCDPSession(tab.page);
    this.cdp.then((cdp) => this.start(cdp, onFrame)).catch(logFailure);
  }

  private async start(cdp: CDPSession, onFrame: (frame: Buffer) => void): Promise<void> {
    cdp.on('Page.screencastFrame', ({ data, sessionId, metadata: { deviceWidth, deviceHeight, pageScaleFactor } }) => {
      const next = (): void => void cdp.send('Page.screencastFrameAck', { sessionId }).catch(logFailure);
      if (performance.now() - this.usedAt < IN_USE_MS) next();
      else this.later(next);
      const scale = pageScaleFactor || 1;
      this.size = { width: deviceWidth / scale, height: deviceHeight / scale };
      const frame = Buffer.allocUnsafe(FRAME_HEADER + Buffer.byteLength(data, 'base64'));
      frame.writeFloatBE(this.size.height, frame.writeFloatBE(this.size.width));
      frame.write(data, FRAME_HEADER, 'base64');
      if (this.latest?.equals(frame)) return;
      this.renewWhenQuiet(cdp);
      onFrame((this.latest = frame));
    });
    // A tab that is not in front draws nothing, and shows no caret, unless it believes that it has the focus.
    await Promise.all([
      cdp.send('Emulation.setFocusEmulationEnabled', { enabled: true }),
      cdp.send('Page.startScreencast', OPTIONS),
    ]);
    await this.tab.emulated?.renew();
  }

  /**
   * Chromium drops frames that come while others are in flight, and one that ignores `sendLastFrame`, as 150 does, never makes
   * up for the last of them. A screencast begins with a frame of the page as it is, so starting anew fetches that.
   */
  private renewWhenQuiet(cdp: CDPSession): void {
    clearTimeout(this.quiet);
    if (this.isStopped || this.tab.page.isClosed()) return;
    // Starting fails for a moment while the tab changes its process.
    const renew = (): Promise<unknown> =>
      Promise.all([cdp.send('Page.stopScreencast'), cdp.send('Page.startScreencast', OPTIONS)]).catch(() =>
        this.renewWhenQuiet(cdp),
      );
    this.quiet = setTimeout(renew, QUIET_MS).unref();
  }

  private later(next: () => void): void {
    this.askForNext?.();
    const timer = setTimeout(() => this.askForNext?.(), WATCHING_MS);
    this.askForNext = () => {
      this.askForNext = undefined;
      clearTimeout(timer);
      next();
    };
  }

  /** Switches to the full frame rate for a while, because the person is using the page. */
  hurry(): void {
    this.usedAt = performance.now();
    this.askForNext?.();
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.quiet);
    this.cdp
      .then((cdp) => cdp.detach())
      .then(() => this.tab.emulated?.renew())
      .catch(logFailure);
  }
}
