/** Acting on one element: first whether a person could, then Playwright's own action. */
import { setTimeout as sleep } from 'node:timers/promises';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Locator } from 'playwright-core';
import { hasCode, reasonOf } from '../calls/errors.ts';
import type { Result } from '../operation/define.ts';
import type { Need, Point, Readiness } from '../page/readiness.ts';
import { ANSWER_MS } from '../tab/shared-tab.ts';
import type { Tab } from '../tab/tab.ts';
import type { Place } from '../world/refs.ts';
import { PATIENCE_MS, resolve } from '../world/resolve.ts';
import type { World } from '../world/world.ts';
import { type Observation, observe } from './observe.ts';

const PLAYWRIGHT_MS = 4_000;

export interface Reached extends Place {
  label: string;
  locator: Locator;
  /** A free spot on the element: on the tab's screen, and, unless that is its middle, from its own corner. */
  point: Point;
  position: Point | undefined;
}

export interface Ready extends Reached {
  /** The element as a spec would name it, where this client's steps are recorded. */
  code: string;
}

export interface ActionOptions {
  position: Point | undefined;
  timeout: number;
  signal: AbortSignal;
}

/** Where a point of `world` is on the tab's screen, or what keeps a click from getting through the frames around it. */
async function onScreen(world: World, point: Point): Promise<Point | { world: World; obstacle: string }> {
  if (!world.owner) return point;
  const outer = await world.owner.world.call('passThrough', world.owner.id, point);
  return 'obstacle' in outer ? { ...outer, world: world.owner.world } : onScreen(world.owner.world, outer);
}

/** Waits a moment for the element to be usable, and otherwise says what is in the way. */
export async function reach(tab: Tab, { world, id }: Place, need: Need): Promise<Reached> {
  const { refs } = tab.client;
  const giveUp = performance.now() + PATIENCE_MS;
  for (;;) {
    const state: Readiness = await world.call('prepare', id, need);
    const label = await refs.fill(world, state.label);
    const point =
      'obstacle' in state ? { ...state, world } : need === 'sight' ? state.point : await onScreen(world, state.point);
    if ('id' in state && 'x' in point)
      return { world, id: state.id, label, locator: world.locator(state.id), point, position: state.offset };
    if ('obstacle' in point && performance.now() > giveUp)
      throw new SzkrabokError('blocked', `${label} ${await refs.fill(point.world, point.obstacle)}`);
    await sleep(50, undefined, { signal: tab.call.signal });
  }
}

export async function ready(tab: Tab, place: Place, need: Need): Promise<Ready> {
  const element = await reach(tab, place, need);
  return { ...element, code: (await tab.client.trail?.name(tab, element.locator)) ?? '' };
}

/** The last thing in Playwright's call log that says why it was still waiting. */
function whyStuck(error: Error): string | undefined {
  const log = error.message.split('\n').map((line) => reasonOf(line).replace(/^[\s-]*(\d+ × )?/, ''));
  return log.findLast((line) =>
    /intercepts pointer events|is not (stable|visible|enabled|editable)|outside of the viewport|was detached/.test(
      line,
    ),
  );
}

/** Runs one of Playwright's actions on the element, and ends it if the page stops it: it must not go on to happen later. */
export async function perform<Value>(
  tab: Tab,
  element: Reached,
  action: (locator: Locator, options: ActionOptions) => Promise<Value>,
): Promise<Value> {
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, tab.call.signal]);
  try {
    return await tab.shared.answered(
      action(element.locator, { position: element.position, timeout: PLAYWRIGHT_MS, signal }),
      PLAYWRIGHT_MS + ANSWER_MS,
    );
  } catch (error) {
    if (!(error instanceof Error) || error.name !== 'TimeoutError') throw error;
    if (/performing \w+ action\W*(\[\d+m)?\s*$/.test(error.message)) {
      throw new SzkrabokError(
        'hung',
        `The page stopped answering while it handled the input to ${element.label}. Try a snapshot if it is only busy; nav_goto gets out of it.`,
      );
    }
    const gone = await element.world.call('label', element.id).then(
      () => false,
      (failure: unknown) => hasCode(failure, 'dead_ref', 'document_gone'),
    );
    const why = gone ? 'it left the page' : (whyStuck(error) ?? 'the page did not answer');
    throw new SzkrabokError(
      gone ? 'dead_ref' : 'blocked',
      `Nothing was done to ${element.label}: ${why}. Take a new snapshot.`,
    );
  } finally {
    stop.abort();
  }
}

export interface Deed extends Observation {
  /** How the reply starts: "Clicked". */
  verb: string;
  need: Need;
  /** The call that a spec would make on the element: `click()`. */
  code: string;
  run(tab: Tab, element: Ready): Promise<unknown>;
}

export async function act(tab: Tab, target: string, deed: Deed): Promise<Result> {
  const element = await ready(tab, await resolve(tab, target), deed.need);
  return observe(tab, (did) => carryOut(tab, element, deed, did), deed);
}

/** The step itself, for an action that has several. */
export async function carryOut(tab: Tab, element: Ready, deed: Deed, did: (what: string) => void): Promise<void> {
  did(`${deed.verb} ${element.label}.`);
  const record = (): void => tab.client.trail?.add(tab, `await ${element.code}.${deed.code};`);
  await deed.run(tab, element).then(record, (error: unknown) => {
    if (hasCode(error, 'dialog_open', 'tab_closed')) record();
    throw error;
  });
}
