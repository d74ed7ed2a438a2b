import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Notices } from '../base/notices.ts';
import type { Policy } from '../guards/origins.ts';
import type { OpenTab, TabUser } from '../tab/open-tab.ts';
import { type Bookmark, bookmarkOf, findBookmarked } from './bookmark.ts';
import type { SharedBrowser } from './shared-browser.ts';
import type { SharedTab } from './shared-tab.ts';
import { claimBlankTab, tabLastInUse } from './tab-choice.ts';

export type Purpose = 'read' | 'act' | 'navigate';

/** A client's place in one browser: its current tab. */
export class Member implements TabUser {
  policy: Policy | undefined;
  current: SharedTab | undefined;
  isRecordingPerson = false;
  /** Settles when the tab that the client had in an earlier browser or keeper has been looked for. */
  readonly restored: Promise<void>;
  /** Actions that began before this were meant for a page that a crash took away. */
  sawPageAt = 0;
  /** False while the client has only read `current`, which may be the person's tab and not its own to navigate. */
  private chosen = false;
  /** The client's last tab, if that closed. It is kept because a browser's crash first looks like a closed tab. */
  private closed: Bookmark | undefined;
  private finding: Promise<unknown> = Promise.resolve();

  constructor(
    readonly browser: SharedBrowser,
    readonly notices: Notices,
    /** The client's earlier tab, until it has been found or the client has been told that it is gone. */
    private former?: Bookmark,
  ) {
    browser.members.add(this);
    for (const text of browser.untold.splice(0)) notices.add(text, { leads: true });
    this.restored = former ? this.restore(former) : Promise.resolve();
  }

  private async restore(former: Bookmark): Promise<void> {
    const tab = await findBookmarked(this.browser, former);
    if (this.former !== former) return;
    // A stored bookmark with no target may be from a browser that was closed, so its tab was not lost.
    if (tab || former.target === undefined) this.former = undefined;
    if (tab) [this.current, this.chosen] = [tab, former.chosen ?? true];
    if (tab && tab.targetId === (former.target ?? former.id)) return;
    if (tab) {
      this.sawPageAt = Infinity;
      const loss = 'What was typed or attached there is lost, and earlier refs are dead.';
      this.notices.add(`Your tab was loaded again in a new browser. ${loss}`, { leads: true });
    }
    if (former.uploads?.length) {
      const advice = 'Check whether it arrived before you send it again.';
      this.notices.add(`The upload to ${former.uploads.join(', ')} was cut off. ${advice}`, { leads: true });
    }
  }

  bookmark(): Bookmark | undefined {
    return this.current ? bookmarkOf(this.current, this.chosen) : (this.former ?? this.closed);
  }

  /** The client is being shown its page, so what it sends from now on is meant for that. */
  seesPage(): void {
    if (this.sawPageAt === Infinity) this.sawPageAt = performance.now();
  }

  async obey(policy: Policy): Promise<void> {
    this.policy = policy;
    await this.browser.gate.enable(policy);
  }

  choose(tab: SharedTab): SharedTab {
    if (this.current !== tab) for (const topic of ['navigation', 'dialog']) this.notices.drop(topic);
    [this.current, this.chosen, this.former, this.closed] = [tab, true, undefined, undefined];
    tab.user = this;
    tab.lastUsed = performance.now();
    return tab;
  }

  /** Moves on from a current tab that has closed: to the tab that opened it, or else to none. */
  leaveClosedTab(): void {
    const opener = this.current?.opener;
    this.closed = this.bookmark();
    [this.current, this.chosen] = [undefined, false];
    if (opener && !opener.page.isClosed()) this.choose(opener);
  }

  /** One at a time, so that calls sent together agree on the tab. */
  tabFor(purpose: Purpose, isAction = purpose === 'act'): Promise<SharedTab> {
    const tab = this.finding.then(() => this.find(purpose, isAction));
    this.finding = Promise.allSettled([tab]).then(() => undefined);
    return tab;
  }

  private async ownTab(): Promise<SharedTab> {
    return this.adopt((await claimBlankTab(this.browser)) ?? (await this.browser.newTab()));
  }

  /** Chooses a tab that was opened for this client. */
  adopt(tab: SharedTab): SharedTab {
    tab.openedBy = this;
    return this.choose(tab);
  }

  /** For a client whose tab did not come back. It gets a blank one, since any other would be someone else's. */
  private async replaceLostTab({ url }: Bookmark, isAction: boolean): Promise<SharedTab> {
    const lost = `Your tab (${url}) went with the browser, and you are in a blank one.`;
    const othersRemain = this.browser.tabs().some((tab) => !tab.isBlank);
    const tab = await this.ownTab();
    this.sawPageAt = performance.now();
    if (isAction || othersRemain)
      throw new SzkrabokError('tab_closed', `${lost} Nothing was done. Use nav_goto, or choose a tab with nav_tabs.`);
    this.notices.add(lost, { leads: true });
    return tab;
  }

  private async find(purpose: Purpose, isAction: boolean): Promise<SharedTab> {
    const { former } = this;
    if (former && purpose !== 'navigate' && (former.chosen || isAction)) return this.replaceLostTab(former, isAction);
    this.former = undefined;
    if (this.current?.page.isClosed()) {
      const closed = `Your tab (${this.current.page.url()}) was closed.`;
      this.leaveClosedTab();
      // The action was meant for that page, and must not land on another.
      if (purpose === 'act')
        throw new SzkrabokError(
          'tab_closed',
          `${closed} Nothing was done. Take a snapshot, or choose a tab with nav_tabs.`,
        );
      this.notices.add(closed, { leads: true });
    }

    if (this.current && this.chosen) return this.choose(this.current);
    if (purpose === 'navigate') return this.ownTab();
    // A client acts on the tab that it last read.
    if (purpose === 'act' && this.current) return this.choose(this.current);
    const tab = (await tabLastInUse(this.browser)) ?? (await this.browser.newTab());
    return purpose === 'act' ? this.choose(tab) : (this.current = tab);
  }

  owns(tab: OpenTab): boolean {
    return this.chosen && this.current === tab;
  }

  leave(): void {
    this.browser.members.delete(this);
  }
}
