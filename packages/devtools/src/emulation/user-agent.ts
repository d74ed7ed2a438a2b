import type { SharedTab } from '@szkrabok/driver';
import type { AgentOverride } from '@szkrabok/runtime/owner';
import type { CDPSession } from 'playwright-core';
import { seenDevice } from './seen-device.ts';

/**
 * A device's user agent in one tab. The newest session's override wins, and every new session gets the profile's user
 * agent. So the device's is set on a session of its own, and on a fresh one whenever a newer session has overridden it.
 */
export class TabAgent {
  private held: { cdp: CDPSession; agent: AgentOverride } | undefined;
  private ownPlatform: string | undefined;

  constructor(private readonly tab: SharedTab) {}

  async set(agent: AgentOverride | undefined): Promise<void> {
    if (agent) {
      const { userAgent, platform } = await seenDevice(this.tab);
      if (agent === this.held?.agent && userAgent === agent.userAgent) {
        if (platform !== agent.platform) await this.held.cdp.send('Emulation.setUserAgentOverride', agent);
        return;
      }
      this.ownPlatform ??= platform;
    }
    // The old session stays open, because detaching it would end the other sessions' emulation too.
    const undone = this.held?.cdp.send('Emulation.setUserAgentOverride', { userAgent: '', platform: this.ownPlatform });
    this.held = undefined;
    await undone;
    if (!agent) return;
    const { page } = this.tab;
    this.held = { cdp: await page.context().newCDPSession(page), agent };
    await this.held.cdp.send('Emulation.setUserAgentOverride', agent);
  }
}
