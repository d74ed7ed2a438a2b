import { ignoreBecause } from '../base/errors.ts';
import type { SharedTab } from './shared-tab.ts';
import type { World } from './world.ts';

const withRoots = new WeakMap<SharedTab, Set<World>>();

/** Shows the walker the closed shadow roots that these elements hide. Tells whether there were any. */
export async function openClosedRoots(world: World, suspects: number[]): Promise<boolean> {
  const nodes = await Promise.all(
    suspects.map((id) => world.describe(id).catch(ignoreBecause('a closed shadow root can be left closed'))),
  );
  const roots = nodes.flatMap((node) => node?.shadowRoots ?? []).filter((root) => root.shadowRootType === 'closed');
  await world.hand(
    'openRoots',
    roots.map(({ backendNodeId }) => backendNodeId),
  );
  if (roots.length > 0) withRoots.set(world.tab, new Set([...worldsWithRoots(world.tab), world]));
  return roots.length > 0;
}

const worldsWithRoots = (tab: SharedTab): World[] => [...(withRoots.get(tab) ?? [])].filter((world) => !world.gone);

/** Playwright finds no text in a closed root, so the walker is asked about those that it has met. */
export async function closedRootsShow(tab: SharedTab, text: string): Promise<boolean> {
  const answers = worldsWithRoots(tab).map((world) =>
    world.call('closedRootsShow', text).catch(ignoreBecause('a closed shadow root can be left closed')),
  );
  return (await Promise.all(answers)).includes(true);
}
