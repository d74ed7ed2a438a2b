import { ignoreBecause, logFailure, type SharedTab } from '@szkrabok/driver';
import type { CDPSession, Frame } from 'playwright-core';
import { followChallenges, SIGN_IN_REQUESTS } from './kinds/sign-in.ts';
import { type RelayListener, startRelays, WRAPPERS, wrapPresentDocuments } from './prompt/relay.ts';

/** Turns on and off what brings a tab's prompts to the driver, in each process that the tab has. */
export class Interception {
  private readonly sessions = new Map<Frame, CDPSession>();
  private readonly followed = new WeakSet<CDPSession>();
  private script: Promise<{ dispose(): Promise<void> } | undefined> | undefined;

  constructor(
    private readonly tab: SharedTab,
    private readonly listener: RelayListener,
  ) {
    tab.page.on('framenavigated', (frame) => void (this.script && this.enterFrame(frame)));
    tab.page.on('framedetached', (frame) => this.sessions.delete(frame));
  }

  async start(): Promise<void> {
    const { page } = this.tab;
    // Playwright's script is the only one that is in time for a frame that starts in another process.
    this.script = page.addInitScript(WRAPPERS).catch(ignoreBecause('the browser then shows its own prompts'));
    for (const frame of page.frames()) void this.enterFrame(frame);
    await Promise.all([this.script, this.enter(page.mainFrame(), await this.tab.cdp())]);
  }

  stop(): void {
    this.script?.then((script) => script?.dispose()).catch(logFailure);
    this.script = undefined;
    for (const cdp of this.sessions.values()) cdp.send('Fetch.disable').catch(logFailure);
  }

  private async enter(frame: Frame, cdp: CDPSession): Promise<void> {
    const work: Promise<unknown>[] = [];
    if (!this.followed.has(cdp)) {
      this.followed.add(cdp);
      this.sessions.set(frame, cdp);
      cdp.on('close', () => this.sessions.get(frame) === cdp && this.sessions.delete(frame));
      followChallenges(this.tab, cdp);
      work.push(startRelays(cdp, this.listener));
    }
    await Promise.all([...work, cdp.send('Fetch.enable', SIGN_IN_REQUESTS), wrapPresentDocuments(cdp)]);
  }

  private async enterFrame(frame: Frame): Promise<void> {
    if (!frame.parentFrame() || frame.url().startsWith('chrome')) return;
    // Playwright refuses a session to a frame in its parent's process, which needs none.
    const fresh = this.sessions.has(frame)
      ? undefined
      : await this.tab.page
          .context()
          .newCDPSession(frame)
          .catch(ignoreBecause("the frame may be in its parent's process"));
    const cdp = this.sessions.get(frame) ?? fresh;
    if (fresh && fresh !== cdp) fresh.detach().catch(logFailure);
    if (cdp && this.script) await this.enter(frame, cdp).catch(ignoreBecause('the browser then shows its own prompts'));
  }
}
