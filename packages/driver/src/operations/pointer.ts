import { execute } from '../action/execute.ts';
import { definePageOperation } from '../client/operation.ts';
import type { Plan } from '../client/plan.ts';
import type { Tab } from '../client/tab.ts';
import { dragOnto } from '../input/drag.ts';
import { hoverOver } from '../input/element.ts';
import { ready, spotOf } from '../input/reach.ts';
import { recorded } from '../input/recorded.ts';
import type { Action } from '../steps/action.ts';
import { resolve } from '../target/resolve.ts';
import { pixels, target } from './inputs.ts';

export async function planHover(tab: Tab, { target }: Action<'hover'>): Promise<Plan> {
  const element = await ready(tab, await resolve(tab, target), 'hover');
  return {
    passive: true,
    run(did) {
      did(`Hovered over ${element.label}.`);
      return recorded(tab, { kind: 'hover', on: element.name }, hoverOver(tab, element));
    },
  };
}

export const hover = definePageOperation({
  name: 'interact_hover',
  description: 'Move the pointer over an element.',
  input: { target },
  effect: 'write',
  feed: { tried: 'point at something' },
  standard: true,
  command: { name: 'hover', positional: ['target'], examples: ['szkrabok hover e2'] },
  run: (tab, args) => execute(tab, { kind: 'hover', ...args }),
});

export async function planDrag(tab: Tab, action: Action<'drag'>): Promise<Plan> {
  const destination = await ready(tab, await resolve(tab, action.to), 'hover', spotOf(action));
  const source = await ready(tab, await resolve(tab, action.target), 'pointer');
  return {
    on: source,
    submits: true,
    async run(did) {
      did(`Dragged ${source.label} to ${destination.label}.`);
      await dragOnto(tab, source, destination);
      const to = { on: destination.name, position: destination.position };
      tab.record({ kind: 'drag', on: source.name, position: source.position, to });
    },
  };
}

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
  feed: { tried: 'drag' },
  standard: true,
  command: {
    name: 'drag',
    positional: ['target', 'to'],
    examples: ['szkrabok drag e4 e9', 'szkrabok drag e4 e9 --x 200 --y 80'],
  },
  run: (tab, args) => execute(tab, { kind: 'drag', ...args }),
});
