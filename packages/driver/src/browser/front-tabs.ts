import { openCdp } from '@szkrabok/runtime/owner';
import { ignoreBecause } from '../base/errors.ts';
import type { OpenTab, TabList } from '../tab/open-tab.ts';

const ONLY_A_HINT = ignoreBecause('the tab in front is only a hint');

/** Notices that the person has brought a tab to the front of its window. */
export class FrontTabs {
  /** The protocol's ids of the tabs that were last seen in front. They differ from the ids of the tabs' pages. */
  private seen: Promise<string[]> = Promise.resolve([]);

  constructor(private readonly browser: TabList) {}

  /** To be called when a client has changed what is in front, so that this is not taken for the person's doing. */
  note(): void {
    this.seen = this.browser.cdp
      .send('Target.getTargets', { filter: [{ type: 'tab' }] })
      .catch(ONLY_A_HINT)
      .then((all) => all?.targetInfos.flatMap((tab) => (tab.embedderData?.tabActive ? tab.targetId : [])) ?? []);
  }

  /** The tabs that have come to the front since the last look. */
  async moved(): Promise<OpenTab[]> {
    const before = this.seen;
    this.note();
    const [then, now] = await Promise.all([before, this.seen]);
    const moved = now.filter((id) => !then.includes(id));
    return (moved.length > 0 && (await this.pagesOf(moved).catch(ONLY_A_HINT))) || [];
  }

  /** Only attaching to a tab tells which page is in it. */
  private async pagesOf(tabIds: string[]): Promise<OpenTab[]> {
    const cdp = await openCdp(this.browser.cdpEndpoint);
    const pageIds = new Set<string | undefined>();
    cdp.on('Target.attachedToTarget', ({ targetInfo }) => pageIds.add(targetInfo.targetId));
    await Promise.allSettled([
      ...this.browser.tabs().map((tab) => tab.cdp()),
      ...tabIds.map(async (targetId) => {
        const { sessionId } = await cdp.send('Target.attachToTarget', { targetId, flatten: true });
        await cdp.send(
          'Target.setAutoAttach',
          { autoAttach: true, waitForDebuggerOnStart: false, flatten: true },
          sessionId,
        );
      }),
    ]);
    cdp.close();
    return this.browser.tabs().filter((tab) => pageIds.has(tab.targetId));
  }
}
