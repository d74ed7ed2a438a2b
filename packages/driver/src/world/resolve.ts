/** From a target, which is a ref or a selector, to exactly one element. */
import { setTimeout as sleep } from 'node:timers/promises';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Frame, Locator } from 'playwright-core';
import { hasCode, reasonOf, unlessGone } from '../calls/errors.ts';
import { LATE, within } from '../calls/waiting.ts';
import { refusal } from '../guards/origins.ts';
import { TOOLBAR } from '../page/markup.ts';
import type { SharedTab } from '../tab/shared-tab.ts';
import type { Tab } from '../tab/tab.ts';
import { asRef, type Place } from './refs.ts';
import { documentGone, type World } from './world.ts';

/** How long a selector may take to match, and a target to become usable. */
export const PATIENCE_MS = 800;
const CANDIDATES_SHOWN = 5;

export const deadRef = (ref: string): SzkrabokError =>
  new SzkrabokError(
    'dead_ref',
    `[${ref}] is not in the page: its element was removed or the page changed. Take a new snapshot.`,
  );

export async function worldOf(tab: SharedTab, frame: Frame): Promise<World> {
  const parent = frame.parentFrame();
  if (!parent) return tab.world();
  const outer = await worldOf(tab, parent);
  const element = await frame.frameElement();
  const [id] = await outer.adopt((selector) => element.$(selector));
  await element.dispose();
  if (id === undefined) throw documentGone();
  return outer.child(id);
}

export async function placeOf(tab: SharedTab, locator: Locator): Promise<Place | undefined> {
  const [element] = await tab.answered(locator.first().elementHandles());
  const frame = await element?.ownerFrame();
  if (!element || !frame) return undefined;
  try {
    const adopt = async (): Promise<Place | undefined> => {
      const world = await worldOf(tab, frame);
      const [id] = await world.adopt((selector) => element.$(selector));
      return id === undefined ? undefined : { world, id };
    };
    // A frame's old world is found to be gone only by trying it.
    return await adopt().catch((error: unknown) =>
      hasCode(error, 'document_gone') ? adopt() : Promise.reject(error as Error),
    );
  } finally {
    element.dispose().catch(unlessGone);
  }
}

export const readableFrames = (tab: Tab): Frame[] =>
  tab.page
    .frames()
    .filter(
      (frame) =>
        !frame.parentFrame() ||
        (frame.url() && frame.name() !== TOOLBAR && !refusal(tab.call.settings.policy, frame.url())),
    );

/** What the selector matches: in the page, or else in the first frame where it matches. Visible matches win over hidden ones. */
export async function matchesOf(
  tab: Tab,
  selector: string,
): Promise<{ frame: Frame; locator: Locator; count: number } | undefined> {
  for (const frame of readableFrames(tab)) {
    const locator = frame.locator(selector);
    const counting = locator.count();
    const count = await (
      frame.parentFrame() ? within(500, counting).catch(unlessGone) : tab.shared.answered(counting)
    ).catch((error: unknown) => {
      if (!/selector|Unknown engine|Unexpected token|Unsupported token/i.test(reasonOf(error))) throw error;
      const reason = reasonOf(error).split('\n')[0];
      throw new SzkrabokError(
        'usage',
        `${JSON.stringify(selector)} is neither a ref such as e5 nor a Playwright selector: ${reason}`,
      );
    });
    if (!count || count === LATE) continue;
    const visible = locator.filter({ visible: true });
    const visibleCount = count > 1 ? await visible.count() : 0;
    return visibleCount > 0 ? { frame, locator: visible, count: visibleCount } : { frame, locator, count };
  }
  return undefined;
}

async function ambiguous(tab: Tab, selector: string, locator: Locator, count: number): Promise<SzkrabokError> {
  const labels: string[] = [];
  for (let index = 0; index < Math.min(count, CANDIDATES_SHOWN); index++) {
    const place = await placeOf(tab.shared, locator.nth(index));
    if (place) labels.push(await tab.label(place));
  }
  return new SzkrabokError(
    'ambiguous',
    `${JSON.stringify(selector)} matches ${count} elements: ${labels.join(', ')}${count > labels.length ? ', …' : ''}. Use one ref.`,
  );
}

export async function resolve(tab: Tab, target: string): Promise<Place> {
  const ref = asRef(target);
  if (ref) {
    const place = tab.client.refs.find(ref);
    if (!place) throw deadRef(ref);
    if (place.world.tab !== tab.shared)
      throw new SzkrabokError(
        'usage',
        `[${ref}] is in another tab (${place.world.tab.page.url()}). Act on one tab at a time.`,
      );
    await place.world.call('label', place.id).catch((error: unknown) => {
      throw hasCode(error, 'dead_ref', 'document_gone') ? deadRef(ref) : error;
    });
    return place;
  }
  const giveUp = performance.now() + PATIENCE_MS;
  do {
    const found = await matchesOf(tab, target);
    if (found && found.count > 1) throw await ambiguous(tab, target, found.locator, found.count);
    const place = found && (await placeOf(tab.shared, found.locator));
    if (place) return place;
    await sleep(50, undefined, { signal: tab.call.signal });
  } while (performance.now() < giveUp);
  throw new SzkrabokError(
    'not_found',
    `Nothing matches ${JSON.stringify(target)}. Use a ref from extract_snapshot (try its find), or nav_wait if it is still to come.`,
  );
}
