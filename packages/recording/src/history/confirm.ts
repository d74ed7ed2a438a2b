/** Has Playwright confirm the names that the page works out, since the page only imitates its rules. */
import { isDeepStrictEqual } from 'node:util';
import {
  ignoreBecause,
  LATE,
  type Naming,
  type Part,
  type Place,
  type Query,
  within,
  type World,
} from '@szkrabok/driver';
import type { Locator } from 'playwright-core';
import type { Proposal } from '../page/names/proposal.ts';
import { filtered, matchesOf } from './locator.ts';

const MOST_NAMES = 6;

interface Stage {
  part: Part;
  /** What the name finds up to this part, and the same before a position picks one. */
  found: Locator;
  all: Locator;
}

/** Positions count in the whole page, so in an area they are left out. */
function stagesOf(world: World, { naming: { parts }, area }: Proposal): Stage[] {
  const { frame } = world;
  const stages: Stage[] = [];
  const root = area && world.locator(area.id);
  const own = area?.isNamed ? parts[area.outerParts - 1] : undefined;
  if (root && own) stages.push({ part: own, found: filtered(frame, root, own), all: root });
  for (const part of parts.slice(area?.outerParts)) {
    const all = matchesOf(frame, stages.at(-1)?.found ?? root ?? frame, part);
    stages.push({ part, all, found: part.position && !area ? all.nth(part.position.index) : all });
  }
  return stages;
}

/** The part of the name that Playwright reads differently, if it does not find just that element. */
async function wrongPart({ world, id }: Place, proposal: Proposal): Promise<Part | undefined> {
  const stages = stagesOf(world, proposal);
  const last = stages.at(-1);
  if (!last) return undefined;
  const count = (locator: Locator): Promise<number> => world.answered(locator.count());
  for (const { part, all } of proposal.area ? [] : stages)
    if (part.position && (await count(all)) !== part.position.count) return part;
  const ids = await world.adopt((selector) => last.found.locator(selector).count());
  const mayBeSeveral = proposal.area && stages.some(({ part }) => part.position);
  if (ids.includes(id) && (ids.length === 1 || mayBeSeveral)) return undefined;
  for (const { part, found } of stages) if ((await count(found)) !== 1) return part;
  return last.part;
}

async function corrected(place: Place, first: Proposal): Promise<Naming> {
  const propose = (refused: Query[]): Promise<Proposal | undefined> =>
    place.world.call('proposeName', place.id, refused);
  const refused: Query[] = [];
  let proposal: Proposal | undefined = first;
  for (let number = 1; proposal; number++) {
    const wrong: Part | undefined = await wrongPart(place, proposal);
    if (!wrong) break;
    refused.push(...(wrong.has?.length ? wrong.has : [wrong.query]));
    proposal = number < MOST_NAMES ? await propose(refused) : undefined;
  }
  // If the page has changed meanwhile, Playwright was asked about another page than the one that was named.
  if (proposal === first || !isDeepStrictEqual((await propose([]))?.naming.parts, first.naming.parts))
    return first.naming;
  return proposal?.naming ?? { ...first.naming, unconfirmed: true };
}

const prepared = new WeakSet<World>();

/** Playwright takes tens of milliseconds to load its script into a document, which the first name there should not wait for. */
export function prepareToConfirm(world: World): void {
  if (!prepared.has(world) && !world.gone) world.locator(0).count().catch(ignoreBecause('the document may have gone'));
  prepared.add(world);
}

/** The proposed name if Playwright finds the element by it, or else another. It stands if the page cannot be asked. */
export async function confirmed(place: Place, proposal: Proposal): Promise<Naming> {
  const checking = within(place.world.tab.budgets.optional, corrected(place, proposal));
  const naming = await checking.catch(ignoreBecause('the element or its document may have gone'));
  return naming === undefined || naming === LATE ? proposal.naming : naming;
}
