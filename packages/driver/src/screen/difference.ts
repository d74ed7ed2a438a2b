/** The reply that says how the page differs from before: the lines that changed, or the screen if that says more. */
import type { Tab } from '../client/tab.ts';
import type { World } from '../document/world.ts';
import type { Line } from '../lines/line.ts';
import type { Result } from '../lines/result.ts';
import type { Changes } from '../page/changes/watch.ts';
import { paged, type Paged } from './pager.ts';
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

async function* changedLines(tab: Tab, changes: Map<World, Changes>): AsyncGenerator<Paged> {
  const reader = new Reader(tab);
  const all = [...changes.values()];
  const removed = all.flatMap((each) => each.removed);
  const shown = removed.length > REMOVED_SHOWN ? removed.slice(0, 1) : removed;
  for (const line of shown) yield { change: 'removed', parts: [line] };
  if (shown !== removed)
    yield { change: 'removed', parts: [{ note: 'moreLines', count: removed.length - shown.length }] };
  for (const [world, { added }] of changes)
    for await (const line of reader.expand(world, added, reader.screen))
      yield 'parts' in line ? { ...line, change: 'added' } : line;
  if (all.some(({ added }) => added.length > 0) || removed.length > 0) return;
  for (const [world, { looks }] of changes)
    for (const look of looks) yield { change: 'restyled', parts: [await tab.client.refs.write(world, look)] };
}

export async function difference(tab: Tab, { changes, lead, moved, empty }: Difference): Promise<Result> {
  if (tab.call.options.inProgram) return { text: lead, data: { url: tab.page.url() } };
  if (
    !changes ||
    [...changes].some(([world, { newScreen, replaced }]) => newScreen || (moved && replaced && !world.owner))
  )
    return snapshot(tab, { lead, fold: true });
  const heading = [lead, ...(moved ? [(await pageHeading(tab, true)).line] : [])].filter(Boolean);
  // On a line of its own, "no change" would seem to be said of the whole batch.
  const brief = (lines: Line[]): string => (lines.length > 0 ? lead : `${heading.join('\n')} ${empty ?? ''}`.trim());
  return paged(tab.client, changedLines(tab, changes), {
    heading,
    empty,
    ...(tab.call.options.batched && { brief }),
    data: (lines) => ({ url: tab.page.url(), changes: lines }),
  });
}
