import { quote, resolve, Tab } from '@szkrabok/driver';
import * as z from 'zod';
import { answer, answerDialog } from './pointer.ts';
import { asTarget, say, scoped, target, toTarget } from './targets.ts';
import { type Context, defineVerb, optional } from './verb.ts';

/** What opens its menu with a left click. Anything else has a context menu. */
const OPENS_MENU = /^(button|menuitem\w*|combobox|summary)$/;
/** These do too, if they say that they open something. */
const MAY_OPEN_MENU = /^(link|clickable)$/;

async function buttonFor(tab: Tab, opener: string): Promise<'left' | 'right'> {
  const { world, id } = await resolve(tab, opener);
  const { role } = await world.call('label', id);
  return OPENS_MENU.test(role) || (MAY_OPEN_MENU.test(role) && (await world.call('opensInPlace', id)))
    ? 'left'
    : 'right';
}

/** The ref of the page's one element with the name, apart from `except`. */
async function newItem(tab: Tab, name: string, except: number[]): Promise<string | undefined> {
  const world = await tab.shared.world();
  const [id, other] = (await world.call('lookUp', { name, except }, false)).ids;
  return id === undefined || other !== undefined ? undefined : tab.client.refs.refFor({ world, id });
}

/** Clicks what opens a menu. Gives the target of its item: a column or a button may have that name too, but is not new. */
async function open(context: Context, opener: string, isFirst: boolean, item: string): Promise<string> {
  const { browsing } = context;
  const [button, earlier] = await browsing.read(
    'Looked for a menu',
    async (tab) =>
      [
        isFirst ? await buttonFor(tab, opener) : 'left',
        await (await tab.shared.world()).read('namesakes', item),
      ] as const,
  );
  await browsing.prepare('interact_click', { target: opener, button });
  // Some menus look at the clipboard before they open, to see whether there is anything to paste.
  if ((await browsing.tab())?.dialogs?.open.next?.readsClipboard)
    await browsing.prepare('interact_dialog', { accept: true, text: /^paste/i.test(item) ? undefined : '' });
  if (earlier.length === 0) return asTarget(context, item);
  const ref = await browsing.read('Looked at the menu', (tab) =>
    tab.until(tab.budgets.reaction, () => newItem(tab, item, earlier), 50),
  );
  return ref ?? asTarget(context, item);
}

const step = optional(z.union([z.string(), z.strictObject({ ...scoped, ...answer })]));

export const menu = defineVerb({
  usage: 'menu(button or thing to right-click, item, subitem, {in, dialog})',
  input: [target, z.string(), step, step, step, step],
  async run(context, opener, ...rest) {
    const { browsing } = context;
    const items = rest.filter((each) => typeof each === 'string');
    const options = rest.find((each) => typeof each === 'object');
    const { said } = browsing;
    say(context, opener, options?.in);
    let next = await toTarget(context, opener, options?.in);
    for (const [index, item] of items.entries()) {
      next = await open(context, next, index === 0, item);
      said.what = `menu ${quote(item)}`;
    }
    await browsing.perform('interact_click', { target: next });
    await answerDialog(context, options?.dialog);
  },
});
