/** From a target, which is a ref, a role and a name, or a selector, to exactly one element. */
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Frame, Locator } from 'playwright-core';
import { ignoreBecause, orWhen, reasonOf, unlessGone } from '../base/errors.ts';
import { within } from '../base/waiting.ts';
import { asRef } from '../client/refs.ts';
import type { Tab } from '../client/tab.ts';
import { placeOf } from '../document/places.ts';
import type { Place } from '../document/world.ts';
import type { Wanted } from '../page/targets/look-up.ts';
import { byName, CANDIDATES_SHOWN, lookUp, writeOffers } from './by-name.ts';
import { readableFrames } from './frames.ts';
import { asNamed, wordsIn } from './named-target.ts';

/** How long a target may take to appear and become usable. In a form or a batch, what came before may only just have asked for it. */
export const patienceOf =
  ({ call, budgets, shared }: Tab) =>
  (): number => {
    const isAskedFor = shared.actions > 0 && shared.traffic.isUnderWay(budgets.server);
    return isAskedFor ? budgets.server : call.options.batched ? budgets.laterTarget : budgets.target;
  };

export const deadRef = (ref: string): SzkrabokError =>
  new SzkrabokError(
    'dead_ref',
    `[${ref}] is not in the page: its element was removed or the page changed. Take a new snapshot.`,
  );

/** How many elements the locator matches in the frame. A child frame that is slow or gone counts as having none. */
export async function countIn(tab: Tab, frame: Frame, locator: Locator): Promise<number> {
  if (!frame.parentFrame()) return tab.shared.answered(locator.count());
  const count = await within(tab.budgets.frameAnswer, locator.count()).catch(unlessGone);
  return typeof count === 'number' ? count : 0;
}

interface Matches {
  frame: Frame;
  locator: Locator;
  count: number;
  isVisible: boolean;
}

/** Visible matches win over hidden ones. */
async function matchesIn(tab: Tab, frame: Frame, selector: string): Promise<Matches[]> {
  const locator = frame.locator(selector);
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
async function matchesInFrames(tab: Tab, selector: string): Promise<Matches[]> {
  const inPage = await matchesIn(tab, tab.page.mainFrame(), selector);
  const all: Matches[] = [];
  for (const frame of inPage.length > 0 ? [] : readableFrames(tab).slice(1))
    all.push(...(await matchesIn(tab, frame, selector)));
  return [inPage, all.filter(({ isVisible }) => isVisible), all].find(({ length }) => length > 0) ?? [];
}

/** All that a target matches, in the first document where it matches. */
export async function matchesOf(tab: Tab, target: string): Promise<Omit<Matches, 'isVisible'> | undefined> {
  const wanted = asNamed(target);
  if (!(wanted?.role ?? wanted?.within) || !wanted) return (await matchesInFrames(tab, target))[0];
  const [found] = await lookUp(tab, wanted, false, true);
  const [first, ...others] = found?.ids.map((id) => found.world.locator(id)) ?? [];
  return (
    found &&
    first && {
      frame: found.world.frame,
      locator: others.reduce((all, each) => all.or(each), first),
      count: found.count,
    }
  );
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

async function bySelector(tab: Tab, selector: string): Promise<Place | undefined> {
  const all = await matchesInFrames(tab, selector);
  const count = all.reduce((sum, each) => sum + each.count, 0);
  if (count > 1) throw await ambiguous(tab, selector, all, count);
  return all[0] && placeOf(tab.shared, all[0].locator);
}

/** The elements that come closest to what was wanted, with their refs. */
const nearestTo = async (tab: Tab, wanted: Wanted): Promise<string> =>
  writeOffers(tab, await lookUp(tab, wanted, true, true));

async function byRef(tab: Tab, ref: string): Promise<Place> {
  const place = tab.client.refs.find(ref);
  if (place && place.world.tab !== tab.shared)
    throw new SzkrabokError(
      'usage',
      `[${ref}] is in another tab (${place.world.tab.page.url()}). Act on one tab at a time.`,
    );
  const isAlive = async (): Promise<unknown> =>
    place?.world.call('isAlive', place.id).catch(orWhen(false, 'document_gone'));
  // In the middle of a form or a batch, the page may be drawing the thing anew.
  const isRedrawing = place && (tab.call.options.batched || tab.shared.actions > 0);
  if (
    place &&
    (await tab.until(isRedrawing ? tab.budgets.target : 0, async () => place.world.gone || isAlive(), 50)) &&
    !place.world.gone
  )
    return place;
  const wanted = tab.client.refs.describe(ref);
  const now = wanted && (await nearestTo(tab, wanted).catch(ignoreBecause('it is only a suggestion')));
  if (!now) throw deadRef(ref);
  throw new SzkrabokError(
    'dead_ref',
    `What [${ref}] stood for is not there any more, and nothing was done. Like it now: ${now}.`,
  );
}

/** A target for something that only `looks` may give a part of a name, and means the page before its frames. */
export async function resolve(tab: Tab, target: string, purpose: 'acts' | 'looks' = 'acts'): Promise<Place> {
  const ref = asRef(target);
  if (ref) return byRef(tab, ref);
  const looks = purpose === 'looks';
  const named = asNamed(target);
  // Bare words are a selector for elements with those tags first.
  const wanted =
    named ??
    (/^\p{Lu}[\p{L}\p{N} ]*$/u.test(target)
      ? { name: target }
      : /^(button|dialog|option)$/.test(target)
        ? { role: target }
        : undefined);
  const find = async (isLast: boolean): Promise<Place | undefined> =>
    (!named && (await bySelector(tab, target))) ||
    (wanted && (await byName(tab, target, wanted, isLast, looks))) ||
    (wanted && looks && isLast ? byName(tab, target, { ...wanted, partly: true }, false, looks) : undefined);
  const place = await tab.until(
    patienceOf(tab),
    (isLast) => (isLast ? find(true) : find(false).catch(orWhen(undefined, 'document_gone'))),
    50,
  );
  if (place) return place;
  const name = wordsIn(target);
  const offers = name && (await nearestTo(tab, named ?? { name }));
  const next = offers
    ? `Nearest: ${offers}.`
    : 'Use a ref from extract_snapshot (try its find), or nav_wait if it is still to come.';
  throw new SzkrabokError('not_found', `Nothing matches ${named ? target : JSON.stringify(target)}. ${next}`);
}
