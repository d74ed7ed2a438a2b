import type { SharedTab } from '@szkrabok/driver';
import type { AgentOverride } from '@szkrabok/runtime/owner';
import type { CDPSession } from 'playwright-core';
import { seenDevice } from './seen-device.ts';

/**
 * A device's user agent in one tab. Of a tab's sessions the newest decides, and each is told the profile's identity as it
 * opens. So the device's goes on a session of its own, and on another once a newer one has come.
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
    // The session stays, since one that ends takes the other sessions' emulation with it.
    const undone = this.held?.cdp.send('Emulation.setUserAgentOverride', { userAgent: '', platform: this.ownPlatform });
    this.held = undefined;
    await undone;
    if (!agent) return;
    const { page } = this.tab;
    this.held = { cdp: await page.context().newCDPSession(page), agent };
    await this.held.cdp.send('Emulation.setUserAgentOverride', agent);
  }
}
