import { logFailure, type SharedTab } from '@szkrabok/driver';
import { type Cdp, openCdp } from '@szkrabok/runtime/owner';
import type { Link } from './networks.ts';

const WORKERS_ONLY = [{ type: 'service_worker' }];

/**
 * Gives the service workers of a tab's site the tab's network. They fetch by themselves, so a page that is offline would
 * otherwise still load through one. Playwright has no session for them.
 */
export class ServiceWorkerLink {
  private readonly sessions = new Map<string, Promise<string>>();

  static async open(tab: SharedTab, link: Link): Promise<ServiceWorkerLink> {
    const workers = new ServiceWorkerLink(tab, await openCdp(tab.browser.cdpEndpoint), link);
    await workers.cdp.send('Target.setDiscoverTargets', { discover: true, filter: WORKERS_ONLY });
    return workers;
  }

  private constructor(
    private readonly tab: SharedTab,
    private readonly cdp: Cdp,
    private link: Link,
  ) {
    cdp.on('Target.targetCreated', this.follow);
    tab.page.on('framenavigated', this.follow);
  }

  private readonly follow = (): void => void this.set(this.link).catch(logFailure);

  async set(link: Link): Promise<void> {
    this.link = link;
    const { cdp, sessions, tab } = this;
    const { targetInfos } = await cdp.send('Target.getTargets', { filter: WORKERS_ONLY });
    const origin = URL.parse(tab.page.url())?.origin;
    for (const { targetId, url } of targetInfos) {
      if (sessions.has(targetId) || URL.parse(url)?.origin !== origin) continue;
      const session = cdp.send('Target.attachToTarget', { targetId, flatten: true }).then(({ sessionId }) => sessionId);
      sessions.set(targetId, session);
    }
    // A worker may end at any moment.
    await Promise.allSettled(
      [...sessions.values()].map(async (session) =>
        Promise.all([
          cdp.send('Network.enable', {}, await session),
          cdp.send('Network.emulateNetworkConditions', link, await session),
        ]),
      ),
    );
  }

  async close(): Promise<void> {
    this.tab.page.off('framenavigated', this.follow);
    // Closing the connection would detach them too, but only after this function has returned.
    await Promise.allSettled(
      [...this.sessions.values()].map(async (session) =>
        this.cdp.send('Target.detachFromTarget', { sessionId: await session }),
      ),
    );
    this.cdp.close();
  }
}
