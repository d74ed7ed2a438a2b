import assert from 'node:assert/strict';
import type { Instance } from '../apps/application.ts';
import { gitea as application } from '../apps/gitea.ts';
import { type Chore, verb } from './chore.ts';

interface Issue {
  title: string;
  body: string;
  state: string;
  labels: { name: string }[];
}

const ISSUES = '/repos/ada/ledger/issues';

const issuesTitled = async ({ get }: Instance, title: string | undefined): Promise<Issue[]> =>
  (await get<Issue[]>(`${ISSUES}?state=all&limit=50`)).filter((each) => each.title === title);

export const issue: Chore = {
  application,
  values: (n) => ({ title: `Refund ${n} counts twice`, comment: `See report ${n}.`, label: n % 2 ? 'bug' : 'urgent' }),
  program: ({ title, comment, label }) =>
    verb('goto', '/ada/ledger/issues/new') +
    verb('fill', { Title: title, 'Leave a comment': comment, Labels: label }, 'Create Issue'),
  async script(page, { title = '', comment = '', label = '' }) {
    await page.goto('/ada/ledger/issues/new');
    await page.getByPlaceholder('Title').fill(title);
    await page.getByPlaceholder('Leave a comment').fill(comment);
    await page.getByText('Labels', { exact: true }).filter({ visible: true }).click();
    await page.getByText(label, { exact: true }).filter({ visible: true }).click();
    await page.getByRole('button', { name: 'Create Issue' }).click();
    await page.waitForURL(/issues\/\d+/);
  },
  control: 'Create Issue',
  async check(instance, { title, comment, label }) {
    const found = await issuesTitled(instance, title);
    assert.deepEqual(
      found.map(({ body, labels }) => [body, labels.map(({ name }) => name)]),
      [[comment, [label]]],
    );
  },
};

export const repository: Chore = {
  application,
  values: (n) => ({ name: `almanac-${n}`, description: `Tides of year ${n}` }),
  program: ({ name, description }) =>
    verb('goto', '/repo/create') +
    verb(
      'fill',
      { 'Repository Name': name, 'Make repository private': true, Description: description },
      'Create Repository',
    ),
  async script(page, { name = '', description = '' }) {
    await page.goto('/repo/create');
    await page.getByLabel('Repository Name').fill(name);
    await page.getByLabel('Make repository private').check();
    await page.getByLabel('Description').fill(description);
    await page.getByRole('button', { name: 'Create Repository' }).click();
    await page.waitForURL(`/ada/${name}`);
  },
  control: 'Create Repository',
  async check({ get }, { name, description }) {
    const made = await get<{ private: boolean; description: string }>(`/repos/ada/${name}`);
    assert.deepEqual([made.private, made.description], [true, description]);
  },
};

export const milestone: Chore = {
  application,
  values: (n) => ({ title: `Release ${n}`, due: `2031-03-${String((n % 28) + 1).padStart(2, '0')}` }),
  program: ({ title, due }) =>
    verb('goto', '/ada/ledger/milestones/new') +
    verb('fill', { Title: title, '[name=deadline]': due }, 'Create Milestone'),
  async script(page, { title = '', due = '' }) {
    await page.goto('/ada/ledger/milestones/new');
    await page.getByPlaceholder('Title').fill(title);
    await page.locator('[name=deadline]').fill(due);
    await page.getByRole('button', { name: 'Create Milestone' }).click();
    await page.waitForURL(/milestones$/);
  },
  control: 'Create Milestone',
  async check({ get }, { title, due }) {
    const found = await get<{ title: string; due_on: string }[]>(`/repos/ada/ledger/milestones?name=${title}`);
    assert.deepEqual(
      found.filter((each) => each.title === title).map(({ due_on }) => due_on.slice(0, 10)),
      [due],
    );
  },
};

export const close: Chore = {
  application,
  async values(n, { get }) {
    await get(ISSUES, { title: `Old report ${n}` });
    await get(ISSUES, { title: `Old report ${n} again` });
    return { title: `Old report ${n}` };
  },
  program: ({ title }) => verb('goto', '/ada/ledger/issues') + verb('click', title) + verb('click', 'Close Issue'),
  async script(page, { title = '' }) {
    await page.goto('/ada/ledger/issues');
    await page.getByRole('link', { name: title, exact: true }).click();
    await page.waitForURL(/issues\/\d+/);
    await page.getByRole('button', { name: 'Close Issue' }).click();
    await page.getByRole('button', { name: 'Reopen' }).waitFor();
  },
  control: 'Close Issue',
  async check(instance, { title }) {
    const states = [...(await issuesTitled(instance, title)), ...(await issuesTitled(instance, `${title} again`))];
    assert.deepEqual(
      states.map(({ state }) => state),
      ['closed', 'open'],
    );
  },
};

export const findRepository: Chore = {
  application,
  async values(n, { get }) {
    await get('/user/repos', { name: `atlas${n}x`, description: `Maps of coast ${n}` });
    return { name: `atlas${n}x` };
  },
  program: ({ name }) => verb('goto', `/explore/repos?q=${name}`) + `return ${verb('text', '[role=main]')}`,
  async script(page, { name }) {
    await page.goto(`/explore/repos?q=${name}`);
    return page.getByRole('main').innerText();
  },
  control: '',
  async check(_, { name = '' }, reply) {
    assert.match(reply, new RegExp(`Maps of coast ${name.replace(/\D/g, '')}\\b`));
  },
};
