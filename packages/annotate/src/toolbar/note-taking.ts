import { ignoreBecause, type SharedBrowser, targetIdOf } from '@szkrabok/driver';
import { lastingLocator } from '@szkrabok/recording';
import type { Page } from 'playwright-core';
import { locate, runOn } from '../locate.ts';
import type * as Components from '../page/component.ts';
import components from '../page/component.ts?script';
import type { Sketch } from '../page/wire.ts';
import { component, type Box, type Note, type Target } from '../store/format.ts';
import type { Frames } from './frames.ts';
import { inTopViewport, ownersOf } from './placement.ts';
import type { ToolbarFrame } from './toolbar-frame.ts';

/** A note's current state. Its boxes are in page coordinates, and `onScreen` is in viewport coordinates. */
export interface Observed {
  note: Note;
  onScreen: Box;
}

async function findSketch(frames: Frames, id: string, reveal: boolean): Promise<[ToolbarFrame, Sketch] | undefined> {
  const asked = frames.worlds.map(async (world) => {
    const sketch = await world.tell('sketch', id, reveal);
    if (!sketch) throw new Error('Not in this frame.');
    return [world, sketch] as [ToolbarFrame, Sketch];
  });
  return Promise.any(asked).catch(ignoreBecause('a note that no frame has is on another page'));
}

export async function observe(page: Page, frames: Frames, id: string, reveal: boolean): Promise<Observed | undefined> {
  const [world, sketch] = (await findSketch(frames, id, reveal)) ?? [];
  if (!world || !sketch || !frames.top) return undefined;
  const [owners, { scroll, ...surroundings }] = await Promise.all([
    ownersOf(frames, world),
    frames.top.ask('surroundings'),
  ]);
  const onPage = (box: Box): Box => {
    const { x, y, width, height } = inTopViewport(box, owners);
    return {
      x: Math.round(x + scroll.x),
      y: Math.round(y + scroll.y),
      width: Math.round(width),
      height: Math.round(height),
    };
  };
  const note: Note = {
    ...sketch,
    ...surroundings,
    id,
    comment: '',
    screenshot: false,
    tab: await targetIdOf(page),
    frames: owners.map(({ selector }) => selector),
    box: onPage(sketch.box),
    targets: sketch.targets.map((target) => ({ ...target, box: onPage(target.box) })),
  };
  return { note, onScreen: inTopViewport(sketch.box, owners) };
}

/** Adds what the toolbar's world cannot see: the locator that a spec would use, and the framework's component. */
export async function identify(browser: SharedBrowser, page: Page, frames: string[], target: Target): Promise<Target> {
  const element = locate(page, frames, target.selector);
  // The element may be gone, and the page may return anything. The locator and the component are both optional.
  if ((await element.count().catch(() => 0)) !== 1) return target;
  const tab = browser.tabs().find((each) => each.page === page);
  const [locator, found] = await Promise.all([
    tab && lastingLocator(tab, element).catch(() => undefined),
    runOn(element, components, (node, page: typeof Components) => page.componentOf(node)).catch(() => undefined),
  ]);
  return { ...target, locator, component: component.safeParse(found).data };
}
