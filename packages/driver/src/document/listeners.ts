/** What elements listen for. Nothing in the page shows that, not even to the page. */
import { logFailure } from '../base/errors.ts';
import type { Place, World } from './world.ts';

/** Asking for listeners walks the whole document, so larger ones go without. */
const LARGEST_PAGE = 1_500;
const MOST_NEW = 100;
/** An element with more listeners hears every event for those inside it, as React's root does. */
const MOST_LISTENERS = 50;
const CLICKS = new Set(['click', 'dblclick', 'mousedown', 'pointerdown']);

const marked = new WeakMap<World, Set<number>>();

const documents = new WeakMap<World, string>();

/** The handle has to be from the page's own world: asking through an isolated one's crashes Chromium 156 a little later. */
async function handleOn(world: World, id?: number): Promise<string> {
  const { backendNodeId } = await world.describe(id);
  return (await world.answered(world.cdp.send('DOM.resolveNode', { backendNodeId }))).object.objectId ?? '';
}

export async function eventsListenedFor({ world, id }: Place): Promise<Set<string>> {
  const objectId = await handleOn(world, id);
  const asked = world.cdp.send('DOMDebugger.getEventListeners', { objectId });
  world.cdp.send('Runtime.releaseObject', { objectId }).catch(logFailure);
  return new Set((await world.answered(asked)).listeners.map(({ type }) => type));
}

async function listenersIn(world: World): Promise<{ type: string; backendNodeId?: number }[]> {
  const objectId = documents.get(world) ?? (await handleOn(world));
  documents.set(world, objectId);
  const asked = world.cdp.send('DOMDebugger.getEventListeners', { objectId, depth: -1, pierce: true });
  return (await world.answered(asked)).listeners;
}

/** Tells the walker which elements have click listeners. Says whether any were new. */
export async function discoverClickables(world: World): Promise<boolean> {
  if ((await world.call('about')).elements > LARGEST_PAGE) return false;
  const known = marked.get(world) ?? new Set<number>();
  marked.set(world, known);
  const listeners = await listenersIn(world);
  const counts = new Map<number | undefined, number>();
  for (const { backendNodeId } of listeners) counts.set(backendNodeId, (counts.get(backendNodeId) ?? 0) + 1);
  const nodes = listeners.flatMap(({ type, backendNodeId: node }) =>
    CLICKS.has(type) && node && !known.has(node) && Number(counts.get(node)) <= MOST_LISTENERS ? [node] : [],
  );
  const fresh = [...new Set(nodes)].slice(0, MOST_NEW);
  for (const node of fresh) known.add(node);
  await world.hand('markListening', fresh);
  return fresh.length > 0;
}
