import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { execute } from '../action/execute.ts';
import { definePageOperation } from '../client/operation.ts';
import type { Did, Plan } from '../client/plan.ts';
import type { Tab } from '../client/tab.ts';
import { moveMouse, useMouse } from '../input/mouse.ts';
import { reach, ready, type Ready } from '../input/reach.ts';
import type { Action, Direction } from '../steps/action.ts';
import type { Point } from '../steps/step.ts';
import { resolve } from '../target/resolve.ts';
import { target } from './inputs.ts';

const WHEEL = { usual: 400, toTheEnd: 1_000_000 };

/** Turns the wheel over an area that the page scrolls by script. Gives the turn, if it moved anything. */
async function turnWheel(tab: Tab, element: Ready, way: Direction, amount = WHEEL.usual): Promise<Point | undefined> {
  const { world, id } = element;
  const before = await world.call('ownScrolling', id);
  if (before === undefined) return undefined;
  const distance = (/top|bottom/.test(way) ? WHEEL.toTheEnd : amount) * (/up|top|left/.test(way) ? -1 : 1);
  const turn = /left|right/.test(way) ? { x: distance, y: 0 } : { x: 0, y: distance };
  const { point } = await reach(tab, element, 'keyboard');
  await moveMouse(tab, point);
  await useMouse(tab, { method: 'wheel', at: turn });
  // A virtual list drops the rows that it has scrolled past.
  const hasMoved = async (): Promise<boolean> =>
    (await world.call('deadAmong', [id])).length > 0 || (await world.call('ownScrolling', id)) !== before;
  return (await tab.until(tab.budgets.churn, hasMoved, 40)) ? turn : undefined;
}

export async function planScroll(tab: Tab, { direction, amount, target }: Action<'scroll'>): Promise<Plan> {
  const element = target === undefined ? undefined : await ready(tab, await resolve(tab, target, 'looks'), 'sight');
  const world = element?.world ?? (await tab.shared.world());
  const run = async (did: Did): Promise<void> => {
    if (element && !direction && !amount) {
      await world.call('reveal', element.id, 'center');
      tab.record({ kind: 'scrollIntoViewIfNeeded', on: element.name });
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
    if (element) tab.record({ kind: 'hover', on: element.name });
    tab.record({ kind: 'wheel', by: { x, y } });
    did(`Scrolled ${turn ? '' : `${Math.abs(x + y)} px `}${x > 0 ? 'right' : x < 0 ? 'left' : y > 0 ? 'down' : 'up'}.`);
  };
  return { run, whole: true, passive: true };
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
  feed: { tried: 'scroll' },
  standard: true,
  command: {
    name: 'scroll',
    positional: ['direction'],
    examples: ['szkrabok scroll down', 'szkrabok scroll bottom --target e12'],
  },
  run: (tab, args) => execute(tab, { kind: 'scroll', ...args }),
});
