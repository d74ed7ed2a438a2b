import { addSession, ignoreBecause, isSiteIframe, logFailure, type SharedTab } from '@szkrabok/driver';
import type { CDPSession, Frame } from 'playwright-core';
import { followChallenges, SIGN_IN_REQUESTS } from './kinds/sign-in.ts';
import { type RelayListener, startRelays, WRAPPERS, wrapPresentDocuments } from './prompt/relay.ts';

/** Starts and stops the page scripts and the request interception that report a tab's prompts, in each of its processes. */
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
    // Only a script added through Playwright runs early enough in a frame that starts in another process.
    this.script = page.addInitScript(WRAPPERS).catch(ignoreBecause('the browser then shows its own prompts'));
    for (const frame of page.frames()) void this.enterFrame(frame);
    const cdp = await this.tab.cdp();
    this.sessions.set(page.mainFrame(), cdp);
    await Promise.all([this.script, this.enter(cdp)]);
  }

  stop(): void {
    this.script?.then((script) => script?.dispose()).catch(logFailure);
    this.script = undefined;
    for (const cdp of this.sessions.values()) cdp.send('Fetch.disable').catch(logFailure);
  }

  private async enter(cdp: CDPSession): Promise<void> {
    const work: Promise<unknown>[] = [];
    if (!this.followed.has(cdp)) {
      this.followed.add(cdp);
      followChallenges(this.tab, cdp);
      work.push(startRelays(cdp, this.listener));
    }
    await Promise.all([...work, cdp.send('Fetch.enable', SIGN_IN_REQUESTS), wrapPresentDocuments(cdp)]);
  }

  private async enterFrame(frame: Frame): Promise<void> {
    if (!isSiteIframe(frame)) return;
    await addSession(this.sessions, frame);
    const cdp = this.sessions.get(frame);
    if (cdp && this.script) await this.enter(cdp).catch(ignoreBecause('the browser then shows its own prompts'));
  }
}
