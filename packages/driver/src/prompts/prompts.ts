import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'playwright-core';
import { ignoreBecause, logFailure } from '../base/errors.ts';
import { within } from '../base/waiting.ts';
import type { Dialog, DialogWatcher } from '../browser/dialog.ts';
import type { Seat } from '../browser/seat.ts';
import type { SharedTab } from '../browser/shared-tab.ts';
import { decideCertificates } from './certificates.ts';
import { Interception } from './interception.ts';
import { OpenPrompts } from './open-prompts.ts';
import { PageCalls } from './page-calls.ts';
import { promptsOf } from './prompts-of.ts';
import { followScriptDialogs } from './script-dialogs.ts';

/** A page that is busy or has a dialog open takes the scripts later. */
const START_MS = 1_000;
/** The page and the browser each tell of a navigation that the page began, in either order. */
const REQUEST_MS = 300;

/** Whose a tab's prompts are: a client's from its first action there, and the person's again once they use the tab. */
export class Prompts implements DialogWatcher {
  readonly open: OpenPrompts;
  readonly calls: PageCalls;
  /** How many keys and clicks the tab's documents have had. */
  inputs = 0;
  private readonly tab: SharedTab;
  private readonly interception: Interception;
  private drivers: Seat[] = [];
  private started: Promise<unknown> | undefined;
  /** How many people use the tab through a live view, which cannot show the browser's own prompts. */
  private attendants = 0;

  constructor(tab: SharedTab) {
    this.tab = tab;
    this.open = new OpenPrompts(tab);
    this.calls = new PageCalls(tab);
    this.interception = new Interception(tab, this.calls);
    followScriptDialogs(tab.page, this.open);
    tab.page.on('popup', (page) => {
      const popup = tab.session.tabs().find((each) => each.page === page);
      if (popup && this.driven) promptsOf(popup).take(this.drivers).catch(logFailure);
    });
  }

  get blocking(): Dialog | undefined {
    return this.open.blocking;
  }

  get driven(): boolean {
    return this.attendants > 0 || this.drivers.some((seat) => this.tab.session.seats.has(seat));
  }

  /** A navigation that neither a client nor the page began is the person's, or a spec's. */
  follow(cdp: CDPSession): void {
    let requested = -Infinity;
    cdp.on('Page.frameRequestedNavigation', () => (requested = performance.now()));
    cdp.on('Page.frameStartedNavigating', async ({ frameId, navigationType }) => {
      const [began, { drivers }] = [performance.now(), this];
      if (frameId !== this.tab.targetId || this.tab.actions > 0 || !this.started) return;
      if (!/^(differentDocument|reload)/.test(navigationType)) return;
      await sleep(REQUEST_MS, undefined, { ref: false });
      if (requested < began - REQUEST_MS && this.drivers === drivers) this.release();
    });
  }

  async beginAction(): Promise<void> {
    const { tab } = this;
    // A popup's first request comes before it has a session, so the browser's own decides during an action.
    const certificates = decideCertificates(tab.session.cdp, tab, true).catch(
      ignoreBecause('a remote browser may refuse'),
    );
    await Promise.all([certificates, this.take()]);
  }

  endAction(): void {
    if (this.tab.actions === 0) decideCertificates(this.tab.session.cdp, this.tab, false).catch(logFailure);
  }

  async take(drivers = [...this.tab.session.seats].filter(({ current }) => current === this.tab)): Promise<void> {
    this.drivers = drivers;
    this.started ??= within(START_MS, this.interception.start()).catch(
      ignoreBecause('the browser then shows its own prompts'),
    );
    await Promise.all([
      this.started,
      decideCertificates(await this.tab.cdp(), this.tab, true).catch(ignoreBecause('a remote browser may refuse')),
    ]);
  }

  /** Keeps the tab's prompts for a person in a live view, until the returned function is called. */
  attend(): () => void {
    this.attendants++;
    this.take(this.drivers).catch(logFailure);
    return () => void (--this.attendants === 0 && !this.driven && this.release());
  }

  /** Settles when prompts have begun to come here. */
  get ready(): Promise<unknown> {
    return this.started ?? Promise.resolve();
  }

  sawInput(): void {
    this.inputs++;
    if (this.tab.actions === 0) this.release();
  }

  /** Ends the prompts that need no answer from a client that leaves the page. */
  async abandon(): Promise<void> {
    const leavable = this.open.all.filter((prompt) => prompt.blocks && prompt.abandon && this.open.remove(prompt));
    await Promise.allSettled(leavable.map((prompt) => prompt.abandon?.()));
  }

  private release(): void {
    if (!this.started || this.attendants > 0) return;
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
