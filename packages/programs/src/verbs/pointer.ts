/** The verbs of the mouse. */
import * as z from 'zod';
import { say, scoped, target, toTarget } from './targets.ts';
import { type Context, defineVerb, optional } from './verb.ts';

const at = { x: optional(z.number()), y: optional(z.number()) };
export const answer = { dialog: optional(z.union([z.boolean(), z.string()])) };

/** Gives the answer to a dialog that the verb has opened. */
export async function answerDialog({ browsing }: Context, given: boolean | string | undefined): Promise<void> {
  if (given === undefined || !(await browsing.tab())?.dialogs?.open.next) return;
  await browsing.perform('interact_dialog', {
    accept: given !== false,
    text: typeof given === 'string' ? given : undefined,
  });
}

export const click = defineVerb({
  usage: 'click(target, {in, button: "right", count: 2, modifiers: ["Shift"], dialog: true, x, y})',
  tool: 'interact_click',
  input: [
    target,
    optional(
      z.strictObject({
        ...scoped,
        ...at,
        ...answer,
        button: optional(z.string()),
        count: optional(z.number()),
        modifiers: optional(z.array(z.string())),
      }),
    ),
  ],
  async run(context, given, { in: scope, dialog, ...how } = { in: undefined, dialog: undefined } as never) {
    say(context, given, scope);
    await context.browsing.perform('interact_click', { target: await toTarget(context, given, scope), ...how });
    await answerDialog(context, dialog);
    return undefined;
  },
});

export const hover = defineVerb({
  usage: 'hover(target, {in})',
  tool: 'interact_hover',
  input: [target, optional(z.strictObject(scoped))],
  async run(context, given, options) {
    say(context, given, options?.in);
    await context.browsing.perform('interact_hover', { target: await toTarget(context, given, options?.in) });
  },
});

export const drag = defineVerb({
  usage: 'drag(target, to, {x, y})',
  tool: 'interact_drag',
  input: [target, target, optional(z.strictObject(at))],
  async run(context, given, to, spot) {
    say(context, given);
    await context.browsing.perform('interact_drag', {
      target: await toTarget(context, given),
      to: await toTarget(context, to),
      ...spot,
    });
  },
});
