import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { CDPSession, Locator, Page } from 'playwright-core';
import type { Budgets } from '../base/budgets.ts';
import { debug } from '../base/debug-log.ts';
import { ignoreBecause } from '../base/errors.ts';
import { until, within } from '../base/waiting.ts';
import type { SharedBrowser } from '../browser/shared-browser.ts';
import { crashed, type SharedTab } from '../browser/shared-tab.ts';
import { placeOf } from '../document/places.ts';
import type { Place } from '../document/world.ts';
import { refusal } from '../guards/origins.ts';
import { type LastingName, UNNAMED } from '../steps/lasting-name.ts';
import type { Effect, Entry, Gesture, Step } from '../steps/step.ts';
import type { Evaluated, EvaluateOptions } from '../tab/evaluate.ts';
import type { Dialog } from '../tab/features.ts';
import type { Call } from './call.ts';
import type { Client } from './client.ts';
import { holdsRef } from './refs.ts';

const SHOWING_MS = 60;

/** A tab as one call of one client sees it. */
export class Tab {
  readonly client: Client;
  readonly page: Page;
  readonly browser: SharedBrowser;
  /** What the current action has done so far, if the client has a history. */
  step: Step | undefined;

  constructor(
    readonly shared: SharedTab,
    readonly call: Call,
  ) {
    this.client = call.client;
    this.page = shared.page;
    this.browser = shared.browser;
    call.facts.tab = shared;
  }

  get number(): number {
    return this.shared.number;
  }

  get dialog(): Dialog | undefined {
    return this.shared.dialog;
  }

  get budgets(): Budgets {
    return this.shared.budgets;
  }

  /** `until`, which also ends when the call is given up. */
  until<Answer>(
    ms: number | (() => number),
    ask: (isLast: boolean) => Answer | Promise<Answer>,
    pause?: number,
  ): Promise<Answer> {
    return until(ms, ask, { signal: this.call.signal, pause });
  }

  async nameOf(place: Place): Promise<LastingName> {
    return (await this.client.history?.name(place)) ?? UNNAMED;
  }

  /** Notes what would repeat the current action. */
  record(...gestures: Gesture[]): void {
    if (this.step) this.client.history?.add(this.step, gestures);
  }

  /** Does `enter`, and notes that the field has taken the value. */
  async entering<Entered>(field: Place, entry: Entry, enter: () => Promise<Entered>): Promise<Entered> {
    const { step } = this;
    const name = step && holdsRef(entry.target) ? await this.nameOf(field) : undefined;
    const entered = await enter();
    if (!step) return entered;
    (step.entries ??= []).push({ ...entry, name });
    this.client.history?.keep(step);
    return entered;
  }

  /** Notes what shows that the current action worked. */
  expect(...effects: Effect[]): void {
    if (this.step) this.client.history?.expect(this.step, effects);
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

  /**
   * Waits for what the action before this call has left under way, so that it is neither missed nor taken for this call's
   * effect. A call that reads has more patience, since it would otherwise give what is about to be replaced.
   */
  async catchUp(reads: boolean): Promise<void> {
    const { shared, budgets } = this;
    const { traffic } = shared;
    const isIdle = (): boolean =>
      Boolean(shared.dialog ?? traffic.navigation) ||
      (reads
        ? performance.now() > traffic.timersDueAt && !traffic.isUnderWay(budgets.server)
        : !traffic.isUnderWay(budgets.request));
    const began = performance.now();
    if (isIdle()) return;
    await this.until(budgets.server, isIdle);
    // The page needs a moment to show its answer.
    await this.until(budgets.churn, () => performance.now() - traffic.requests.lastActive > SHOWING_MS);
    debug(() => `waited ${Math.round(performance.now() - began)} ms for the action before`);
  }

  /** Learns what the password fields hold, so that a reply which repeats it is masked. */
  async notePasswords(): Promise<void> {
    if (this.shared.traffic.navigation) return;
    const noting = this.shared
      .world()
      .then((world) => Promise.all(world.family().map((each) => each.call('notePasswords'))));
    await within(this.budgets.optional, noting).catch(ignoreBecause('a page that does not answer shows no password'));
  }

  /** The element in a few words, with its ref. */
  async label({ world, id }: Place): Promise<string> {
    return this.client.refs.write(world, [await world.call('label', id)]);
  }

  /** This client's ref for the locator's first element. */
  async refOf(locator: Locator): Promise<string> {
    const place = await placeOf(this.shared, locator);
    if (!place) throw new SzkrabokError('not_found', `Nothing matches ${String(locator)}.`);
    return this.client.refs.refFor(place);
  }
}
