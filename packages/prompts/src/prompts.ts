import { setTimeout as sleep } from 'node:timers/promises';
import {
  BUDGETS,
  type Extension,
  ignoreBecause,
  logFailure,
  type SharedTab,
  type TabFeature,
  type TabUser,
  within,
} from '@szkrabok/driver';
import type { CDPSession } from 'playwright-core';
import { decideCertificates } from './certificates.ts';
import { Interception } from './interception.ts';
import { deliverKeys } from './key-delivery.ts';
import { followScriptDialogs } from './kinds/script-dialogs.ts';
import { PageCalls } from './page-calls.ts';
import { OpenPrompts } from './prompt/open-prompts.ts';
import { type Attendant, promptsOf, type TabPrompts } from './prompt/prompts-of.ts';

/** A tab's prompts go to a client from its first action there, and back to the person as soon as they use the tab. */
export class Prompts implements TabPrompts, TabFeature {
  readonly open: OpenPrompts;
  readonly calls: PageCalls;

  inputs = 0;
  private readonly interception: Interception;
  private drivers: TabUser[] = [];
  private started: Promise<unknown> | undefined;
  /** The people who use the tab through a live view, which cannot show the browser's own prompts. */
  private readonly attendants = new Set<Attendant>();

  constructor(private readonly tab: SharedTab) {
    this.open = new OpenPrompts(tab);
    this.calls = new PageCalls(tab);
    this.interception = new Interception(tab, this.calls);
    followScriptDialogs(tab.page, this.open);
    tab.page.on('popup', (page) => {
      const popup = tab.browser.tabs().find((each) => each.page === page);
      if (popup && this.driven) promptsOf(popup).take(this.drivers).catch(logFailure);
    });
  }

  noted(): Promise<unknown> {
    return this.calls.noted();
  }

  deliverKeys(press: () => Promise<unknown>): Promise<void> {
    return deliverKeys(this.tab, press);
  }

  get driven(): boolean {
    return this.attendants.size > 0 || this.drivers.some((member) => this.tab.browser.members.has(member));
  }

  /** A navigation that neither a client nor the page began is the person's, or a spec's. */
  follow(cdp: CDPSession): void {
    let requested = -Infinity;
    cdp.on('Page.frameRequestedNavigation', () => (requested = performance.now()));
    cdp.on('Page.frameStartedNavigating', async ({ frameId, navigationType }) => {
      const [began, { drivers }, { isRunningCode }] = [performance.now(), this, this.tab];
      if (frameId !== this.tab.targetId || this.tab.actions > 0 || !this.started) return;
      if (!/^(differentDocument|reload)/.test(navigationType)) return;
      // The page and the browser each tell of a navigation that the page began, in either order.
      await sleep(BUDGETS.lateEvent, undefined, { ref: false });
      if (requested >= began - BUDGETS.lateEvent || this.drivers !== drivers) return;
      if (!isRunningCode) this.tab.actors.add('person');
      this.release();
    });
  }

  async beginAction(): Promise<void> {
    const { tab } = this;
    // A popup's first request comes before it has a session, so during an action the browser's session handles certificates.
    const certificates = decideCertificates(tab.browser.cdp, tab, true).catch(
      ignoreBecause('a remote browser may refuse'),
    );
    await Promise.all([certificates, this.take()]);
  }

  endAction(): void {
    if (this.tab.actions === 0) decideCertificates(this.tab.browser.cdp, this.tab, false).catch(logFailure);
  }

  async take(drivers = [...this.tab.browser.members].filter(({ current }) => current === this.tab)): Promise<void> {
    this.drivers = drivers;
    // A page that is busy or has a dialog open takes the scripts later.
    this.started ??= within(BUDGETS.alive, this.interception.start()).catch(
      ignoreBecause('the browser then shows its own prompts'),
    );
    await Promise.all([
      this.started,
      decideCertificates(await this.tab.cdp(), this.tab, true).catch(ignoreBecause('a remote browser may refuse')),
    ]);
  }

  /** Keeps the tab's prompts for a person in a live view, until the returned function is called. */
  attend(attendant: Attendant): () => void {
    this.attendants.add(attendant);
    this.take(this.drivers).catch(logFailure);
    return () => void (this.attendants.delete(attendant) && !this.driven && this.release());
  }

  giveCopy(text: string | undefined): boolean {
    const { isUsedByPerson, actions, isRunningCode } = this.tab;
    if (this.attendants.size === 0 || !isUsedByPerson || actions > 0 || isRunningCode) return false;
    for (const attendant of this.attendants) attendant.copied(text);
    return true;
  }

  get ready(): Promise<unknown> {
    return this.started ?? Promise.resolve();
  }

  sawInput(): void {
    this.inputs++;
    if (this.tab.actions > 0) return;
    this.tab.isUsedByPerson = true;
    if (!this.tab.isRunningCode) this.tab.actors.add('person');
    this.release();
  }

  async abandon(): Promise<void> {
    const leavable = this.open.all.filter((prompt) => prompt.blocks && prompt.abandon && this.open.remove(prompt));
    await Promise.allSettled(leavable.map((prompt) => prompt.abandon?.()));
  }

  private release(): void {
    if (!this.started || this.attendants.size > 0) return;
    [this.drivers, this.started] = [[], undefined];
    for (const prompt of this.open.all) {
      if (!prompt.release) continue;
      this.open.remove(prompt, `The ${prompt.type()} prompt is now the person's, who is using the tab.`);
      void prompt.release();
    }
    for (const relay of this.calls.relays) relay.call('toPage', [{ type: 'off' }]).catch(logFailure);
    this.interception.stop();
    this.tab
      .cdp()
      .then((cdp) => decideCertificates(cdp, this.tab, false))
      .catch(logFailure);
  }
}

export const promptsExtension: Extension = { followTab: (tab) => (tab.dialogs = new Prompts(tab)) };
