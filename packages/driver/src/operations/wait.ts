import { setTimeout as sleep } from 'node:timers/promises';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { observe } from '../action/observe.ts';
import { hasCode, ignoreBecause, unlessGone } from '../base/errors.ts';
import { within } from '../base/waiting.ts';
import { closedRootsShow } from '../browser/closed-roots.ts';
import { asNamed } from '../client/named-target.ts';
import { definePageOperation } from '../client/operation.ts';
import { asRef } from '../client/refs.ts';
import { deadRef, matchesOf, placeOf, readableFrames } from '../client/resolve.ts';
import type { Tab } from '../client/tab.ts';
import { literal } from '../client/trail.ts';
import { quote } from '../page/markup.ts';
import { snapshot } from '../snapshot/snapshot.ts';
import { target, urlPattern } from './inputs.ts';

const SECONDS = { usual: 10, most: 45 };
const MILLISECONDS_FROM = 500;

interface Condition {
  /** How it reads once it holds. */
  met: string;
  holds(): Promise<boolean>;
  /** The assertion that a spec makes of it. */
  code(page: string): Promise<string | undefined>;
}

export async function showsText(tab: Tab, text: string): Promise<boolean> {
  const counts = readableFrames(tab).map((frame) => {
    const counting = frame.getByText(text).filter({ visible: true }).count();
    return frame.parentFrame() ? within(500, counting).catch(unlessGone) : tab.shared.answered(counting);
  });
  const shown = (await Promise.all(counts)).some((count) => typeof count === 'number' && count > 0);
  return shown || closedRootsShow(tab.shared, text);
}

function textCondition(tab: Tab, text: string, wanted: boolean): Condition {
  return {
    met: `${quote(text)} is ${wanted ? 'there' : 'gone'}`,
    holds: async () => (await showsText(tab, text)) === wanted,
    async code(page) {
      const inPage = !wanted || (await tab.page.getByText(text).filter({ visible: true }).count()) > 0;
      const matches = `${page}.getByText(${literal(text)}).filter({ visible: true })`;
      if (inPage) return `await expect(${matches}${wanted ? '.first()).toBeVisible(' : ').toHaveCount(0'});`;
      return `await expect.poll(async () => (await Promise.all(${page}.frames().map((frame) => frame.getByText(${literal(text)}).count()))).some(Boolean)).toBe(true);`;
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
  const name = async (): Promise<string | undefined> => {
    const { trail } = tab.client;
    if (!trail || isSelector) return undefined;
    const found = ref ? locator : (await matchesOf(tab, wantedTarget))?.locator;
    const at = found && (await placeOf(tab.shared, found).catch(ignoreBecause('it may be about to go')));
    return at && trail.name(tab, at);
  };
  const earlier = wanted ? undefined : await name();
  const isVisible = async (): Promise<boolean> => {
    const found = ref ? (place?.world.gone ? undefined : locator) : (await matchesOf(tab, wantedTarget))?.locator;
    return found ? tab.shared.answered(found.first().isVisible()) : false;
  };
  return {
    met: `${ref ? `[${ref}]` : quote(wantedTarget)} is ${wanted ? 'visible' : 'gone'}`,
    holds: async () => (await isVisible()) === wanted,
    async code(page) {
      const named = isSelector ? `${page}.locator(${literal(wantedTarget)}).first()` : (earlier ?? (await name()));
      return named && `await expect(${named}).${wanted ? 'toBeVisible' : 'toBeHidden'}();`;
    },
  };
}

function urlCondition(tab: Tab, url: string, wanted: boolean): Condition {
  const pattern = urlPattern(url);
  return {
    met: `the URL ${wanted ? 'holds' : 'is free of'} ${quote(url)}`,
    holds: async () => pattern.test(tab.page.url()) === wanted,
    code: async (page) => `await expect(${page}).${wanted ? '' : 'not.'}toHaveURL(${String(pattern)});`,
  };
}

async function allHold(conditions: Condition[]): Promise<Condition | undefined> {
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
  listed: true,
  command: {
    name: 'wait',
    positional: ['text'],
    examples: ['szkrabok wait "Order placed"', 'szkrabok wait --gone Loading --timeout 30'],
  },
  deadline: () => 58_000,
  async run(tab, { text, gone, target, url, timeout }) {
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
      return observe(
        tab,
        () => tab.shared.answered(sleep(timeout === undefined ? 0 : seconds * 1000, undefined, { signal }), Infinity),
        { unwatched: true },
      );
    }
    const end = performance.now() + seconds * 1000;
    for (let unmet = await allHold(conditions); unmet; unmet = await allHold(conditions)) {
      if (performance.now() > end) {
        throw new SzkrabokError(
          'timeout',
          `After ${seconds} s it is still not so that ${unmet.met}. The tab is at ${tab.page.url()}. Take a snapshot, or wait again.`,
        );
      }
      await tab.shared.answered(sleep(60, undefined, { signal }));
    }
    const { trail, notices } = tab.client;
    for (const condition of conditions) {
      const code = trail && (await condition.code(trail.page(tab)));
      if (code) trail.assert(tab, code);
    }
    const lead = `Now ${conditions.map(({ met }) => met).join(' and ')}.`;
    notices.drop('navigation');
    if (text !== undefined && wanted) return snapshot(tab, { lead, find: text });
    return observe(tab, async (did) => did(lead), { unwatched: true });
  },
});
