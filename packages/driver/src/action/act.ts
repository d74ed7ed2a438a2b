/** Acting on one element: first whether a person could, then Playwright's own action. */
import { setTimeout as sleep } from 'node:timers/promises';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Locator } from 'playwright-core';
import { hasCode, reasonOf } from '../base/errors.ts';
import { ANSWER_MS } from '../browser/shared-tab.ts';
import type { Place, World } from '../browser/world.ts';
import type { Result } from '../client/operation.ts';
import { PATIENCE_MS, resolve, STEP_PATIENCE_MS } from '../client/resolve.ts';
import { isStep } from '../client/step.ts';
import type { Tab } from '../client/tab.ts';
import type { Need, Point, Readiness } from '../page/readiness.ts';
import { type Observation, observe } from './observe.ts';

const PLAYWRIGHT_MS = 4_000;
/** A menu may be several levels deep. */
const MOST_HOVERS = 5;

export interface Reached extends Place {
  label: string;
  locator: Locator;
  /** A free spot on the element: on the tab's screen, and, unless that is its middle, from its own corner. */
  point: Point;
  position: Point | undefined;
  /** The spot that was asked for. */
  at?: Partial<Point>;
  /** The elements that the pointer had to pass over for it to show. */
  hovered: number[];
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

/** Waits a moment for the element to be usable, scrolling and hovering as a person would, and otherwise says what is in the way. */
export async function reach(tab: Tab, { world, id }: Place, need: Need, at?: Partial<Point>): Promise<Reached> {
  const { refs } = tab.client;
  const giveUp = performance.now() + (isStep(tab.call) ? STEP_PATIENCE_MS : PATIENCE_MS);
  const tried = new Map<string, number | undefined>();
  world.lastUsed = performance.now();
  for (;;) {
    const state: Readiness = await world.call('prepare', id, need, at);
    const label = await refs.fill(world, state.label);
    const point =
      'obstacle' in state ? { ...state, world } : need === 'sight' ? state.point : await onScreen(world, state.point);
    if ('id' in state && 'x' in point) {
      tab.call.facts.point = point;
      const hovered = [...new Set(tried.values())].filter((each) => each !== undefined);
      return {
        world,
        id: state.id,
        label,
        locator: world.locator(state.id),
        point,
        position: state.offset,
        at,
        hovered,
      };
    }
    const remedy = 'remedy' in state && tried.size < MOST_HOVERS ? state.remedy : undefined;
    const to = remedy && !tried.has(JSON.stringify(remedy)) && (await onScreen(world, remedy.point));
    if (to && 'x' in to) {
      tried.set(JSON.stringify(remedy), remedy.id);
      await tab.shared.answered(tab.page.mouse.move(to.x, to.y));
      continue;
    }
    if ('obstacle' in point && performance.now() > giveUp)
      throw new SzkrabokError('blocked', `${label} ${await refs.fill(point.world, point.obstacle)}`);
    await sleep(50, undefined, { signal: tab.call.signal });
  }
}

export async function ready(tab: Tab, place: Place, need: Need, at?: Partial<Point>): Promise<Ready> {
  const element = await reach(tab, place, need, at);
  const { trail } = tab.client;
  for (const id of element.hovered)
    trail?.add(tab, `await ${await trail.name(tab, { world: place.world, id })}.hover();`);
  return { ...element, code: (await trail?.name(tab, element)) ?? '' };
}

/** The spot that a call's `x` and `y` ask for, if any. */
export const spotOf = ({ x, y }: Partial<Point>): Partial<Point> | undefined =>
  x === undefined && y === undefined ? undefined : { x, y };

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

export interface ElementAction extends Observation {
  /** How the reply starts: "Clicked". */
  verb: string;
  need: Need;
  at?: Partial<Point>;
  /** The call that a spec would make on the element: `click()`. */
  code: string;
  run(tab: Tab, element: Ready): Promise<unknown>;
}

export async function act(tab: Tab, target: string, action: ElementAction): Promise<Result> {
  const element = await ready(tab, await resolve(tab, target), action.need, action.at);
  return observe(tab, (did) => carryOut(tab, element, action, did), action);
}

/** The step itself, for an action that has several. */
export async function carryOut(
  tab: Tab,
  element: Ready,
  action: ElementAction,
  did: (what: string) => void,
): Promise<void> {
  did(`${action.verb} ${element.label}.`);
  const record = (): void => tab.client.trail?.add(tab, `await ${element.code}.${action.code};`);
  await action.run(tab, element).then(record, (error: unknown) => {
    if (hasCode(error, 'dialog_open', 'tab_closed')) record();
    throw error;
  });
}
