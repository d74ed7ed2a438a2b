import type { CDPSession } from 'playwright-core';
import { BUDGETS } from '../base/budgets.ts';
import { logFailure, reasonOf, unlessGone } from '../base/errors.ts';
import { LATE, within } from '../base/waiting.ts';
import { type Policy, refusal } from '../guards/origins.ts';
import { isViewAddress, VIEW_PATH, VIEW_REFUSAL } from '../guards/view-address.ts';
import type { OpenTab, TabList } from '../tab/open-tab.ts';

interface FrameTree {
  frame: { id: string };
  childFrames?: FrameTree[];
}

const holds = (tree: FrameTree, id: string): boolean =>
  tree.frame.id === id || (tree.childFrames ?? []).some((child) => holds(child, id));

/**
 * Holds the requests of agents' tabs to their policy. It intercepts at the browser, because Playwright's routes
 * miss redirects, and a tab's own interception starts too late for a popup.
 */
export class RequestGate {
  /** The policies of the tabs that specs drive for a client, by target id. */
  readonly programTabs = new Map<string | undefined, Policy>();
  private enabled: Promise<unknown> | undefined;
  private blockingViews: Promise<unknown> | undefined;

  constructor(
    private readonly browser: TabList,
    private readonly cdp: CDPSession,
  ) {
    cdp.on('Fetch.requestPaused', ({ requestId, request, frameId, resourceType }) => {
      this.decide(requestId, request.url, frameId, resourceType === 'Document')
        .catch((error: unknown) => this.failFor(error, requestId, request.url))
        .catch(logFailure);
    });
  }

  async enable(): Promise<void> {
    await (this.enabled ??= this.cdp.send('Fetch.enable', { patterns: [{ urlPattern: 'http*' }] }));
  }

  /** Keeps every page and worker of the browser from reaching a live view, whoever's tab it is. */
  async blockViews(): Promise<void> {
    await (this.blockingViews ??=
      this.enabled ?? this.cdp.send('Fetch.enable', { patterns: [{ urlPattern: `http://*${VIEW_PATH}*` }] }));
  }

  private async decide(requestId: string, url: string, frameId: string, isDocument: boolean): Promise<void> {
    const reasonUnder = (policies: (Policy | undefined)[]): string | undefined =>
      policies.map((policy) => policy && refusal(policy, url)).find(Boolean);
    const forAll = this.blockingViews && isViewAddress(URL.parse(url)) ? VIEW_REFUSAL : undefined;
    let why = forAll ?? reasonUnder([...this.browser.members].map((member) => member.policy));
    // A request that cannot be traced to a tab, such as a service worker's, is held to every policy.
    const tab = why ? await this.tabOf(frameId) : undefined;
    if (tab) why = forAll ?? reasonUnder([tab.policy, this.programTabs.get(tab.targetId)]);
    if (!why) return void (await this.cdp.send('Fetch.continueRequest', { requestId }));
    const top = isDocument && tab?.targetId === frameId;
    const popup = isDocument && !top && (await this.targetOf(frameId))?.type === 'page';
    if (tab && (top || popup)) tab.traffic.blocked = why;
    const what = top ? 'navigation' : popup ? 'popup' : isDocument ? 'frame' : 'request';
    tab?.notify(`Blocked a ${what}: ${why}`, { minor: !isDocument });

    // An aborted navigation leaves the page as it was, where any other failure would replace it with an error page.
    await this.cdp.send('Fetch.failRequest', { requestId, errorReason: top ? 'Aborted' : 'BlockedByClient' });
    if (popup && tab) await this.cdp.send('Target.closeTarget', { targetId: frameId });
  }

  /** A paused request that gets no answer hangs for good. */
  private async failFor(error: unknown, requestId: string, url: string): Promise<void> {
    // This throws for a request that has ended meanwhile, of which there is nothing to tell.
    await this.cdp.send('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' });
    const text = `Blocked a request to ${URL.parse(url)?.origin}, as [policy] could not be checked: ${reasonOf(error)}`;
    for (const member of this.browser.members) member.notices.add(text, { topic: 'policy fault' });
  }

  private async targetOf(
    frameId: string,
  ): Promise<{ type: string; openerId?: string; parentFrameId?: string } | undefined> {
    const { targetInfos } = await this.cdp.send('Target.getTargets');
    return targetInfos.find(({ targetId }) => targetId === frameId);
  }

  /** The tab that has the frame, or that opened it. */
  private async tabOf(frameId: string): Promise<OpenTab | undefined> {
    const tabs = this.browser.tabs();
    await within(BUDGETS.frameAnswer, Promise.allSettled(tabs.map((tab) => tab.cdp())));
    const own = tabs.find((tab) => tab.targetId === frameId);
    if (own) return own;
    const target = await this.targetOf(frameId);
    const parent = target?.openerId ?? target?.parentFrameId;
    if (parent) return this.tabOf(parent);
    for (const tab of tabs) {
      const answer = await within(
        BUDGETS.frameAnswer,
        tab.cdp().then((cdp) => cdp.send('Page.getFrameTree')),
      ).catch(unlessGone);
      if (answer && answer !== LATE && holds(answer.frameTree, frameId)) return tab;
    }
    return undefined;
  }
}
