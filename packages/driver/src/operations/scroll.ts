import { setTimeout as sleep } from 'node:timers/promises';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { reach, ready, type Ready } from '../action/act.ts';
import { observe } from '../action/observe.ts';
import { definePageOperation } from '../client/operation.ts';
import { resolve } from '../client/resolve.ts';
import type { Tab } from '../client/tab.ts';
import type { Direction } from '../page/geometry.ts';
import type { Point } from '../page/spots.ts';
import { target } from './inputs.ts';

const WHEEL = { usual: 400, toTheEnd: 1_000_000, tries: 6, ms: 40 };

/** Turns the wheel over an area that the page scrolls by script. Gives the turn, if it moved anything. */
async function turnWheel(tab: Tab, element: Ready, way: Direction, amount = WHEEL.usual): Promise<Point | undefined> {
  const { world, id } = element;
  const before = await world.call('ownScrolling', id);
  if (before === undefined) return undefined;
  const distance = (/top|bottom/.test(way) ? WHEEL.toTheEnd : amount) * (/up|top|left/.test(way) ? -1 : 1);
  const turn = /left|right/.test(way) ? { x: distance, y: 0 } : { x: 0, y: distance };
  const { point } = await reach(tab, element, 'keyboard');
  await tab.shared.answered(tab.page.mouse.move(point.x, point.y).then(() => tab.page.mouse.wheel(turn.x, turn.y)));
  for (let tries = 0; tries < WHEEL.tries; tries++) {
    await sleep(WHEEL.ms, undefined, { signal: tab.call.signal });
    // A virtual list drops the rows that it has scrolled past.
    if ((await world.call('deadAmong', [id])).length > 0 || (await world.call('ownScrolling', id)) !== before)
      return turn;
  }
  return undefined;
}

export const scroll = definePageOperation({
  name: 'interact_scroll',
  description: 'Scroll the page or the area at target by a screen, or amount pixels. Actions scroll by themselves.',
  input: {
    direction: z.enum(['down', 'up', 'left', 'right', 'top', 'bottom']).optional(),
    amount: z.number().min(1).optional(),
    target: target.optional(),
  },
  help: { amount: 'pixels to scroll (default: one screen)' },
  effect: 'write',
  listed: true,
  command: {
    name: 'scroll',
    positional: ['direction'],
    examples: ['szkrabok scroll down', 'szkrabok scroll bottom --target e12'],
  },
  async run(tab, { direction, amount, target }) {
    const element = target === undefined ? undefined : await ready(tab, await resolve(tab, target), 'sight');
    const world = element?.world ?? (await tab.shared.world());
    const action = async (did: (what: string) => void): Promise<void> => {
      const { trail } = tab.client;
      if (element && !direction && !amount) {
        await world.call('reveal', element.id, 'center');
        trail?.add(tab, `await ${element.code}.scrollIntoViewIfNeeded();`);
        return did(`Scrolled to ${element.label}.`);
      }
      const way = direction ?? 'down';
      const turn = element && (await turnWheel(tab, element, way, amount));
      const { x, y } = turn ?? (await world.call('scroll', element?.id, way, amount));
      if (x === 0 && y === 0)
        throw new SzkrabokError(
          'not_moved',
          `${element?.label ?? 'The page'} scrolls no further ${/top|bottom/.test(way) ? `to the ${way}` : way}.`,
        );
      trail?.add(
        tab,
        ...(element ? [`await ${element.code}.hover();`] : []),
        `await ${trail.page(tab)}.mouse.wheel(${x}, ${y});`,
      );
      did(
        `Scrolled ${turn ? '' : `${Math.abs(x + y)} px `}${x > 0 ? 'right' : x < 0 ? 'left' : y > 0 ? 'down' : 'up'}.`,
      );
    };
    return observe(tab, action, { whole: true });
  },
});
