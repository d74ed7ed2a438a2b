import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { execute } from '../action/execute.ts';
import { definePageOperation } from '../client/operation.ts';
import type { Plan } from '../client/plan.ts';
import type { Tab } from '../client/tab.ts';
import { clickOn } from '../input/click.ts';
import { ready, spotOf } from '../input/reach.ts';
import { recorded } from '../input/recorded.ts';
import { isFieldRole } from '../lines/line.ts';
import type { Action } from '../steps/action.ts';
import type { Click } from '../steps/step.ts';
import { resolve } from '../target/resolve.ts';
import { pixels, target } from './inputs.ts';

const MODIFIERS = {
  Shift: /^shift$/i,
  Control: /^(control|ctrl)$/i,
  Alt: /^(alt|option)$/i,
  Meta: /^(meta|cmd|command)$/i,
  ControlOrMeta: /^(controlormeta|mod)$/i,
};

function toModifier(typed: string): string {
  const [name] = Object.entries(MODIFIERS).find(([, spelling]) => spelling.test(typed.trim())) ?? [];
  if (name) return name;
  throw new SzkrabokError(
    'usage',
    `${JSON.stringify(typed)} is no modifier. These are: ${Object.keys(MODIFIERS).join(', ')}.`,
  );
}

export async function planClick(tab: Tab, action: Action<'click'>): Promise<Plan> {
  const { button = 'left', count = 1, modifiers = [] } = action;
  const press: Click = {
    ...(button !== 'left' && { button }),
    ...(count > 1 && { clickCount: count }),
    ...(modifiers.length > 0 && { modifiers: modifiers.map(toModifier) }),
  };
  const element = await ready(tab, await resolve(tab, action.target), 'pointer', spotOf(action));
  return {
    on: element,
    isOneInput: true,
    submits: !isFieldRole(element.role) && 'form',
    // What is selected already has nothing to change.
    checked: /^(tab|treeitem|option)$/.test(element.role) && (await element.world.call('isSelected', element.id)),
    run(did) {
      did(`Clicked ${element.label}.`);
      if (element.cut) tab.client.notices.add(element.cut, { minor: true });
      const position = element.at && element.position;
      return recorded(tab, { kind: 'click', on: element.name, ...press, position }, clickOn(tab, element, press));
    },
  };
}

export const click = definePageOperation({
  name: 'interact_click',
  description:
    'Click. target: a ref (e5), role and name (button "Save" in "a whole cell") or selector. x, y: pixels inside it.',
  input: {
    target,
    button: z.enum(['left', 'right', 'middle']).optional(),
    count: z.number().int().min(1).max(3).optional(),
    modifiers: z.array(z.string()).max(5).optional(),
    x: pixels,
    y: pixels,
  },
  help: {
    count: '2 for a double click, 3 for a triple one',
    modifiers: 'keys to hold down, such as Shift or ControlOrMeta',
    x: "pixels from the target's left edge",
    y: "pixels from the target's top edge",
  },
  effect: 'destructive',
  feed: { tried: 'click' },
  standard: true,
  command: {
    name: 'click',
    positional: ['target'],
    examples: ['szkrabok click e4', `szkrabok click 'button "Sign in"'`, 'szkrabok click e7 --modifiers Shift'],
  },
  run: (tab, args) => execute(tab, { kind: 'click', ...args }),
});
