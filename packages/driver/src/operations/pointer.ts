import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { act, perform, ready } from '../action/act.ts';
import { observe } from '../action/observe.ts';
import { definePageOperation } from '../operation/define.ts';
import { target } from '../operation/inputs.ts';
import { resolve } from '../world/resolve.ts';

/** Pages start a drag only after the pointer has moved a little, and accept a drop only after it has moved over them. */
const DRAG_STEPS = 8;

export const hover = definePageOperation({
  name: 'interact_hover',
  description: 'Move the pointer over an element.',
  input: { target },
  effect: 'write',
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
  description: 'Drag the element target onto the element to.',
  input: { target, to: target },
  effect: 'destructive',
  command: { name: 'drag', positional: ['target', 'to'], examples: ['szkrabok drag e4 e9'] },
  async run(tab, { target, to }) {
    const destination = await ready(tab, await resolve(tab, to), 'hover');
    const source = await ready(tab, await resolve(tab, target), 'pointer');
    return observe(tab, async (did) => {
      did(`Dragged ${source.label} to ${destination.label}.`);
      await perform(tab, source, (element, { position, ...options }) =>
        element.dragTo(destination.locator, {
          ...options,
          sourcePosition: position,
          targetPosition: destination.position,
          steps: DRAG_STEPS,
        }),
      );
      tab.client.trail?.add(tab, `await ${source.code}.dragTo(${destination.code}, { steps: ${DRAG_STEPS} });`);
    });
  },
});

export const scroll = definePageOperation({
  name: 'interact_scroll',
  description:
    'Scroll the page, or the scroll area at target, by a screen or by amount pixels. A target alone is scrolled into view.',
  input: {
    direction: z.enum(['down', 'up', 'left', 'right', 'top', 'bottom']).optional(),
    amount: z.number().min(1).optional(),
    target: target.optional(),
  },
  effect: 'write',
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
      const { x, y } = await world.call('scroll', element?.id, way, amount);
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
      did(`Scrolled ${Math.abs(x + y)} px ${x > 0 ? 'right' : x < 0 ? 'left' : y > 0 ? 'down' : 'up'}.`);
    };
    return observe(tab, action, { whole: true });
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
