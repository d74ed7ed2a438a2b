import {
  type Action,
  againIfReplaced,
  beginSubmit,
  clickReady,
  definePageOperation,
  execute,
  explainError,
  type Plan,
  ready,
  refuseAfterDoubt,
  resolve,
  type Tab,
  target,
  textValue,
} from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { enterValue } from '../enter.ts';
import type { Entered } from '../field/entry.ts';
import { confirmEntries, PageClock, planEntries, withNotes } from '../field/recheck.ts';

declare module '@szkrabok/driver' {
  interface Actions {
    fill: { fields: { target: string; value: string }[]; submit?: string };
  }
}

export async function planFill(tab: Tab, { fields, submit }: Action<'fill'>): Promise<Plan> {
  const filled = `Filled ${fields.length} field${fields.length === 1 ? '' : 's'}.`;
  if (submit !== undefined) refuseAfterDoubt(tab);
  return planEntries(undefined, submit !== undefined, async (did) => {
    const entries: Entered[] = [];
    const clock = new PageClock(tab);
    try {
      for (const { target, value } of fields) {
        const enter = async (): Promise<Entered> => {
          let place = await resolve(tab, target, 'fills');
          // What the field before has asked the server for may redraw this one, or bring its options.
          if (await clock.awaitRequests()) place = await resolve(tab, target, 'fills');
          await clock.follow(place.world);
          return tab.entering(place, { target, value }, () => enterValue(tab, place, value));
        };
        entries.push(await againIfReplaced(target, enter));
      }
      const summary = withNotes(filled, entries);
      if (submit === undefined) {
        did(summary);
        return entries;
      }
      await clock.awaitReactions();
      await confirmEntries(entries);
      const button = await ready(tab, await resolve(tab, submit), 'pointer');
      await beginSubmit(tab, button);
      did(`${summary} Clicked ${button.label}.`);
      await clickReady(tab, button);
      return undefined;
    } catch (thrown) {
      const { code, message } = explainError(thrown);
      const done = entries.length;
      const where =
        done < fields.length
          ? `Stopped at field ${done + 1} of ${fields.length}${done > 0 ? '; those before it are filled' : ''}`
          : code === 'not_taken' || code === 'unconfirmed'
            ? 'Nothing was submitted'
            : 'The fields are filled, but not submitted';
      throw new SzkrabokError(code, `${where}. ${message}`, { cause: thrown });
    }
  });
}

export const fillForm = definePageOperation({
  name: 'workflow_fill_form',
  description: 'Fill several fields. value: text, an option, "true" or "false". submit: a target to click after.',
  input: {
    fields: z
      .array(z.strictObject({ target, value: textValue }))
      .min(1)
      .max(200),
    submit: target.optional(),
  },
  help: { fields: 'the fields to fill, in order' },
  effect: 'destructive',
  feed: { tried: 'fill in a form' },
  standard: true,
  command: {
    name: 'fill-form',
    positional: ['fields'],
    examples: ['szkrabok fill-form e3 Ada e4 true --submit e9'],
  },
  run: (tab, args) => execute(tab, { kind: 'fill', ...args }),
});
