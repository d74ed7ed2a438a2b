/** Traces a request to the tab that has sent it, and to the client that drives that tab. */
import { WRITE_MODES } from '@szkrabok/runtime/admin';
import { BUDGETS } from '../base/budgets.ts';
import { logFailure, unlessGone } from '../base/errors.ts';
import { LATE, until, within } from '../base/waiting.ts';
import type { OpenTab, TabList, TabUser } from '../tab/open-tab.ts';
import type { PausedRequest } from '../traffic/is-write.ts';

/** With no `user`, it is the person's own. */
export interface Sender {
  tab?: OpenTab;
  user?: TabUser;
  /** The request loads a popup of the tab. */
  isPopup?: boolean;
  /** Only its origin points to the tab: it comes from a worker that tabs share, or from a frame that has gone. */
  isGuess?: boolean;
}

interface FrameTree {
  frame: { id: string };
  childFrames?: FrameTree[];
}

const CLOSED_KEPT = 200;

const holds = (tree: FrameTree, id: string): boolean =>
  tree.frame.id === id || (tree.childFrames ?? []).some((child) => holds(child, id));

export const originsIn = ({ page }: OpenTab): string[] =>
  page.frames().flatMap((frame) => URL.parse(frame.url())?.origin ?? []);

export class Senders {
  /** By target id: the tabs of specs, which are known before they are open, and tabs that have closed, which may still send. */
  private readonly others = new Map<string | undefined, TabUser | undefined>();
  /** The client whose tab last showed each origin, unless a tab of the person's has since. */
  private readonly visitors = new Map<string | undefined, TabUser | undefined>();

  /** The openers that `findOpener` has found, of tabs that are not open yet. */
  private readonly openers = new Map<string | undefined, OpenTab>();

  constructor(private readonly browser: TabList) {}

  follow(tab: OpenTab): void {
    const adopt = (): void => {
      tab.opener ??= this.openers.get(tab.targetId);
      if (this.openers.delete(tab.targetId)) tab.user ??= tab.opener?.user;
    };
    tab.cdp().then(adopt, logFailure);
    const leave = (): void => originsIn(tab).forEach((origin) => this.visitors.set(origin, this.of(tab).user));
    tab.page.on('framenavigated', leave).on('close', () => (leave(), this.assign(tab.targetId, this.of(tab).user)));
  }

  assign(targetId: string | undefined, user: TabUser | undefined): void {
    this.others.set(targetId, user);
    for (const old of [...this.others.keys()].slice(0, -CLOSED_KEPT)) this.others.delete(old);
  }

  of(tab: OpenTab): Sender {
    return { tab, user: tab.user ?? this.others.get(tab.targetId) ?? (tab.opener && this.of(tab.opener).user) };
  }

  /** Every client that a request may turn out to be from. */
  get users(): Set<TabUser> {
    const all = [...this.browser.members, ...this.browser.tabs().map(({ user }) => user), ...this.others.values()];
    return new Set(all.filter((user) => user !== undefined));
  }

  /** Chromium names no opener for a tab that a Ctrl-click or a middle click opens, so its first address has to tell. */
  async findOpener(frameId: string, url: string): Promise<OpenTab | undefined> {
    const tabs = this.browser.tabs();
    if (this.others.has(frameId) || tabs.some((tab) => tab.targetId === frameId && (tab.user || !tab.isBlank)))
      return undefined;
    const target = await this.targetOf(frameId);
    if (target?.type !== 'page' || target.openerId) return undefined;
    const driven = tabs.filter(({ user, isPersons }) => user && !isPersons);
    // The page may tell of it after the browser has.
    const patience = driven.some(({ actions }) => actions > 0) ? BUDGETS.lateEvent : 0;
    const opener = await until(patience, () => driven.find(({ traffic }) => traffic.sentToNewTab.delete(url)));
    if (opener) this.openers.set(frameId, opener);
    return opener;
  }

  async trace(frameId: string, request: PausedRequest): Promise<Sender> {
    const tabs = this.browser.tabs();
    if (!tabs.some(({ targetId }) => targetId === frameId))
      await within(BUDGETS.frameAnswer, Promise.allSettled(tabs.map((tab) => tab.cdp())));
    const own = tabs.find(({ targetId }) => targetId === frameId);
    if (own) return this.of(own);
    const opener = this.openers.get(frameId);
    if (opener) return { ...this.of(opener), isPopup: true };
    if (this.others.has(frameId)) return { user: this.others.get(frameId) };
    const target = await this.targetOf(frameId);
    const parent = target?.openerId ?? target?.parentFrameId;
    if (parent) return { ...(await this.trace(parent, request)), isPopup: target?.type === 'page' };
    if (target?.type === 'page') return {};
    const holder = target ? undefined : await this.holderOf(frameId);
    return holder ? this.of(holder) : this.guess(request, target?.url ?? request.headers.Referer ?? request.url);
  }

  private async targetOf(
    frameId: string,
  ): Promise<{ type: string; url: string; openerId?: string; parentFrameId?: string } | undefined> {
    const { targetInfos } = await this.browser.cdp.send('Target.getTargets');
    return targetInfos.find(({ targetId }) => targetId === frameId);
  }

  private async holderOf(frameId: string): Promise<OpenTab | undefined> {
    const asking = this.browser.tabs().map(async (tab) => {
      const tree = tab.cdp().then((cdp) => cdp.send('Page.getFrameTree'));
      const answer = await within(BUDGETS.frameAnswer, tree).catch(unlessGone);
      return answer && answer !== LATE && holds(answer.frameTree, frameId) ? tab : Promise.reject();
    });
    // It rejects if no tab has the frame.
    return Promise.any(asking).catch(() => undefined);
  }

  private guess(request: PausedRequest, source: string): Sender {
    // Of several tabs with the strictest policy, the one that was used last is the likeliest.
    const tabs = this.browser.tabs().toSorted((a, b) => a.lastUsed - b.lastUsed);
    const origin = URL.parse(source)?.origin ?? '';
    // A service worker passes on what a page has sent.
    const passed = tabs.filter(({ traffic }) => traffic.requests.hasJustSent(request));
    const senders = (passed.length > 0 ? passed : tabs.filter((tab) => originsIn(tab).includes(origin))).map((tab) =>
      this.of(tab),
    );
    const strictest = WRITE_MODES.flatMap((mode) => senders.filter(({ user }) => user?.policy?.writes === mode)).at(-1);
    return { ...(strictest ?? senders[0] ?? { user: this.visitors.get(origin) }), isGuess: passed.length === 0 };
  }
}
