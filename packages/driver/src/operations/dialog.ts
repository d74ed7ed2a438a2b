import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { observe } from '../action/observe.ts';
import { definePageOperation } from '../client/operation.ts';
import { promptsOf } from '../prompts/prompts-of.ts';
import { textValue } from './inputs.ts';

export const dialog = definePageOperation({
  name: 'interact_dialog',
  description: 'Answer a dialog or browser prompt: confirm, permission, sign-in, print.',
  input: { accept: z.boolean(), text: textValue.optional() },
  help: { text: 'the answer to a prompt, or user:password for a sign-in' },
  effect: 'destructive',
  listed: true,
  despiteDialog: true,
  command: {
    name: 'dialog',
    positional: ['accept', 'text'],
    examples: ['szkrabok dialog accept', 'szkrabok dialog accept "my answer"', 'szkrabok dialog dismiss'],
  },
  async run(tab, { accept, text }) {
    const { shared, client } = tab;
    const own = promptsOf(shared).open;
    // A window that a page writes and prints asks through that page.
    const openers = shared.opener && promptsOf(shared.opener).open;
    const open = !own.next && openers?.next?.type() === 'print' ? openers : own;
    const prompt = open.next;
    if (!prompt) {
      const other = tab.session.tabs().find((each) => promptsOf(each).open.next);
      const next = other
        ? `Tab ${other.number} has one: select it with nav_tabs.`
        : 'One that is part of the page is answered with interact_click.';
      throw new SzkrabokError('no_dialog', `This tab has no dialog open. ${next}`);
    }
    if (!prompt.blocks) tab.refuseIfUnusable();
    const step = await prompt.prepare(tab, accept, text);
    const result = await observe(
      tab,
      async (did) => {
        if (!open.remove(prompt)) throw new SzkrabokError('no_dialog', 'The dialog had already been answered.');
        await (prompt.blocks ? step(did) : shared.answered(step(did), Infinity));
      },
      { unwatched: prompt.blocks, checked: true },
    );
    if (!/^(alert|confirm|prompt|beforeunload|permission)$/.test(prompt.type()))
      client.trail?.omit(tab, `the answer to the browser's ${prompt.type()} prompt.`);
    const waiting = own.next?.describe();
    if (waiting && !client.notices.texts.includes(waiting)) client.notices.add(waiting);
    return result;
  },
});
