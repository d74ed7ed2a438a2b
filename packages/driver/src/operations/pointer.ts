import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { act, perform, ready, spotOf } from '../action/act.ts';
import { dragOnto } from '../action/drag.ts';
import { observe } from '../action/observe.ts';
import { definePageOperation } from '../client/operation.ts';
import { resolve } from '../client/resolve.ts';
import { DRAG_STEPS, dragStep } from '../spec/gestures.ts';
import { pixels, target } from './inputs.ts';

export const hover = definePageOperation({
  name: 'interact_hover',
  description: 'Move the pointer over an element.',
  input: { target },
  effect: 'write',
  listed: true,
  command: { name: 'hover', positional: ['target'], examples: ['szkrabok hover e2'] },
  run: (tab, { target }) =>
    act(tab, target, {
      verb: 'Hovered over',
      need: 'hover',
      code: 'hover()',
      run: (_, element) => perform(tab, element, (locator, options) => locator.hover(options)),
    }),
});

export const drag = definePageOperation({
  name: 'interact_drag',
  description: 'Drag target onto to; x, y: pixels inside to.',
  input: { target, to: target, x: pixels, y: pixels },
  help: {
    to: 'the element to drop it on',
    x: 'pixels from the left edge of that element',
    y: 'pixels from the top edge of that element',
  },
  effect: 'destructive',
  listed: true,
  command: {
    name: 'drag',
    positional: ['target', 'to'],
    examples: ['szkrabok drag e4 e9', 'szkrabok drag e4 e9 --x 200 --y 80'],
  },
  async run(tab, { target, to, x, y }) {
    const destination = await ready(tab, await resolve(tab, to), 'hover', spotOf({ x, y }));
    const source = await ready(tab, await resolve(tab, target), 'pointer');
    return observe(tab, async (did) => {
      did(`Dragged ${source.label} to ${destination.label}.`);
      await dragOnto(tab, source, destination);
      const { trail } = tab.client;
      trail?.add(tab, dragStep(source, destination));
    });
  },
});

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
  command: { name: 'mouse', positional: ['action', 'x', 'y'], examples: ['szkrabok mouse click 200 340'] },
  async run(tab, { action = 'click', x, y, button = 'left', toX = x, toY = y, deltaX = 0, deltaY = 0 }) {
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
    const press = button === 'left' ? [] : [{ button }];
    const moves: Record<typeof action, [method: string, ...args: unknown[]][]> = {
      click: [['click', x, y, ...press]],
      dblclick: [['dblclick', x, y, ...press]],
      move: [['move', x, y]],
      down: [
        ['move', x, y],
        ['down', ...press],
      ],
      up: [
        ['move', x, y],
        ['up', ...press],
      ],
      drag: [
        ['move', x, y],
        ['down', ...press],
        ['move', toX, toY, { steps: DRAG_STEPS }],
        ['up', ...press],
      ],
      wheel: [
        ['move', x, y],
        ['wheel', deltaX, deltaY],
      ],
    };
    const under = await world.call('idAt', x, y);
    const where = under === undefined ? '' : `, on ${await tab.label({ world, id: under })}`;
    return observe(tab, async (did) => {
      did(`Mouse ${action} at ${x}, ${y}${where}.`);
      const { page, client, shared } = tab;
      for (const [method, ...args] of moves[action]) {
        client.trail?.add(
          tab,
          `await ${client.trail.page(tab)}.mouse.${method}(${JSON.stringify(args).slice(1, -1)});`,
        );
        await shared.answered(Reflect.apply(page.mouse[method as 'move'], page.mouse, args) as Promise<void>);
      }
    });
  },
});
