/** The reply that says how the page differs from before: the lines that changed, or the screen if that says more. */
import type { World } from '../browser/world.ts';
import { shareRoles } from '../client/controls.ts';
import type { Result } from '../client/operation.ts';
import type { Tab } from '../client/tab.ts';
import type { Changes } from '../page/watch.ts';
import { type Item, paged } from './pager.ts';
import { Reader } from './reader.ts';
import { pageHeading, snapshot } from './snapshot.ts';

const REMOVED_SHOWN = 3;

export interface Difference {
  /** Undefined where there is nothing to compare with. */
  changes: Map<World, Changes> | undefined;
  /** What the reply says first. */
  lead: string;
  /** The address has changed. */
  moved: boolean;
  /** What to say if nothing has. */
  empty?: string;
}

async function* changedLines(tab: Tab, changes: Map<World, Changes>): AsyncGenerator<Item> {
  const reader = new Reader(tab);
  const all = [...changes.values()];
  const removed = all.flatMap((each) => each.removed);
  const shown = removed.length > REMOVED_SHOWN ? removed.slice(0, 1) : removed;
  for (const line of shown) yield `- ${line}`;
  if (shown !== removed) yield `- (and ${removed.length - shown.length} more lines)`;
  for (const [world, { added }] of changes)
    for await (const line of reader.expand(world, added, reader.screen))
      yield typeof line === 'string' ? `+ ${line}` : line;
  if (all.some(({ added }) => added.length > 0) || removed.length > 0) return;
  for (const [world, { looks }] of changes)
    for (const look of looks) yield `~ ${await tab.client.refs.fill(world, look)}`;
}

export async function difference(tab: Tab, { changes, lead, moved, empty }: Difference): Promise<Result> {
  if (
    !changes ||
    [...changes].some(([world, { newScreen, replaced }]) => newScreen || (moved && replaced && !world.owner))
  )
    return snapshot(tab, { lead, fold: true });
  return paged(tab.client, changedLines(tab, changes), {
    heading: [lead, ...(moved ? [(await pageHeading(tab, true)).line] : [])].filter(Boolean),
    empty,
    present: shareRoles,
    data: (lines) => ({ url: tab.page.url(), changes: lines }),
  });
}
