import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Notices } from '../calls/notices.ts';
import { type Policy, restrictsOrigins } from '../guards/origins.ts';
import type { SharedTab } from '../tab/shared-tab.ts';
import type { Session } from './session.ts';
import { claimBlankTab, tabLastInUse } from './tab-choice.ts';

export type Purpose = 'read' | 'act' | 'navigate';

/** A client's place in one browser: its current tab. */
export class Seat {
  readonly session: Session;
  readonly notices: Notices;
  policy: Policy | undefined;
  current: SharedTab | undefined;
  /** False while the client has only read `current`, which may be the person's tab and not its own to navigate. */
  private chosen = false;
  /** The address of this client's tab in a browser that has since been replaced. */
  private formerUrl: string | undefined;
  private finding: Promise<unknown> = Promise.resolve();

  constructor(session: Session, notices: Notices, former?: Seat) {
    this.session = session;
    this.notices = notices;
    session.seats.add(this);
    if (former && session.untold.length === 0)
      notices.add('The browser had closed and is open again. Earlier refs are dead.', { leads: true });
    for (const text of session.untold.splice(0)) notices.add(text, { leads: true });
    if (former?.chosen) this.formerUrl = former.current?.page.url();
    former?.leave();
  }

  async obey(policy: Policy): Promise<void> {
    this.policy = policy;
    if (restrictsOrigins(policy)) await this.session.gate.enable();
  }

  choose(tab: SharedTab): SharedTab {
    if (this.current !== tab) for (const topic of ['navigation', 'dialog']) this.notices.drop(topic);
    [this.current, this.chosen, this.formerUrl] = [tab, true, undefined];
    tab.policy = this.policy;
    tab.lastUsed = performance.now();
    return tab;
  }

  /** Moves on from a current tab that has closed: to the tab that opened it, or else to none. */
  leaveClosedTab(): void {
    const opener = this.current?.opener;
    [this.current, this.chosen] = [undefined, false];
    if (opener && !opener.page.isClosed()) this.choose(opener);
  }

  /** One at a time, so that calls sent together agree on the tab. */
  tabFor(purpose: Purpose): Promise<SharedTab> {
    const tab = this.finding.then(() => this.find(purpose));
    this.finding = Promise.allSettled([tab]).then(() => undefined);
    return tab;
  }

  private async find(purpose: Purpose): Promise<SharedTab> {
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
    const restored = this.formerUrl && this.session.tabs().find((tab) => tab.page.url() === this.formerUrl);
    if (restored) return this.choose(restored);
    if (this.current && this.chosen) return this.choose(this.current);
    if (purpose === 'navigate')
      return this.choose((await claimBlankTab(this.session)) ?? (await this.session.newTab()));
    // What it acts on is what it last read.
    if (purpose === 'act' && this.current) return this.choose(this.current);
    const tab = (await tabLastInUse(this.session)) ?? (await this.session.newTab());
    return purpose === 'act' ? this.choose(tab) : (this.current = tab);
  }

  owns(tab: SharedTab): boolean {
    return this.chosen && this.current === tab;
  }

  leave(): void {
    this.session.seats.delete(this);
  }
}
