import { setTimeout as sleep } from 'node:timers/promises';
import { BUDGETS, LATE, logFailure, reasonOf, type SharedTab, within } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { CDPSession } from 'playwright-core';
import type { ScreencastFrame } from '../protocol.ts';
import { Clicks } from './clicks.ts';
import { withEncoder } from './encoder.ts';
import { Film, MOST_MEGABYTES } from './film.ts';
import { SecretFilter } from './secret-filter.ts';

/** What the page has just done takes a moment to be drawn and sent. */
const LAST_FRAME_MS = 200;
const SCREENCAST = { format: 'jpeg', quality: 90, maxWidth: 1_920, maxHeight: 1_920 } as const;

export interface Video {
  webm: Buffer;
  seconds: number;
  width: number;
  height: number;
  clicks: number;
  /** Whether a time in which the page showed a secret is left out. */
  hasGap: boolean;
  /** Why it ends before it was stopped. */
  cutShort?: string;
}

/** A session has one screencast, so videos use their own session. It stays open, as detaching would end the tab's emulation. */
const sessions = new WeakMap<SharedTab, CDPSession>();
const recorded = new WeakSet<SharedTab>();

/** A video of one tab, while it is being made. */
export class VideoRecorder {
  private readonly film = new Film();
  private readonly clicks: Clicks;
  private readonly filter: SecretFilter;
  private screen: ScreencastFrame['metadata'] | undefined;
  private encoding: Promise<void> = Promise.resolve();
  private cutShort: string | undefined;
  private isCapturing = true;

  static async start(tab: SharedTab): Promise<VideoRecorder> {
    await tab.secrets.refuseIfLegible();
    if (recorded.has(tab))
      throw new SzkrabokError('usage', 'Another client is recording this tab. Wait for it, or use another tab.');
    const cdp = sessions.get(tab) ?? (await tab.page.context().newCDPSession(tab.page));
    sessions.set(tab, cdp);
    await tab.emulated?.renew();
    const recorder = new VideoRecorder(tab, cdp);
    await recorder.begin().catch((error: unknown) => {
      recorder.endCapture();
      throw error;
    });
    return recorder;
  }

  private constructor(
    readonly tab: SharedTab,
    private readonly cdp: CDPSession,
  ) {
    this.clicks = new Clicks((placing) => {
      if (!this.screen) return;
      const { deviceWidth, deviceHeight, pageScaleFactor: zoom } = this.screen;
      const spot = placing.then((at) => at && { x: (at.x * zoom) / deviceWidth, y: (at.y * zoom) / deviceHeight });
      this.filter.pass(() => this.film.addClick(spot));
    });
    this.filter = new SecretFilter(tab, () => this.takePicture());
    recorded.add(tab);
  }

  /** A screencast begins with a picture, even of a page that stands still. */
  private async takePicture(): Promise<void> {
    if (!this.isCapturing) return;
    await Promise.all([this.cdp.send('Page.stopScreencast'), this.cdp.send('Page.startScreencast', SCREENCAST)]);
    await new Promise((resolve) => this.cdp.once('Page.screencastFrame', resolve));
  }

  private readonly onPicture = ({ data, sessionId, metadata }: ScreencastFrame): void => {
    this.screen = metadata;
    this.filter.pass(() => this.film.addPicture(data));
    this.cdp.send('Page.screencastFrameAck', { sessionId }).catch(logFailure);
  };

  private readonly onDocument = ({ frame }: { frame: { parentId?: string } }): void => {
    if (frame.parentId === undefined) this.filter.pass(() => this.film.hold());
  };

  private readonly onClose = (): void => this.endCapture('its tab closed');

  private async begin(): Promise<void> {
    const { tab, cdp, film } = this;
    tab.page.on('close', this.onClose);
    cdp.on('Page.screencastFrame', this.onPicture).on('Page.frameNavigated', this.onDocument);
    await tab.answered(this.clicks.start(tab, cdp));
    await tab.answered(cdp.send('Page.startScreencast', SCREENCAST));
    const first = new Promise<void>((resolve) => {
      this.encoding = withEncoder(tab.browser, (encode) => film.run(encode, resolve))
        .then(
          () => this.endCapture(`it reached ${MOST_MEGABYTES} MB`),
          (error: unknown) => this.endCapture(`the encoder failed: ${reasonOf(error)}`),
        )
        .finally(resolve);
    });
    if ((await within(tab.budgets.stalled, first)) === LATE)
      throw new SzkrabokError('timeout', 'The tab draws nothing. Bring it to the front with nav_tabs, and try again.');
    if (film.frames.length === 0) throw new SzkrabokError('failed', `No video can be made, as ${this.cutShort}.`);
  }

  private endCapture(cutShort?: string): void {
    if (!this.isCapturing) return;
    [this.isCapturing, this.cutShort] = [false, cutShort];
    const { tab, cdp } = this;
    recorded.delete(tab);
    tab.page.off('close', this.onClose);
    cdp.off('Page.screencastFrame', this.onPicture).off('Page.frameNavigated', this.onDocument);
    cdp.send('Page.stopScreencast').catch(logFailure);
    this.clicks.stop();
    void this.filter.close().then(() => this.film.end());
  }

  /** What was encoded is held here, so there is a video even if the tab or the browser has gone. */
  async stop(): Promise<Video> {
    if (this.isCapturing) {
      // The tab may learn only during this pause that its secret is no longer shown.
      await sleep(LAST_FRAME_MS);
      if (this.filter.hasLeftOut)
        await within(this.tab.budgets.document, this.filter.catchUp()).then(() => sleep(LAST_FRAME_MS));
    }
    this.endCapture();
    const [{ toWebm }, outcome] = await Promise.all([import('./webm.ts'), within(BUDGETS.longWork, this.encoding)]);
    const { frames, seconds, clicks } = this.film;
    const { codedWidth: width = 0, codedHeight: height = 0 } = frames[0]?.config ?? {};
    const cutShort = outcome === LATE ? 'the encoder fell behind' : this.cutShort;
    return {
      webm: await toWebm([...frames], seconds),
      seconds,
      width,
      height,
      clicks,
      cutShort,
      hasGap: this.filter.hasLeftOut,
    };
  }
}
