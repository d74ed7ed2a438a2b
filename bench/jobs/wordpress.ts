import assert from 'node:assert/strict';
import { wordpress } from '../apps/wordpress.ts';
import type { Job } from './job.ts';

export const POST = { title: 'First frost', text: 'The dahlias are in.' };
export const OLD_POST = 'Spring letter 16';

interface Post {
  status: string;
  tags: number[];
  title: { raw: string };
  content: { raw: string };
}

const titled = (title: string): string => `/posts&context=edit&status=any&search=${encodeURIComponent(`"${title}"`)}`;

export const post: Job = {
  application: wordpress,
  start: '/wp-admin/post-new.php',
  wording: `Write a post with the title "${POST.title}" and a block with the paragraph "${POST.text}", and publish it. It should say that it is live.`,
  sign: /is now live/,
  async check({ get }) {
    const found = await get<Post[]>(titled(POST.title));
    assert.deepEqual(
      found.map(({ status, title, content }) => [status, title.raw, content.raw]),
      [['publish', POST.title, `<!-- wp:paragraph -->\n<p>${POST.text}</p>\n<!-- /wp:paragraph -->`]],
    );
  },
};

export const quickEdit: Job = {
  application: wordpress,
  start: '/wp-admin/edit.php',
  wording: `Search the posts for "${OLD_POST}". In Quick Edit, set its tags to garden and its status to Draft, and update it.`,
  sign: /(link|cell) \\?"garden|\[garden\]/,
  async check({ get }) {
    const found = await get<Post[]>(titled(OLD_POST));
    const [garden] = await get<{ id: number }[]>('/tags&slug=garden');
    assert.deepEqual(
      found.map(({ status, tags }) => [status, tags]),
      [['draft', [garden?.id]]],
    );
  },
};
