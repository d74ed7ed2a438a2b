/** From what Playwright holds to the walker's own worlds and ids. */
import type { Frame, Locator } from 'playwright-core';
import { logFailure, retryInNewDocument } from '../base/errors.ts';
import type { DocumentHost } from './host.ts';
import { documentGone, type Place, type World } from './world.ts';

interface Host extends DocumentHost {
  world(): Promise<World>;
}

export async function worldOf(tab: Host, frame: Frame): Promise<World> {
  const parent = frame.parentFrame();
  if (!parent) return tab.world();
  const outer = await worldOf(tab, parent);
  const element = await frame.frameElement();
  const [id] = await outer.adopt((selector) => element.$(selector));
  await element.dispose();
  if (id === undefined) throw documentGone();
  return outer.child(id);
}

export async function placeOf(tab: Host, locator: Locator): Promise<Place | undefined> {
  const [element] = await tab.answered(locator.first().elementHandles());
  const frame = await element?.ownerFrame();
  if (!element || !frame) return undefined;
  try {
    // A frame's old world is found to be gone only by trying it.
    return await retryInNewDocument(2, async () => {
      const world = await worldOf(tab, frame);
      const [id] = await world.adopt((selector) => element.$(selector));
      return id === undefined ? undefined : { world, id };
    });
  } finally {
    element.dispose().catch(logFailure);
  }
}
