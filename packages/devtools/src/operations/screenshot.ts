import { cursor, definePageOperation, output, overwrite, SzkrabokError, target } from '@szkrabok/driver';
import * as z from 'zod';
import { saveShot, showShot } from '../screenshot/reply.ts';
import { subjectOf } from '../screenshot/subject.ts';

export const screenshot = definePageOperation({
  name: 'extract_screenshot',
  description:
    'Take a screenshot, compare with an earlier file, or draw refs on it (labels). path: save it to a file instead.',
  input: {
    target: target.optional(),
    fullPage: z.boolean().optional(),
    path: z.string().min(1).optional(),
    compare: z.string().min(1).optional(),
    labels: z.boolean().optional(),
    overwrite,
    cursor,
  },
  help: {
    fullPage: 'take the whole page, not only the screen',
    compare: 'say which elements changed since this earlier PNG file',
    labels: 'draw refs on the picture, for controls, swatches, shapes and images',
  },
  effect: 'destructive',
  feed: ({ compare }) =>
    compare
      ? { did: 'Compared the page with an earlier screenshot', tried: 'compare the page with an earlier screenshot' }
      : { did: 'Took a screenshot', tried: 'take a screenshot' },
  reads: true,
  onlyLooks: true,
  standard: true,
  command: {
    name: 'screenshot',
    positional: ['path'],
    examples: [
      'szkrabok screenshot page.png --full-page',
      'szkrabok screenshot --compare before.png',
      'szkrabok screenshot --labels',
    ],
  },
  async run(tab, { target, fullPage, path, compare, labels = false, overwrite, cursor }, call) {
    if (cursor) return tab.client.cursors.follow(cursor);
    if (compare !== undefined && labels)
      throw new SzkrabokError(
        'usage',
        'Give compare or labels, not both. A comparison names its elements by their refs.',
      );
    const file = path === undefined ? undefined : await output(call, { path, overwrite }, '', '.png', '.jpg', '.jpeg');
    if (compare !== undefined) {
      const { compareShot } = await import('../screenshot/compare.ts');
      return compareShot(tab, call.readable(compare), { target, fullPage, file, overwrite });
    }
    const subject = await subjectOf(tab, target, fullPage);
    return file ? saveShot(tab, subject, file, labels) : showShot(tab, subject, labels);
  },
});
