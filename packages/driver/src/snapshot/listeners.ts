import { unlessGone } from '../calls/errors.ts';
import type { World } from '../world/world.ts';

/** Asking for listeners walks the whole document, so larger ones go without. */
const LARGEST_PAGE = 1_500;
const MOST_NEW = 100;
const CLICKS = new Set(['click', 'dblclick', 'mousedown', 'pointerdown']);

const marked = new WeakMap<World, Set<number>>();

/** Tells the walker which elements have click listeners: nothing in the page shows that, not even to the page. */
export async function discoverListeners(world: World): Promise<void> {
  const { cdp, contextId } = world;
  const objectGroup = 'listeners';
  const objectId = await world.documentIfSmaller(LARGEST_PAGE);
  if (!objectId) return;
  const known = marked.get(world) ?? new Set<number>();
  marked.set(world, known);
  const { listeners } = await world.answered(
    cdp.send('DOMDebugger.getEventListeners', { objectId, depth: -1, pierce: true }),
  );
  const nodes = listeners.flatMap(({ type, backendNodeId }) =>
    CLICKS.has(type) && backendNodeId && !known.has(backendNodeId) ? [backendNodeId] : [],
  );
  const fresh = [...new Set(nodes)].slice(0, MOST_NEW);
  if (fresh.length === 0) return;
  const resolving = fresh.map((backendNodeId) => {
    known.add(backendNodeId);
    return cdp.send('DOM.resolveNode', { backendNodeId, executionContextId: contextId, objectGroup }).catch(unlessGone);
  });
  const resolved = await world.answered(Promise.all(resolving));
  await world.hand(
    'markListening',
    resolved.flatMap((answer) => answer?.object.objectId ?? []),
  );
  cdp.send('Runtime.releaseObjectGroup', { objectGroup }).catch(unlessGone);
}
