/** The verbs of the mouse. */
import { resolve } from '@szkrabok/driver';
import * as z from 'zod';
import { say, scoped, target, toTarget } from './targets.ts';
import { type Context, defineVerb, optional } from './verb.ts';

/** What opens its menu with a left click. Anything else has a context menu. */
const OPENS_MENU = /^(button|menuitem\w*|combobox|summary|link)$/;

const at = { x: optional(z.number()), y: optional(z.number()) };
const answer = { dialog: optional(z.union([z.boolean(), z.string()])) };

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

const step = optional(z.union([target, z.strictObject({ ...scoped, ...answer })]));

export const menu = defineVerb({
  usage: 'menu(opener or thing to right-click, item, subitem, {in, dialog})',
  input: [target, step, step, step, step, step],
  async run(context, opener, ...rest) {
    const { browsing } = context;
    const items = rest.filter((each) => typeof each === 'string');
    const options = rest.flatMap((each) => (typeof each === 'object' && !('$row' in each) ? each : []))[0];
    say(context, items.at(-1) ?? opener, options?.in ?? (typeof opener === 'string' ? undefined : opener));
    const wanted = await toTarget(context, opener, options?.in);
    const isLeft = await browsing.read('Looked for a menu', async (tab) => {
      const { world, id } = await resolve(tab, wanted);
      const { role } = await world.call('label', id);
      return OPENS_MENU.test(role) && (role !== 'link' || (await world.call('opensInPlace', id)));
    });
    await browsing.perform('interact_click', { target: wanted, button: isLeft ? 'left' : 'right' });
    // Some menus look at the clipboard before they open, to see whether there is anything to paste.
    if ((await browsing.tab())?.dialogs?.open.next?.readsClipboard)
      await browsing.perform('interact_dialog', {
        accept: true,
        text: items.some((item) => /^paste/i.test(item)) ? undefined : '',
      });
    for (const item of items) await browsing.perform('interact_click', { target: item });
    await answerDialog(context, options?.dialog);
  },
});
