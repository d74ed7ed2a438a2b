import * as z from 'zod';
import { execute } from '../action/execute.ts';
import { definePageOperation } from '../client/operation.ts';
import type { Plan, Submits } from '../client/plan.ts';
import type { Tab } from '../client/tab.ts';
import { perform } from '../input/element.ts';
import { focusedPlace, pressKey } from '../input/keys.ts';
import { ready } from '../input/reach.ts';
import { recorded } from '../input/recorded.ts';
import type { Action } from '../steps/action.ts';
import { resolve } from '../target/resolve.ts';
import { target } from './inputs.ts';

const CARET_KEY =
  /^((Control|Ctrl|Meta|Cmd|ControlOrMeta|Shift)\+)*((Arrow)?(Left|Right|Up|Down)|Home|End)$|^(Control|Ctrl|Meta|Cmd|ControlOrMeta)\+a$/i;

function submitsOf(key: string): Submits {
  if (/(Enter|Return)$/i.test(key)) return 'form';
  if (/^(Control|Ctrl|Meta|Cmd|Command|ControlOrMeta)\+s$/i.test(key)) return 'save';
  // Shortcuts for moving, selecting and the clipboard send nothing.
  return /^(Del(ete)?|Space)$|\+(?![acvxz]$|Arrow|Tab|Home|End)./i.test(key);
}

export async function planPress(tab: Tab, { key, target }: Action<'press'>): Promise<Plan> {
  const element = target === undefined ? undefined : await ready(tab, await resolve(tab, target, 'fills'), 'keyboard');
  const before = element ?? (await focusedPlace(tab));
  const isInstant = CARET_KEY.test(key) && Boolean(await before?.world.call('holdsText', before.id));
  const plan: Plan = {
    on: before,
    submits: submitsOf(key),
    isInstant,
    // A caret that is there already has done what was asked.
    checked: isInstant,
    async run(did) {
      if (element)
        await recorded(
          tab,
          { kind: 'focus', on: element.name },
          perform(tab, element, (locator, options) => locator.focus(options)),
        );
      did(`Pressed ${key}.`);
      await pressKey(tab, key);
      const after = tab.shared.traffic.navigation ? undefined : await focusedPlace(tab);
      if (!after || (after.id === before?.id && after.world === before.world)) return;
      plan.checked = true;
      did(`Pressed ${key}. The focus is on ${await tab.label(after)}.`);
    },
  };
  return plan;
}

export const press = definePageOperation({
  name: 'interact_press',
  description: 'Press a key, such as Enter or ControlOrMeta+a.',
  input: { key: z.string().min(1).max(100), target: target.optional() },
  help: { key: 'a key or a combination', target: 'give this element the focus first' },
  effect: 'destructive',
  feed: ({ key }) => ({ tried: `press ${key}` }),
  standard: true,
  command: { name: 'press', positional: ['key'], examples: ['szkrabok press Escape'] },
  run: (tab, args) => execute(tab, { kind: 'press', ...args }),
});
