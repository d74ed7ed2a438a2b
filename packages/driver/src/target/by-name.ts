/** Looks a role and a name up in a page and in all its frames. */
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { ignoreBecause } from '../base/errors.ts';
import { LATE, within } from '../base/waiting.ts';
import { Tab } from '../client/tab.ts';
import { discoverClickables } from '../document/listeners.ts';
import { type Place, World } from '../document/world.ts';
import { isItem, phrase } from '../lines/line.ts';
import { quote } from '../lines/wording.ts';
import type { Found, Wanted } from '../page/targets/look-up.ts';
import { readableFrames } from './frames.ts';

export const CANDIDATES_SHOWN = 5;
/** More frames at once would each take too long to be waited for. */
const FRAMES_AT_ONCE = 8;

/** What to look for, and the element to look in. */
export type Search = Wanted & { scope?: Place };

export interface InWorld extends Found {
  world: World;
  /** The title of its frame. */
  frame?: string;
}

async function inFamily(
  tab: Tab,
  world: World,
  wanted: Wanted,
  thorough: boolean,
  pageFirst: boolean,
): Promise<InWorld[]> {
  let found = await world.call('lookUp', wanted, thorough);
  // An element that only a listener makes clickable is known once the page's listeners have been read.
  if (found.count === 0 && (await discoverClickables(world))) found = await world.call('lookUp', wanted, thorough);
  const all: InWorld[] = [{ world, ...found }];
  if (found.count > 0 && pageFirst) return all;
  const { frameReading, alive } = tab.budgets;
  const inFrame = async ({ id, name, isWithin }: Found['frames'][0]): Promise<InWorld[]> => {
    const child = await world.child(id);
    if (!readableFrames(tab).includes(child.frame)) return [];
    const inner = await inFamily(
      tab,
      child,
      { ...wanted, inside: undefined, except: undefined, ...(isWithin && { within: undefined }) },
      thorough,
      pageFirst,
    );
    return inner.map((each) => ({ frame: name, ...each }));
  };
  for (let from = 0; from < found.frames.length; from += FRAMES_AT_ONCE) {
    const answers = found.frames
      .slice(from, from + FRAMES_AT_ONCE)
      .map((frame) =>
        within(found.count > 0 ? alive : frameReading, inFrame(frame)).catch(ignoreBecause('a frame may be left out')),
      );
    all.push(...(await Promise.all(answers)).flatMap((answer) => (answer && answer !== LATE ? answer : [])));
  }
  return all;
}

/** The documents with the best matches, or else the one with the nearest misses. With `pageFirst`, frames count only if the page has no match. */
export async function lookUp(
  tab: Tab,
  { scope, ...wanted }: Search,
  thorough: boolean,
  pageFirst: boolean,
): Promise<InWorld[]> {
  const world = scope?.world ?? (await tab.shared.world());
  const all = await inFamily(tab, world, { ...wanted, inside: scope?.id }, thorough, pageFirst);
  const matching = all.filter(({ count }) => count > 0);
  const rank = Math.min(...matching.map((each) => each.rank));
  return matching.length > 0
    ? matching.filter((each) => each.rank === rank)
    : all.filter(({ offers }) => offers.length > 0).slice(0, 1);
}

export async function writeOffers({ client }: Tab, found: InWorld[]): Promise<string> {
  const offers = found.flatMap(({ world, offers, frame }) =>
    offers.map((offer) => ({
      world,
      offer: frame && found.length > 1 ? phrase`${offer.find(isItem) ?? offer} in iframe ${quote(frame)}` : offer,
    })),
  );
  const written: string[] = [];
  for (const { world, offer } of offers.slice(0, CANDIDATES_SHOWN)) written.push(await client.refs.write(world, offer));
  return written.join(', ');
}

export async function byName(
  tab: Tab,
  target: string,
  wanted: Search,
  thorough: boolean,
  pageFirst: boolean,
): Promise<Place | undefined> {
  const found = await lookUp(tab, wanted, thorough, pageFirst);
  const count = found.reduce((sum, each) => sum + each.count, 0);
  const [id] = found[0]?.ids ?? [];
  if (count <= 1) return found[0] && id !== undefined ? { world: found[0].world, id } : undefined;
  throw new SzkrabokError(
    'ambiguous',
    `${target} matches ${count} elements: ${await writeOffers(tab, found)}${count > CANDIDATES_SHOWN ? ', …' : ''}. Use one ref, or add: in "a text of its row".`,
  );
}
