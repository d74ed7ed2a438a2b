import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { CDPSession, Locator, Page } from 'playwright-core';
import { ignoreBecause } from '../base/errors.ts';
import { within } from '../base/waiting.ts';
import type { Dialog } from '../browser/dialog.ts';
import type { Evaluated, EvaluateOptions } from '../browser/evaluate.ts';
import type { Session } from '../browser/session.ts';
import { crashed, type SharedTab } from '../browser/shared-tab.ts';
import type { Place } from '../browser/world.ts';
import { refusal } from '../guards/origins.ts';
import type { Call } from './call.ts';
import type { Client } from './client.ts';
import { placeOf } from './resolve.ts';

/** A tab as one call of one client sees it. */
export class Tab {
  readonly shared: SharedTab;
  readonly call: Call;
  readonly client: Client;
  readonly page: Page;
  readonly session: Session;

  constructor(shared: SharedTab, call: Call) {
    this.shared = shared;
    this.call = call;
    this.client = call.client;
    this.page = shared.page;
    this.session = shared.session;
    call.facts.tab = shared;
  }

  get number(): number {
    return this.shared.number;
  }

  get dialog(): Dialog | undefined {
    return this.shared.dialog;
  }

  /** Whether the profile's preset lets pages declare tools. */
  get hasPageTools(): boolean {
    return this.call.settings.presets[this.session.preset]?.pageTools === true;
  }

  title(): Promise<string> {
    return this.shared.title();
  }

  cdp(): Promise<CDPSession> {
    return this.shared.cdp();
  }

  evaluate(code: string, options?: EvaluateOptions): Promise<Evaluated> {
    return this.shared.evaluate(code, { signal: this.call.signal, ...options });
  }

  interrupt(): Promise<void> {
    return this.shared.interrupt();
  }

  refuseIfUnusable(): void {
    if (this.shared.crashed) throw crashed();
    const why = refusal(this.call.settings.policy, this.page.url());
    if (why)
      throw new SzkrabokError('denied', `Tab ${this.number} is off limits: ${why} Use nav_goto, or another tab.`);
  }

  /** Learns what the password fields hold, so that a reply which repeats it is masked. */
  async notePasswords(): Promise<void> {
    if (this.shared.traffic.navigation) return;
    const noting = this.shared
      .world()
      .then((world) => Promise.all(world.family().map((each) => each.call('notePasswords'))));
    await within(2_000, noting).catch(ignoreBecause('a page that does not answer shows no password'));
  }

  /** The element in a few words, with its ref. */
  async label({ world, id }: Place): Promise<string> {
    return this.client.refs.fill(world, await world.call('label', id));
  }

  /** This client's ref for the locator's first element. */
  async refOf(locator: Locator): Promise<string> {
    const place = await placeOf(this.shared, locator);
    if (!place) throw new SzkrabokError('not_found', `Nothing matches ${String(locator)}.`);
    return this.client.refs.refFor(place);
  }
}
