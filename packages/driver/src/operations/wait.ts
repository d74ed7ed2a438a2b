import { setTimeout as sleep } from 'node:timers/promises';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { execute } from '../action/execute.ts';
import { hasCode, ignoreBecause } from '../base/errors.ts';
import { definePageOperation } from '../client/operation.ts';
import type { Plan } from '../client/plan.ts';
import { asRef } from '../client/refs.ts';
import type { Tab } from '../client/tab.ts';
import { placeOf } from '../document/places.ts';
import type { Result } from '../lines/result.ts';
import { quote } from '../lines/wording.ts';
import { snapshot } from '../screen/snapshot.ts';
import type { Action } from '../steps/action.ts';
import type { LastingName } from '../steps/lasting-name.ts';
import type { Effect } from '../steps/step.ts';
import { countIn } from '../target/by-selector.ts';
import { readableFrames } from '../target/frames.ts';
import { asNamed } from '../target/named-target.ts';
import { deadRef, matchesOf } from '../target/resolve.ts';
import { target, urlPattern } from './inputs.ts';

const SECONDS = { usual: 10, most: 45 };
const MILLISECONDS_FROM = 500;

interface Condition {
  /** How it reads once it holds. */
  met: string;
  holds(): Promise<boolean>;
  /** What the step records of it. */
  effect(): Promise<Effect | undefined>;
}

export async function showsText(tab: Tab, text: string): Promise<boolean> {
  const counts = readableFrames(tab).map((frame) =>
    countIn(tab, frame, frame.getByText(text).filter({ visible: true })),
  );
  if ((await Promise.all(counts)).some((count) => count > 0)) return true;
  const inClosedRoots = tab.shared.worlds
    .filter((world) => world.hasClosedRoots)
    .map((world) =>
      world.call('closedRootsShow', text).catch(ignoreBecause('a closed shadow root can be left closed')),
    );
  return (await Promise.all(inClosedRoots)).includes(true);
}

function textCondition(tab: Tab, text: string, wanted: boolean): Condition {
  return {
    met: `${quote(text)} is ${wanted ? 'there' : 'gone'}`,
    holds: async () => (await showsText(tab, text)) === wanted,
    async effect() {
      if (!wanted) return { kind: 'noText', text };
      const inPage = (await tab.page.getByText(text).filter({ visible: true }).count()) > 0;
      return inPage ? { kind: 'text', frames: [], text } : { kind: 'textInSomeFrame', text };
    },
  };
}

async function targetCondition(tab: Tab, wantedTarget: string, wanted: boolean): Promise<Condition> {
  const ref = asRef(wantedTarget);
  const place = ref === undefined ? undefined : tab.client.refs.find(ref);
  if (ref && !place && wanted) throw deadRef(ref);
  const locator = place?.world.locator(place.id);
  // A ref, or a role and a name, means nothing to Playwright, so the element is named while it is there.
  const isSelector = !ref && !asNamed(wantedTarget);
  const name = async (): Promise<LastingName | undefined> => {
    if (!tab.step || isSelector) return undefined;
    const found = ref ? locator : (await matchesOf(tab, wantedTarget))?.locator;
    const at = found && (await placeOf(tab.shared, found).catch(ignoreBecause('it may be about to go')));
    return at && tab.nameOf(at);
  };
  const earlier = wanted ? undefined : await name();
  const isVisible = async (): Promise<boolean> => {
    const found = ref ? (place?.world.gone ? undefined : locator) : (await matchesOf(tab, wantedTarget))?.locator;
    return found ? tab.shared.answered(found.first().isVisible()) : false;
  };
  return {
    met: `${ref ? `[${ref}]` : quote(wantedTarget)} is ${wanted ? 'visible' : 'gone'}`,
    holds: async () => (await isVisible()) === wanted,
    async effect() {
      if (isSelector) return { kind: 'selector', selector: wantedTarget, visible: wanted };
      const of = earlier ?? (await name());
      return of && { kind: 'element', of, visible: wanted };
    },
  };
}

function urlCondition(tab: Tab, url: string, wanted: boolean): Condition {
  const pattern = urlPattern(url);
  return {
    met: `the URL ${wanted ? 'holds' : 'is free of'} ${quote(url)}`,
    holds: async () => pattern.test(tab.page.url()) === wanted,
    effect: async () => ({ kind: 'addressPattern', pattern: pattern.source, matches: wanted }),
  };
}

async function firstUnmet(conditions: Condition[]): Promise<Condition | undefined> {
  for (const condition of conditions) {
    // Between two documents nothing can be said yet.
    const holds = await condition.holds().catch((error: unknown) => {
      if (hasCode(error, 'loading', 'hung') || /context was destroyed/.test(String(error))) return false;
      throw error;
    });
    if (!holds) return condition;
  }
  return undefined;
}

/** No one means a wait of many minutes, so a large number is milliseconds. The client is told of any such reading. */
function secondsOf({ client }: Tab, timeout = SECONDS.usual): number {
  const seconds = Math.min(timeout >= MILLISECONDS_FROM ? timeout / 1000 : timeout, SECONDS.most);
  if (seconds !== timeout)
    client.notices.add(`timeout ${timeout} was taken as ${seconds} s. Give seconds, up to ${SECONDS.most}.`);
  return seconds;
}

export async function planWait(tab: Tab, { text, gone, target, url, timeout }: Action<'wait'>): Promise<Plan | Result> {
  // `gone: true` turns the other conditions around.
  const wanted = gone !== true && gone !== 'true';
  const conditions = [
    text !== undefined && textCondition(tab, text, wanted),
    typeof gone === 'string' &&
      !/^(true|false)$/.test(gone) &&
      (asRef(gone) ? await targetCondition(tab, gone, false) : textCondition(tab, gone, false)),
    target !== undefined && (await targetCondition(tab, target, wanted)),
    url !== undefined && urlCondition(tab, url, wanted),
  ].filter((condition) => condition !== false);
  const seconds = secondsOf(tab, timeout);
  const { signal } = tab.call;
  if (conditions.length === 0) {
    const ms = timeout === undefined ? 0 : seconds * 1000;
    return {
      run: () => tab.shared.answered(sleep(ms, undefined, { signal }), Infinity),
      unwatched: true,
      passive: true,
    };
  }
  let unmet: Condition | undefined;
  const allHold = async (isLast: boolean): Promise<boolean> => {
    unmet = await tab.shared.answered(firstUnmet(conditions), Infinity);
    // The pause is inside `answered`, so that the wait ends if the tab closes meanwhile.
    if (unmet && !isLast) await tab.shared.answered(sleep(60, undefined, { signal }));
    return !unmet;
  };
  await tab.until(seconds * 1000, allHold, 0);
  if (unmet)
    throw new SzkrabokError(
      'timeout',
      `After ${seconds} s it is still not so that ${unmet.met}. The tab is at ${tab.page.url()}. Take a snapshot, or wait again.`,
    );
  for (const condition of tab.step ? conditions : []) {
    const effect = await condition.effect();
    if (effect) tab.expect(effect);
  }
  const lead = `Now ${conditions.map(({ met }) => met).join(' and ')}.`;
  tab.client.notices.drop('navigation');
  // What a page shows at once proves nothing if the write behind it has failed since.
  const confirms = !tab.shared.traffic.writes.hasFailedLate;
  const finish = (result: Result): Result => ({ ...result, data: { ...result.data, confirms } });
  if (tab.call.options.inProgram && !tab.shared.traffic.navigation && !url) return finish({ text: lead, data: {} });
  if (text !== undefined && wanted) return finish(await snapshot(tab, { lead, find: text }));
  return { run: async (did) => did(lead), finish, unwatched: true, passive: true };
}

export const wait = definePageOperation({
  name: 'nav_wait',
  description: 'Wait until text or target shows, the text in gone disappears, or the URL holds url. timeout: seconds.',
  input: {
    text: z.string().min(1).optional(),
    gone: z.union([z.string().min(1), z.boolean()]).optional(),
    target: target.optional(),
    url: z.string().min(1).optional(),
    timeout: z.number().min(0).optional(),
  },
  help: {
    text: 'wait until the page shows this text',
    gone: 'wait until this text has gone',
    url: 'wait until the URL contains this',
    timeout: 'seconds to wait (default: 10, at most 45)',
  },
  effect: 'read',
  feed: ({ text, gone, url }) => {
    const what =
      typeof gone === 'string'
        ? `“${gone}” to go`
        : text
          ? `“${text}”${gone ? ' to go' : ''}`
          : url
            ? `an address with “${url}”`
            : 'the page';
    return { did: `Waited for ${what}`, tried: `wait any longer for ${what}` };
  },
  waits: true,
  standard: true,
  command: {
    name: 'wait',
    positional: ['text'],
    examples: ['szkrabok wait "Order placed"', 'szkrabok wait --gone Loading --timeout 30'],
  },
  deadline: () => 58_000,
  run: (tab, args) => execute(tab, { kind: 'wait', ...args }),
});
