import { cursor, defineOperation } from '@szkrabok/driver';
import * as z from 'zod';

export const run = defineOperation({
  name: 'workflow_run',
  description: `Run JavaScript that drives the browser. Verbs are synchronous, wait for their own effect (no sleeps), and throw on a miss or a refusal.
Act: goto(url or /path), login(user?, password), click(T, {in, count: 2, dialog: true}), menu(T, item, …) (right-clicks what is no button), fill({Label: text, option, [options] or true}, "Button" or true for Enter), type(T?, text), select(T, words), press(key), upload(T?, path), hover, drag(T, T), back(), wait(text).
Read: look("a|b"?), text(T?), rows(T?, {all: true}) (a table or cards, as objects by column with .url; all: every page), links(T?), has(T), url(), screenshot(). Also evaluate(js), call(tool, args).
T and in: a visible name, a ref (e5), a CSS selector, or a row. in also takes a row's text.
Read and act in one go: for (const r of rows({all: true})) if (/Stale/.test(r.text)) { print(r.text); click('Close', {in: r}) }
Replies with each write's verdict and what you print() or return; if nothing, with what is new on screen: [clickable], {field=value}.`,
  input: {
    code: z.string().min(1).max(200_000).optional(),
    cursor,
    stop: z.boolean().optional(),
    args: z.record(z.string(), z.unknown()).optional(),
  },
  unlisted: ['args'],
  help: {
    code: 'the program; leave it out to go on with one that is paused',
    stop: 'end the program that is paused',
    args: 'values that the program reads as `args`',
  },
  effect: 'destructive',
  calls: 'program',
  listed: true,
  command: {
    name: 'run',
    positional: ['code'],
    examples: [`szkrabok run 'goto("https://example.com"); print(text("h1"))'`, 'szkrabok run --file close-stale.js'],
  },
  // Each verb has its own deadline, and waits by itself while a person has taken over.
  deadline: () => Infinity,
  whileTakenOver: () => true,
  run: async (call, args) => (await import('./attend.ts')).attend(call, args),
});
