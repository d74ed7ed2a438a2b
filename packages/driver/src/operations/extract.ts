import * as z from 'zod';
import { definePageOperation } from '../client/operation.ts';
import { readMarkdown } from '../screen/markdown.ts';
import { pagedText } from '../screen/pager.ts';
import { pdfTexts } from '../screen/pdf.ts';
import { pageHeading, snapshot as takeSnapshot } from '../screen/snapshot.ts';
import { dialogData } from '../tab/features.ts';
import { resolve } from '../target/resolve.ts';
import { cursor, target } from './inputs.ts';

export const snapshot = definePageOperation({
  name: 'extract_snapshot',
  description:
    'Read the screen, with refs for controls. find: search the whole page (a|b). target: one part. cursor: read on.',
  input: { find: z.string().max(1_000).optional(), target: target.optional(), cursor },
  help: {
    target: 'read all of this element, and nothing else',
    find: 'search the whole page for this text; a|b finds either',
    cursor: 'read on from where a reply stopped, such as c2',
  },
  effect: 'read',
  feed: ({ find }) =>
    find
      ? { did: `Searched the page for “${find}”`, tried: 'search the page' }
      : { did: 'Read the screen', tried: 'read the screen' },
  reads: true,
  showsScreen: true,
  standard: true,
  despiteDialog: true,
  command: {
    name: 'snapshot',
    positional: ['target'],
    examples: ['szkrabok snapshot', 'szkrabok snapshot --find "Add to cart"'],
  },
  async run(tab, { find, target, cursor }) {
    const { dialog, page } = tab;
    if (dialog)
      return {
        text: `${page.url()}\n${dialog.describe()}`,
        data: { url: page.url(), dialog: dialogData(dialog) },
      };
    tab.refuseIfUnusable();
    if (cursor) return tab.client.cursors.follow(cursor);
    const result = await takeSnapshot(tab, { find, target });
    const prompt = tab.shared.dialogs?.open.next;
    if (!prompt) return result;
    if (!tab.client.notices.texts.includes(prompt.describe())) tab.client.notices.add(prompt.describe());
    return { ...result, data: { ...result.data, prompt: dialogData(prompt) } };
  },
});

export const text = definePageOperation({
  name: 'extract_text',
  description: 'Read the whole page or a target as Markdown, with link URLs.',
  input: { target: target.optional(), cursor },
  effect: 'read',
  feed: { did: 'Read the text', tried: 'read the text' },
  reads: true,
  standard: true,
  command: { name: 'text', positional: ['target'], examples: ['szkrabok text', 'szkrabok text main'] },
  async run(tab, { target, cursor }) {
    if (cursor) return tab.client.cursors.follow(cursor);
    const place = target === undefined ? undefined : await resolve(tab, target, 'looks');
    const { line, title, url } = await pageHeading(tab);
    const own = await readMarkdown(tab, place?.world ?? (await tab.shared.world()), place?.id);
    const markdown = [own, ...(place ? [] : await pdfTexts(tab))].filter(Boolean).join('\n\n');
    return pagedText(tab.client, markdown, {
      heading: place ? [] : [line],
      empty: '(no text)',
      data: () => ({ title, url, markdown }),
    });
  },
});

export const html = definePageOperation({
  name: 'extract_html',
  description: 'Read the HTML of the page or a target, as it is now.',
  input: { target: target.optional(), cursor },
  effect: 'read',
  feed: { did: 'Read the HTML', tried: 'read the HTML' },
  reads: true,
  command: { name: 'html', positional: ['target'], prints: 'html', examples: ['szkrabok html form'] },
  async run(tab, { target, cursor }) {
    if (cursor) return tab.client.cursors.follow(cursor);
    const place = target === undefined ? undefined : await resolve(tab, target, 'looks');
    await tab.notePasswords();
    const markup = await (place?.world ?? (await tab.shared.world())).call('html', place?.id);
    return pagedText(tab.client, markup, { hint: 'target', data: () => ({ html: markup }) });
  },
});
