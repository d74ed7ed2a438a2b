import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { carryOut, ready } from '../action/act.ts';
import { CLICK } from '../action/click.ts';
import { enterValue, entryAt } from '../action/enter.ts';
import { observe } from '../action/observe.ts';
import { explainError } from '../calls/errors.ts';
import { definePageOperation } from '../operation/define.ts';
import { target, textValue } from '../operation/inputs.ts';
import { resolve } from '../world/resolve.ts';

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
  effect: 'destructive',
  listed: true,
  command: {
    name: 'fill-form',
    positional: ['fields'],
    examples: ['szkrabok fill-form e3 Ada e4 true --submit e9'],
  },
  run(tab, { fields, submit }) {
    const filled = `Filled ${fields.length} field${fields.length === 1 ? '' : 's'}.`;
    const action = async (did: (what: string) => void): Promise<void> => {
      let done = 0;
      try {
        for (const { target, value } of fields) {
          await enterValue(tab, await entryAt(tab, await resolve(tab, target)), value);
          done++;
        }
        if (submit === undefined) return did(filled);
        await carryOut(tab, await ready(tab, await resolve(tab, submit), 'pointer'), CLICK, (clicked) =>
          did(`${filled} ${clicked}`),
        );
      } catch (thrown) {
        const { code, message } = explainError(thrown);
        const where =
          done < fields.length
            ? `Stopped at field ${done + 1} of ${fields.length}${done > 0 ? '; those before it are filled' : ''}`
            : 'The fields are filled, but not submitted';
        throw new SzkrabokError(code, `${where}. ${message}`, { cause: thrown });
      }
    };
    return observe(tab, action, { checked: submit === undefined });
  },
});
