/** From a target, which is a ref, a role and a name, or a selector, to exactly one element. */
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Frame, Locator } from 'playwright-core';
import { ignoreBecause, orWhen, reasonOf, unlessGone } from '../base/errors.ts';
import { LATE, within } from '../base/waiting.ts';
import { asRef } from '../client/refs.ts';
import type { Tab } from '../client/tab.ts';
import { placeOf, worldOf } from '../document/places.ts';
import type { Place, World } from '../document/world.ts';
import { refusal } from '../guards/origins.ts';
import { joinPhrases } from '../lines/line.ts';
import { OVERLAY } from '../page/shared-names.ts';
import type { Found, Wanted } from '../page/targets/look-up.ts';
import { asNamed, wordsIn } from './named-target.ts';

const CANDIDATES_SHOWN = 5;
const FRAMES_SEARCHED = 20;

/** How long a target may take to appear and become usable. In a batch, the call before may only just have asked for it. */
export const patienceOf = ({ call, budgets }: Tab): number =>
  call.options.batched ? budgets.laterTarget : budgets.target;

export const deadRef = (ref: string): SzkrabokError =>
  new SzkrabokError(
    'dead_ref',
    `[${ref}] is not in the page: its element was removed or the page changed. Take a new snapshot.`,
  );

export const readableFrames = (tab: Tab): Frame[] =>
  tab.page
    .frames()
    .filter(
      (frame) =>
        !frame.parentFrame() ||
        (frame.url() && frame.name() !== OVERLAY && !refusal(tab.call.settings.policy, frame.url())),
    );

/** How many elements the locator matches in the frame. A child frame that is slow or gone counts as having none. */
export async function countIn(tab: Tab, frame: Frame, locator: Locator): Promise<number> {
  if (!frame.parentFrame()) return tab.shared.answered(locator.count());
  const count = await within(tab.budgets.frameAnswer, locator.count()).catch(unlessGone);
  return typeof count === 'number' ? count : 0;
}

/** What the selector matches: in the page, or else in the first frame where it matches. Visible matches win over hidden ones. */
export async function matchesOf(
  tab: Tab,
  selector: string,
): Promise<{ frame: Frame; locator: Locator; count: number } | undefined> {
  const wanted = asNamed(selector);
  if (wanted?.role ?? wanted?.within) {
    const { world, ids } = await lookUp(tab, wanted, false);
    const [first, ...others] = ids.map((id) => world.locator(id));
    if (!first) return undefined;
    const locator = others.slice(0, 100).reduce((all, each) => all.or(each), first);
    return { frame: world.frame, locator, count: ids.length };
  }
  for (const frame of readableFrames(tab)) {
    const locator = frame.locator(selector);
    const count = await countIn(tab, frame, locator).catch((error: unknown) => {
      if (!/selector|Unknown engine|Unexpected token|Unsupported token/i.test(reasonOf(error))) throw error;
      const reason = reasonOf(error).split('\n')[0];
      throw new SzkrabokError(
        'usage',
        `${JSON.stringify(selector)} is not a ref such as e5, a role and name such as button "Save", or a Playwright selector: ${reason}`,
      );
    });
    if (count === 0) continue;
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

/** What the name matches in the page, or else in the first of its frames where it matches anything. */
async function lookUp(tab: Tab, wanted: Wanted, thorough: boolean): Promise<Found & { world: World }> {
  const main = await tab.shared.world();
  const inMain = { world: main, ...(await main.call('lookUp', wanted, thorough)) };
  if (inMain.ids.length > 0) return inMain;
  const inFrames = readableFrames(tab)
    .slice(1, FRAMES_SEARCHED + 1)
    .map(async (frame) => {
      const world = await worldOf(tab.shared, frame);
      return { world, ...(await world.call('lookUp', wanted, thorough)) };
    });
  const answers = await Promise.all(
    inFrames.map((each) => within(tab.budgets.frameReading, each).catch(ignoreBecause('a frame may be left out'))),
  );
  const all = [inMain, ...answers.filter((answer) => answer !== undefined && answer !== LATE)];
  return all.find(({ ids }) => ids.length > 0) ?? all.find(({ offers }) => offers.length > 0) ?? inMain;
}

async function byName(tab: Tab, target: string, wanted: Wanted, thorough: boolean): Promise<Place | undefined> {
  const { world, ids, offers } = await lookUp(tab, wanted, thorough);
  const [id] = ids;
  if (ids.length <= 1) return id === undefined ? undefined : { world, id };
  const listed = await tab.client.refs.write(world, joinPhrases(offers));
  throw new SzkrabokError(
    'ambiguous',
    `${target} matches ${ids.length} elements: ${listed}${ids.length > offers.length ? ', …' : ''}. Use one ref, or add: in "words of its row".`,
  );
}

async function bySelector(tab: Tab, selector: string): Promise<Place | undefined> {
  const found = await matchesOf(tab, selector);
  if (found && found.count > 1) throw await ambiguous(tab, selector, found.locator, found.count);
  return found && placeOf(tab.shared, found.locator);
}

/** The elements that come closest to what was wanted, with their refs. */
async function nearestTo(tab: Tab, wanted: Wanted): Promise<string> {
  const { world, ids, offers } = await lookUp(tab, wanted, true);
  const [id] = ids;
  return offers.length === 0 && id !== undefined
    ? tab.label({ world, id })
    : tab.client.refs.write(world, joinPhrases(offers));
}

async function byRef(tab: Tab, ref: string): Promise<Place> {
  const place = tab.client.refs.find(ref);
  if (place && place.world.tab !== tab.shared)
    throw new SzkrabokError(
      'usage',
      `[${ref}] is in another tab (${place.world.tab.page.url()}). Act on one tab at a time.`,
    );
  const wanted = tab.client.refs.describe(ref);
  const isStale = await place?.world.call('isStale', place.id, wanted?.name).catch(orWhen(true, 'document_gone'));
  if (place && !isStale) return place;
  const now = wanted && (await nearestTo(tab, wanted).catch(ignoreBecause('it is only a suggestion')));
  if (!now) throw deadRef(ref);
  throw new SzkrabokError(
    'dead_ref',
    `What [${ref}] stood for is not there any more, and nothing was done. Like it now: ${now}.`,
  );
}

export async function resolve(tab: Tab, target: string): Promise<Place> {
  const ref = asRef(target);
  if (ref) return byRef(tab, ref);
  const named = asNamed(target);
  // Words in quotes are also a selector for that text, and bare words one for elements with those tags.
  const isSelector = !named || (named.role === undefined && named.within === undefined);
  const wanted = named ?? (/^\p{Lu}[\p{L}\p{N} ]*$/u.test(target) ? { name: target } : undefined);
  const began = performance.now();
  const find = async (isLast: boolean): Promise<Place | undefined> => {
    const loosely = performance.now() >= began + tab.budgets.target;
    return (
      (isSelector && (await bySelector(tab, target))) || (wanted && byName(tab, target, { ...wanted, loosely }, isLast))
    );
  };
  const place = await tab.until(
    patienceOf(tab),
    (isLast) => (isLast ? find(true) : find(false).catch(orWhen(undefined, 'document_gone'))),
    50,
  );
  if (place) return place;
  const name = wordsIn(target);
  const offers = name && (await nearestTo(tab, wanted ?? { name }));
  const next = offers
    ? `Nearest: ${offers}.`
    : 'Use a ref from extract_snapshot (try its find), or nav_wait if it is still to come.';
  throw new SzkrabokError('not_found', `Nothing matches ${named ? target : JSON.stringify(target)}. ${next}`);
}
