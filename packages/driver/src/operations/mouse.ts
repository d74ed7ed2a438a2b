import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { execute } from '../action/execute.ts';
import { definePageOperation } from '../client/operation.ts';
import type { Plan } from '../client/plan.ts';
import type { Tab } from '../client/tab.ts';
import { DRAG_STEPS } from '../input/drag.ts';
import { useMouse } from '../input/mouse.ts';
import type { Action, MouseMove } from '../steps/action.ts';
import type { MouseGesture } from '../steps/step.ts';

export async function planMouse(tab: Tab, given: Action<'mouse'>): Promise<Plan> {
  const { action = 'click', x, y, button = 'left', toX = x, toY = y, deltaX = 0, deltaY = 0 } = given;
  const world = await tab.shared.world();
  const { screen } = await world.call('extent');
  if (Math.max(x, toX) >= screen.width || Math.max(y, toY) >= screen.height) {
    throw new SzkrabokError(
      'usage',
      `That point is outside the screen, which is ${screen.width}×${screen.height}. Scroll first.`,
    );
  }
  if (action === 'drag' && toX === x && toY === y) throw new SzkrabokError('usage', 'A drag needs toX or toY.');
  if (action === 'wheel' && deltaX === 0 && deltaY === 0)
    throw new SzkrabokError('usage', 'The wheel needs deltaX or deltaY.');
  const [at, options] = [{ x, y }, button === 'left' ? undefined : { button }];
  const [move, down, up] = [
    { method: 'move', at },
    { method: 'down', options },
    { method: 'up', options },
  ] as const;
  const moves: Record<MouseMove, Omit<MouseGesture, 'kind'>[]> = {
    click: [{ method: 'click', at, options }],
    dblclick: [{ method: 'dblclick', at, options }],
    move: [move],
    down: [move, down],
    up: [move, up],
    drag: [move, down, { method: 'move', at: { x: toX, y: toY }, options: { steps: DRAG_STEPS } }, up],
    wheel: [move, { method: 'wheel', at: { x: deltaX, y: deltaY } }],
  };
  const under = await world.call('idAt', x, y);
  const where = under === undefined ? '' : `, on ${await tab.label({ world, id: under })}`;
  return {
    passive: action === 'move' || action === 'wheel' || action === 'down',
    submits: action === 'click' || action === 'dblclick',
    async run(did) {
      did(`Mouse ${action} at ${x}, ${y}${where}.`);
      for (const each of moves[action]) {
        tab.record({ kind: 'mouse', ...each });
        await useMouse(tab, each);
      }
    },
  };
}

const DONE: Record<MouseMove, string> = {
  click: 'Clicked at',
  dblclick: 'Double-clicked at',
  move: 'Moved the mouse to',
  down: 'Pressed the mouse button at',
  up: 'Released the mouse button at',
  drag: 'Dragged from',
  wheel: 'Turned the mouse wheel at',
};

export const mouse = definePageOperation({
  name: 'interact_mouse',
  description:
    'Use the mouse at x, y in a screenshot of the screen, for a canvas or a map. drag goes on to toX, toY; wheel turns by deltaX, deltaY.',
  input: {
    action: z.enum(['click', 'dblclick', 'move', 'down', 'up', 'drag', 'wheel']).optional(),
    x: z.number().min(0),
    y: z.number().min(0),
    button: z.enum(['left', 'right', 'middle']).optional(),
    toX: z.number().min(0).optional(),
    toY: z.number().min(0).optional(),
    deltaX: z.number().optional(),
    deltaY: z.number().optional(),
  },
  help: {
    x: 'pixels from the left edge of the screen',
    y: 'pixels from the top edge of the screen',
    toX: 'the x at which a drag ends',
    toY: 'the y at which a drag ends',
    deltaX: 'pixels for the wheel to scroll to the right',
    deltaY: 'pixels for the wheel to scroll down',
  },
  effect: 'destructive',
  feed: ({ action = 'click', x, y }) => ({ did: `${DONE[action]} ${x}, ${y}`, tried: 'use the mouse' }),
  command: { name: 'mouse', positional: ['action', 'x', 'y'], examples: ['szkrabok mouse click 200 340'] },
  run: (tab, args) => execute(tab, { kind: 'mouse', ...args }),
});
