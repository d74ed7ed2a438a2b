import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { carryOut, ready, spotOf } from '../action/act.ts';
import { CLICK, clickOn } from '../action/click.ts';
import { observe } from '../action/observe.ts';
import { logFailure } from '../base/errors.ts';
import { definePageOperation } from '../client/operation.ts';
import { resolve } from '../client/resolve.ts';
import type { Tab } from '../client/tab.ts';
import { optionsCode } from '../client/trail.ts';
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

async function withKeysDown(
  { page: { keyboard }, shared }: Tab,
  keys: string[],
  work: () => Promise<void>,
): Promise<void> {
  try {
    for (const key of keys) await shared.answered(keyboard.down(key));
    await work();
  } finally {
    // Not awaited: if the click opened a dialog, the page takes no key until that closes.
    for (const key of keys) keyboard.up(key).catch(logFailure);
  }
}

export const click = definePageOperation({
  name: 'interact_click',
  description:
    'Click. target: a ref (e5), role and name (button "Save" in "row text") or selector. x, y: pixels inside it.',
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
  listed: true,
  command: {
    name: 'click',
    positional: ['target'],
    examples: ['szkrabok click e4', `szkrabok click 'button "Sign in"'`, 'szkrabok click e7 --modifiers Shift'],
  },
  async run(tab, { target, button = 'left', count: clickCount = 1, modifiers = [], x, y }) {
    const keys = modifiers.map(toModifier);
    const element = await ready(tab, await resolve(tab, target), 'pointer', spotOf({ x, y }));
    const options = optionsCode({
      button: button === 'left' ? undefined : button,
      clickCount: clickCount > 1 ? clickCount : undefined,
      modifiers: keys.length > 0 ? keys : undefined,
      position: element.at && element.position,
    });
    const run = (): Promise<void> => withKeysDown(tab, keys, () => clickOn(tab, element, { button, clickCount }));
    return observe(tab, (did) => carryOut(tab, element, { ...CLICK, code: `click(${options})`, run }, did));
  },
});
