/** The verbs that are about the page as a whole. */
import { shortAddress, SzkrabokError } from '@szkrabok/driver';
import * as z from 'zod';
import { isNotWords, say, target } from './targets.ts';
import { defineVerb, optional } from './verb.ts';

/** No one pauses for a minute between two actions, so a larger number is milliseconds. */
const MILLISECONDS_FROM = 50;

export const goto = defineVerb({
  usage: 'goto(address, path or row)',
  tool: 'nav_goto',
  input: [z.union([z.string(), target])],
  async run(context, given) {
    const url = typeof given === 'string' ? given : context.rows.get(given.$row).row.url;
    if (!url) throw new SzkrabokError('usage', 'That row has no link. Click something in it.');
    say(context, shortAddress(url));
    await context.browsing.perform('nav_goto', { url });
    const { status = 200 } = (await context.browsing.tab())?.traffic ?? {};
    if (status >= 400) context.browsing.log.notes.add(`${shortAddress(url)} answered HTTP ${status}.`);
  },
});

export const back = defineVerb({
  usage: 'back()',
  tool: 'nav_back',
  input: [],
  run: async ({ browsing }) => void (await browsing.perform('nav_back')),
});

export const dialog = defineVerb({
  usage: 'dialog(true, false or a text)',
  tool: 'interact_dialog',
  input: [optional(z.union([z.boolean(), z.string()])), optional(z.string())],
  async run({ browsing }, answer = true, text) {
    const isText = typeof answer === 'string' && !/^(accept|dismiss)$/.test(answer);
    await browsing.perform('interact_dialog', {
      accept: answer !== false && answer !== 'dismiss',
      text: isText ? answer : text,
    });
  },
});

const conditions = z.record(z.string(), z.unknown());

export const wait = defineVerb({
  usage: 'wait(text, target or seconds), or wait({gone, url, timeout})',
  tool: 'nav_wait',
  input: [
    optional(z.union([z.number(), z.string(), conditions])),
    optional(z.union([z.number().transform((timeout) => ({ timeout })), conditions])),
  ],
  async run(context, until = {}, more) {
    if (typeof until === 'string') say(context, until);
    const args =
      typeof until === 'number'
        ? { timeout: until < MILLISECONDS_FROM ? until : until / 1000 }
        : typeof until === 'string'
          ? { [isNotWords(until) && !context.texts.has(until) ? 'target' : 'text']: until }
          : until;
    await context.browsing.perform('nav_wait', { ...args, ...more });
  },
});

export const evaluate = defineVerb({
  usage: 'evaluate(code or a function)',
  tool: 'extract_evaluate',
  reads: true,
  input: [z.string()],
  run: async ({ browsing }, code) => ({ value: (await browsing.perform('extract_evaluate', { code })).data.value }),
});

export const call = defineVerb({
  usage: 'call(tool, {arguments})',
  input: [z.string(), optional(z.record(z.string(), z.unknown()))],
  async run(context, tool, args) {
    say(context, tool);
    const { data, text } = await context.browsing.perform(tool, args);
    return { value: data, hidden: { $text: text } };
  },
});
