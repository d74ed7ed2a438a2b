/** Finds what a Playwright selector matches, in a page and in its frames. */
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Frame, Locator } from 'playwright-core';
import { reasonOf, unlessGone } from '../base/errors.ts';
import { within } from '../base/waiting.ts';
import { Tab } from '../client/tab.ts';
import { placeOf, worldOf } from '../document/places.ts';
import type { Place } from '../document/world.ts';
import { CANDIDATES_SHOWN } from './by-name.ts';
import { readableFrames } from './frames.ts';

/** How many elements the locator matches in the frame. A child frame that is slow or gone counts as having none. */
export async function countIn(tab: Tab, frame: Frame, locator: Locator): Promise<number> {
  if (!frame.parentFrame()) return tab.shared.answered(locator.count());
  const count = await within(tab.budgets.frameAnswer, locator.count()).catch(unlessGone);
  return typeof count === 'number' ? count : 0;
}

export interface Matches {
  frame: Frame;
  locator: Locator;
  count: number;
  isVisible: boolean;
}

/** Visible matches win over hidden ones. */
async function matchesIn(tab: Tab, frame: Frame, selector: string, root: Frame | Locator = frame): Promise<Matches[]> {
  const locator = root.locator(selector);
  const count = await countIn(tab, frame, locator).catch((error: unknown) => {
    if (!/selector|Unknown engine|Unexpected token|Unsupported token/i.test(reasonOf(error))) throw error;
    const reason = reasonOf(error).split('\n')[0];
    throw new SzkrabokError(
      'usage',
      `${JSON.stringify(selector)} is not a ref such as e5, a role and name such as button "Save", or a Playwright selector: ${reason}`,
    );
  });
  if (count === 0) return [];
  const visible = locator.filter({ visible: true });
  const visibleCount = count > 1 || frame.parentFrame() ? await countIn(tab, frame, visible) : 0;
  return [
    visibleCount > 0
      ? { frame, locator: visible, count: visibleCount, isVisible: true }
      : { frame, locator, count, isVisible: false },
  ];
}

/** What the selector matches in the page, or else in each of its frames. */
export async function matchesInFrames(tab: Tab, selector: string): Promise<Matches[]> {
  const inPage = await matchesIn(tab, tab.page.mainFrame(), selector);
  const all: Matches[] = [];
  for (const frame of inPage.length > 0 ? [] : readableFrames(tab).slice(1))
    all.push(...(await matchesIn(tab, frame, selector)));
  return [inPage, all.filter(({ isVisible }) => isVisible), all].find(({ length }) => length > 0) ?? [];
}

async function ambiguous(tab: Tab, selector: string, all: Matches[], count: number): Promise<SzkrabokError> {
  const labels: string[] = [];
  for (const each of all) {
    for (let index = 0; index < each.count && labels.length < CANDIDATES_SHOWN; index++) {
      const place = await placeOf(tab.shared, each.locator.nth(index));
      if (place) labels.push(await tab.label(place));
    }
  }
  return new SzkrabokError(
    'ambiguous',
    `${JSON.stringify(selector)} matches ${count} elements: ${labels.join(', ')}${count > labels.length ? ', …' : ''}. Use one ref.`,
  );
}

/** The elements that Playwright has found. */
export async function placesOf(tab: Tab, { frame, locator }: Pick<Matches, 'frame' | 'locator'>): Promise<Place[]> {
  const world = await worldOf(tab.shared, frame);
  return (await world.adopt((selector) => locator.locator(selector).count())).map((id) => ({ world, id }));
}

/** As for a name, what is behind a shade or in a closed panel gives way. */
async function openOnes(tab: Tab, matches: Matches): Promise<Place[]> {
  const places = await placesOf(tab, matches);
  const open = await places[0]?.world.call(
    'openAmong',
    places.map(({ id }) => id),
  );
  return places.filter(({ id }) => open?.includes(id));
}

export async function bySelector(tab: Tab, selector: string, scope?: Place): Promise<Place | undefined> {
  const all = await (scope
    ? matchesIn(tab, scope.world.frame, selector, scope.world.locator(scope.id))
    : matchesInFrames(tab, selector));
  const count = all.reduce((sum, each) => sum + each.count, 0);
  if (count <= 1) return all[0] && placeOf(tab.shared, all[0].locator);
  const [only, other] = all.length === 1 && count <= CANDIDATES_SHOWN ? await openOnes(tab, all[0] as Matches) : [];
  if (only && !other) return only;
  throw await ambiguous(tab, selector, all, count);
}
