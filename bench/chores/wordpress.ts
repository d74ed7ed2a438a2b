import assert from 'node:assert/strict';
import type { Instance } from '../apps/application.ts';
import { wordpress as application } from '../apps/wordpress.ts';
import { type Chore, type Values, verb } from './chore.ts';

interface Post {
  status: string;
  tags: number[];
  title: { raw: string };
  content: { raw: string };
}

const postsTitled = async ({ get }: Instance, title = ''): Promise<Post[]> =>
  (
    await get<Post[]>(`/posts&context=edit&status=publish,draft,trash&search=${encodeURIComponent(`"${title}"`)}`)
  ).filter((post) => post.title.raw === title);

const search = (title = ''): string => `/wp-admin/edit.php?s=${encodeURIComponent(title)}`;

/** The post to act on, and one with a longer title. */
async function posts(title: string, { get }: Instance): Promise<Values> {
  for (const each of [title, `${title} again`]) await get('/posts', { title: each, status: 'publish' });
  return { title };
}

export const category: Chore = {
  application,
  values: (n) => ({ name: `Bulbs ${n}`, description: `Planted in week ${n}` }),
  program: ({ name, description }) =>
    verb('goto', '/wp-admin/edit-tags.php?taxonomy=category') +
    verb('fill', { Name: name, Description: description }, 'Add New Category'),
  async script(page, { name = '', description = '' }) {
    await page.goto('/wp-admin/edit-tags.php?taxonomy=category');
    await page.locator('#tag-name').fill(name);
    await page.locator('#tag-description').fill(description);
    await page.getByRole('button', { name: 'Add New Category' }).click();
    await page.getByText('Category added.').first().waitFor();
  },
  control: 'Add New Category',
  async check({ get }, { name = '', description }) {
    const found = await get<Values[]>(`/categories&search=${encodeURIComponent(name)}`);
    assert.deepEqual(
      found.filter((each) => each.name === name).map((each) => each.description),
      [description],
    );
  },
};

export const quickEdit: Chore = {
  application,
  values: async (n, instance) => ({ ...(await posts(`Autumn note ${n}`, instance)), tag: `bed${n}` }),
  program: ({ title, tag }) =>
    verb('goto', search(title)) +
    verb('click', 'Quick Edit', { in: title }) +
    verb('fill', { Tags: tag, Status: 'Draft' }, 'Update'),
  async script(page, { title = '', tag = '' }) {
    await page.goto(search(title));
    await page.getByRole('button', { name: `Quick edit “${title}” inline` }).press('Enter');
    const row = page.locator('#the-list .inline-edit-row');
    await row.getByLabel('Tags').fill(tag);
    await row.getByLabel('Status').selectOption('Draft');
    await row.getByRole('button', { name: 'Update' }).click();
    await page.getByRole('link', { name: tag }).waitFor();
  },
  control: 'Update',
  async check(instance, { title, tag }) {
    const [made] = await instance.get<{ id: number }[]>(`/tags&slug=${tag}`);
    const both = [...(await postsTitled(instance, title)), ...(await postsTitled(instance, `${title} again`))];
    assert.deepEqual(
      both.map(({ status, tags }) => [status, tags]),
      [
        ['draft', [made?.id]],
        ['publish', []],
      ],
    );
  },
};

export const trash: Chore = {
  application,
  values: (n, instance) => posts(`Winter note ${n}`, instance),
  program: ({ title }) => verb('goto', search(title)) + verb('click', 'Trash', { in: title }),
  async script(page, { title }) {
    await page.goto(search(title));
    await page.getByRole('link', { name: `Move “${title}” to the Trash` }).press('Enter');
    await page.getByText('moved to the Trash').waitFor();
  },
  control: 'Trash',
  async check(instance, { title }) {
    const both = [...(await postsTitled(instance, title)), ...(await postsTitled(instance, `${title} again`))];
    assert.deepEqual(
      both.map(({ status }) => status),
      ['trash', 'publish'],
    );
  },
};

export const post: Chore = {
  application,
  values: (n) => ({ title: `Frost number ${n}`, text: `All ${n} dahlias are in.` }),
  program: ({ title, text }) =>
    verb('goto', '/wp-admin/post-new.php') +
    verb('type', 'Add title', title) +
    verb('type', 'Add default block', text) +
    verb('click', 'Save draft'),
  async script(page, { title = '', text = '' }) {
    await page.goto('/wp-admin/post-new.php');
    await page.getByLabel('Add title').fill(title);
    await page.getByLabel('Add default block').click();
    await page.keyboard.insertText(text);
    await page.getByRole('button', { name: 'Save draft' }).click();
    await page.getByText('Draft saved.').first().waitFor();
  },
  control: 'Save draft',
  async check(instance, { title, text }) {
    assert.deepEqual(
      (await postsTitled(instance, title)).map(({ status, content }) => [status, content.raw]),
      [['draft', `<!-- wp:paragraph -->\n<p>${text}</p>\n<!-- /wp:paragraph -->`]],
    );
  },
};
