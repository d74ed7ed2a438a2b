import type { CDPSession } from 'playwright-core';
import { BUDGETS } from '../base/budgets.ts';
import { logFailure, reasonOf, unlessGone } from '../base/errors.ts';
import { LATE, within } from '../base/waiting.ts';
import { type Policy, refusal } from '../guards/origins.ts';
import { isViewAddress, VIEW_PATH, VIEW_REFUSAL } from '../guards/view-address.ts';
import type { OpenTab, TabList, TabUser } from '../tab/open-tab.ts';
import { isWrite, type PausedRequest } from '../traffic/is-write.ts';
import { asideOf, type SentWrite } from '../traffic/writes.ts';

/** A write that has not left yet. */
export interface HeldWrite extends PausedRequest {
  isDocument: boolean;
  aside: SentWrite['aside'];
}

/** Says whether the write may leave. */
export type WriteGuard = (write: HeldWrite) => Promise<boolean>;

/** Images, scripts and the like cannot be writes, and need not be held up. */
const WRITING_TYPES = ['Document', 'XHR', 'Fetch', 'Ping'] as const;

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
  private readonly guards = new Map<WriteGuard, TabUser>();
  private checksOrigins = false;
  private blockingViews = false;
  private intercepting = { patterns: '[]', since: Promise.resolve() as Promise<unknown> };

  constructor(
    private readonly browser: TabList,
    private readonly cdp: CDPSession,
  ) {
    cdp.on('Fetch.requestPaused', ({ requestId, request, frameId, resourceType }) => {
      this.decide(requestId, request, frameId, resourceType === 'Document')
        .catch((error: unknown) => this.failFor(error, requestId, request.url))
        .catch(logFailure);
    });
  }

  private async intercept(): Promise<void> {
    const patterns = this.checksOrigins
      ? [{ urlPattern: 'http*' }]
      : [
          ...(this.blockingViews ? [{ urlPattern: `http://*${VIEW_PATH}*` }] : []),
          ...(this.guards.size > 0 ? WRITING_TYPES : []).map((resourceType) => ({ urlPattern: 'http*', resourceType })),
        ];
    if (JSON.stringify(patterns) !== this.intercepting.patterns)
      this.intercepting = {
        patterns: JSON.stringify(patterns),
        since: patterns.length > 0 ? this.cdp.send('Fetch.enable', { patterns }) : this.cdp.send('Fetch.disable'),
      };
    await this.intercepting.since;
  }

  enable(): Promise<void> {
    this.checksOrigins = true;
    return this.intercept();
  }

  /** Keeps every page and worker of the browser from reaching a live view, whoever's tab it is. */
  blockViews(): Promise<void> {
    this.blockingViews = true;
    return this.intercept();
  }

  /** Asks the guard about each write of the client's tab and of its popups, from the next page on. */
  async guardWrites(user: TabUser, guard: WriteGuard): Promise<Disposable> {
    this.guards.set(guard, user);
    await this.intercept();
    return {
      [Symbol.dispose]: () => {
        this.guards.delete(guard);
        // Another guard often follows at once.
        setTimeout(() => void this.intercept().catch(logFailure), BUDGETS.alive).unref();
      },
    };
  }

  private async mayWrite(request: PausedRequest, frameId: string, isDocument: boolean): Promise<boolean> {
    const tab = await this.tabOf(frameId);
    const write = { ...request, isDocument, aside: asideOf(request, tab?.page.url() ?? '', isDocument) };
    for (const [guard, { current }] of this.guards)
      if (current && (current === tab || current === tab?.opener) && !(await guard(write))) return false;
    return true;
  }

  private async decide(requestId: string, request: PausedRequest, frameId: string, isDocument: boolean): Promise<void> {
    const { url } = request;
    const reasonUnder = (policies: (Policy | undefined)[]): string | undefined =>
      policies.map((policy) => policy && refusal(policy, url)).find(Boolean);
    const forAll = this.blockingViews && isViewAddress(URL.parse(url)) ? VIEW_REFUSAL : undefined;
    let why = forAll ?? reasonUnder([...this.browser.members].map((member) => member.policy));
    // A request that cannot be traced to a tab, such as a service worker's, is held to every policy.
    const tab = why ? await this.tabOf(frameId) : undefined;
    if (tab) why = forAll ?? reasonUnder([tab.policy, this.programTabs.get(tab.targetId)]);
    if (!why) {
      const leaves = this.guards.size === 0 || !isWrite(request) || (await this.mayWrite(request, frameId, isDocument));
      return void (await (leaves
        ? this.cdp.send('Fetch.continueRequest', { requestId })
        : this.cdp.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' })));
    }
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
