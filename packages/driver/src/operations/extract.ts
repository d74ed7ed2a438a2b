import * as z from 'zod';
import { definePageOperation } from '../operation/define.ts';
import { cursor, target } from '../operation/inputs.ts';
import { readMarkdown } from '../snapshot/markdown.ts';
import { pagedText } from '../snapshot/pager.ts';
import { pageHeading, snapshot as takeSnapshot } from '../snapshot/snapshot.ts';
import { describeDialog } from '../tab/shared-tab.ts';
import { resolve } from '../world/resolve.ts';

export const snapshot = definePageOperation({
  name: 'extract_snapshot',
  description:
    'Read the screen, with refs for controls. find: search the whole page. target: one part. cursor: read on.',
  input: { find: z.string().max(1_000).optional(), target: target.optional(), cursor },
  effect: 'read',
  listed: true,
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
        text: `${page.url()}\n${describeDialog(dialog)}`,
        data: { url: page.url(), dialog: { type: dialog.type(), message: dialog.message() } },
      };
    tab.refuseIfUnusable();
    return cursor ? tab.client.cursors.follow(cursor) : takeSnapshot(tab, { find, target });
  },
});

export const text = definePageOperation({
  name: 'extract_text',
  description: 'Read the whole page or a target as Markdown, with link URLs.',
  input: { target: target.optional(), cursor },
  effect: 'read',
  listed: true,
  command: { name: 'text', positional: ['target'], examples: ['szkrabok text', 'szkrabok text main'] },
  async run(tab, { target, cursor }) {
    if (cursor) return tab.client.cursors.follow(cursor);
    const place = target === undefined ? undefined : await resolve(tab, target);
    const { line, title, url } = await pageHeading(tab);
    const markdown = await readMarkdown(tab, place?.world ?? (await tab.shared.world()), place?.id);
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
  command: { name: 'html', positional: ['target'], prints: 'html', examples: ['szkrabok html form'] },
  async run(tab, { target, cursor }) {
    if (cursor) return tab.client.cursors.follow(cursor);
    const place = target === undefined ? undefined : await resolve(tab, target);
    await tab.notePasswords();
    const markup = await (place?.world ?? (await tab.shared.world())).call('html', place?.id);
    return pagedText(tab.client, markup, { hint: 'target', data: () => ({ html: markup }) });
  },
});
