import { type Action, definePageOperation, execute, type Plan, type Tab, textValue } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { promptsOf } from './prompt/prompts-of.ts';

export async function planDialog(tab: Tab, { accept, text }: Action<'dialog'>): Promise<Plan> {
  const { shared, client } = tab;
  const own = promptsOf(shared).open;
  // A window that a page writes and prints asks through that page.
  const openers = shared.opener && promptsOf(shared.opener).open;
  const open = !own.next && openers?.next?.type() === 'print' ? openers : own;
  const prompt = open.next;
  if (!prompt) {
    const other = tab.browser.tabs().find((each) => promptsOf(each).open.next);
    const next = other
      ? `Tab ${other.number} has one: select it with nav_tabs.`
      : 'One that is part of the page is answered with interact_click.';
    throw new SzkrabokError('no_dialog', `This tab has no dialog open. ${next}`);
  }
  if (!prompt.blocks) tab.refuseIfUnusable();
  const answering = await prompt.prepare(tab, accept, text);
  return {
    unwatched: prompt.blocks,
    checked: true,
    async run(did) {
      if (!open.remove(prompt)) throw new SzkrabokError('no_dialog', 'The dialog had already been answered.');
      await (prompt.blocks ? answering(did) : shared.answered(answering(did), Infinity));
    },
    finish(result) {
      if (!/^(alert|confirm|prompt|beforeunload|permission)$/.test(prompt.type()))
        tab.record({ kind: 'omitted', text: `the answer to the browser's ${prompt.type()} prompt.` });
      const waiting = own.next?.describe();
      if (waiting && !client.notices.texts.includes(waiting)) client.notices.add(waiting);
      return result;
    },
  };
}

export const dialogOperation = definePageOperation({
  name: 'interact_dialog',
  description: 'Answer a dialog or browser prompt: confirm, permission, sign-in, print.',
  input: { accept: z.boolean(), text: textValue.optional() },
  help: { text: 'the answer to a prompt, or user:password for a sign-in' },
  effect: 'destructive',
  feed: { tried: 'answer a dialog' },
  standard: true,
  despiteDialog: true,
  command: {
    name: 'dialog',
    positional: ['accept', 'text'],
    examples: ['szkrabok dialog accept', 'szkrabok dialog accept "my answer"', 'szkrabok dialog dismiss'],
  },
  run: (tab, args) => execute(tab, { kind: 'dialog', ...args }),
});
