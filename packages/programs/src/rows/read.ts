import { allOf, asRef, reasonOf, resolve, SzkrabokError, Tab, World } from '@szkrabok/driver';
import type { List, Wanted } from './page/rows.ts';

/** The end of a selector for what holds the items. A selector for the items may match only one too, on a last page. */
const HOLDS_ITEMS = /(#[\w-]+|list|grid|results|items|cards|rows|feed|main|section|container)$/i;

/** The rows that the target means now, and their document. */
export async function readRows(
  tab: Tab,
  target: string | undefined,
  wanted: Omit<Wanted, 'ids'> = {},
): Promise<List & { world: World }> {
  const isRef = target !== undefined && asRef(target) !== undefined;
  const places = target === undefined ? [] : isRef ? [await resolve(tab, target)] : await allOf(tab, target);
  const world = places[0]?.world ?? (await tab.shared.world());
  if (target !== undefined && places.length === 0) return { world, rows: [], undrawn: [], heading: '' };
  const reading = world.read('readList', {
    ids: places.map(({ id }) => id),
    isContainer: isRef || HOLDS_ITEMS.test(target ?? ''),
    ...wanted,
  });
  const list = await reading.catch((error: unknown) => {
    throw /not a valid selector/.test(reasonOf(error))
      ? new SzkrabokError('usage', `fields takes CSS selectors, each with an optional @attribute: ${reasonOf(error)}`)
      : error;
  });
  return { world, ...list };
}
