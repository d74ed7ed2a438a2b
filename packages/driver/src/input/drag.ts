/** A drag with the real pointer, which serves HTML5 dragging and the kind that pages build from pointer events alike. */
import { setTimeout as sleep } from 'node:timers/promises';
import { logFailure, orWhen } from '../base/errors.ts';
import type { Tab } from '../client/tab.ts';
import type { Point } from '../steps/step.ts';
import { moveMouse } from './mouse.ts';
import { reach, type Reached } from './reach.ts';

/** Pages start a drag only after the pointer has moved a little, and accept a drop only after it has moved over them. */
export const DRAG_STEPS = 8;
const START_PIXELS = 12;
/** Lists look on a timer for what is under the pointer, and take no notice while their items slide aside. */
const LINGER_MS = 70;
const LINGERS = 3;

function towards(from: Point, to: Point): Point {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const share = Math.min(1, START_PIXELS / (Math.hypot(x, y) || 1));
  return { x: from.x + x * share, y: from.y + y * share };
}

export async function dragOnto(tab: Tab, source: Reached, destination: Reached): Promise<void> {
  const { mouse, keyboard } = tab.page;

  await moveMouse(tab, source.point);
  await tab.shared.answered(mouse.down());
  try {
    await moveMouse(tab, towards(source.point, destination.point), 3);
    await source.world.call('nextFrame');
    // The destination may need scrolling to, or have moved as the drag began. If it was replaced, its old point is used.
    const { point } = await reach(tab, destination, 'drop', destination.at).catch(orWhen(destination, 'dead_ref'));
    await moveMouse(tab, point, DRAG_STEPS);
    for (let left = LINGERS - 1; left >= 0; left--) {
      await sleep(LINGER_MS, undefined, { signal: tab.call.signal });
      await moveMouse(tab, { x: point.x - (left % 2), y: point.y });
    }
  } catch (error) {
    // The button must not stay down, nor the thing be dropped wherever the pointer is.
    keyboard
      .press('Escape')
      .then(() => mouse.move(source.point.x, source.point.y))
      .then(() => mouse.up())
      .catch(logFailure);
    throw error;
  }
  await tab.shared.answered(mouse.up());
}

/** Drags files from outside the browser onto the element's spot. False if nothing there accepts them. */
export async function dropFiles(tab: Tab, { world, point }: Reached, files: string[]): Promise<boolean> {
  const cdp = await tab.cdp();
  const send = async (type: 'dragEnter' | 'dragOver' | 'drop' | 'dragCancel'): Promise<void> => {
    await tab.shared.answered(
      cdp.send('Input.dispatchDragEvent', { type, ...point, data: { items: [], files, dragOperationsMask: 1 } }),
    );
  };
  await world.call('followDragOver');
  // A page may put up a zone as the files come in, and that zone has to be entered too.
  for (const type of ['dragEnter', 'dragOver', 'dragOver', 'dragOver'] as const)
    await send(type).then(() => world.call('nextFrame'));
  // The browser would open a file that the page does not accept.
  const accepts = await world.call('acceptsDrop');
  await send(accepts ? 'drop' : 'dragCancel');
  return accepts;
}
