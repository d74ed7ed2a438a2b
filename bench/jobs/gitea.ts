import assert from 'node:assert/strict';
import { gitea } from '../apps/gitea.ts';
import type { Job } from './job.ts';

export const REPOSITORY = { name: 'almanac', description: 'Tide tables' };
export const ISSUE = { title: 'Refunds count twice', body: 'See the June report.' };
export const README = 'Twelve columns, one for each month.';

export const repository: Job = {
  application: gitea,
  start: '/repo/create',
  wording: `Create a private repository with the name ${REPOSITORY.name}, the description "${REPOSITORY.description}" and the license "MIT".`,
  sign: /ada\/almanac/,
  async check({ get }) {
    const made = await get<{ private: boolean; description: string }>('/repos/ada/almanac');
    assert.deepEqual([made.private, made.description], [true, REPOSITORY.description]);
    assert.match(atob((await get<{ content: string }>('/repos/ada/almanac/contents/LICENSE')).content), /^MIT License/);
  },
};

export const issue: Job = {
  application: gitea,
  start: '/ada/ledger/issues',
  wording: `Create a new issue with the title "${ISSUE.title}", the comment "${ISSUE.body}" and, of the labels, "urgent".`,
  sign: /issues\/5|#5/,
  async check({ get }) {
    const [{ title, body, labels }, ...older] =
      await get<[typeof ISSUE & { labels: { name: string }[] }, ...unknown[]]>('/repos/ada/ledger/issues');
    assert.deepEqual({ title, body, labels: labels.map(({ name }) => name) }, { ...ISSUE, labels: ['urgent'] });
    assert.equal(older.length, 4);
  },
};

export const file: Job = {
  application: gitea,
  start: '/ada/ledger/src/branch/main/README.md',
  wording: `Edit this file, README.md: in the editor, replace its text with "${README}", and commit the change.`,
  sign: /src\/branch\/main\/README/,
  async check({ get }) {
    assert.equal(atob((await get<{ content: string }>('/repos/ada/ledger/contents/README.md')).content).trim(), README);
  },
};

export const GITEA_PAGES = [
  '/',
  '/issues',
  '/explore/repos',
  '/ada',
  '/ada/ledger',
  '/ada/ledger/issues',
  '/ada/ledger/issues/1',
  '/ada/ledger/labels',
  '/ada/ledger/commits/branch/main',
  '/user/settings',
];
