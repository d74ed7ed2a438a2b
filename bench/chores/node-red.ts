import assert from 'node:assert/strict';
import { nodeRed as application } from '../apps/node-red.ts';
import { type Chore, verb } from './chore.ts';

export const functionNode: Chore = {
  application,
  values: (n) => ({ code: `msg.payload *= 1.${n}; return msg;` }),
  program: ({ code }) =>
    verb('goto', '/') +
    verb('click', 'Add tax', { count: 2 }) +
    verb('fill', { 'Editor content': code }, 'Done') +
    verb('click', 'Deploy'),
  async script(page, { code = '' }) {
    await page.goto('/');
    await page.locator('#red-ui-loading-progress').waitFor({ state: 'hidden' });
    await page.locator('g#tax').dblclick();
    await page.locator('.view-line', { hasText: 'return' }).click();
    await page.keyboard.press('Control+a');
    await page.keyboard.insertText(code);
    await page.getByRole('button', { name: 'Done' }).click();
    await page.getByRole('button', { name: 'Done' }).waitFor({ state: 'hidden' });
    await page.getByText('Deploy', { exact: true }).click();
    await page.getByText('Successfully deployed').waitFor();
  },
  control: 'Deploy',
  async check({ get }, { code }) {
    const { nodes } = await get<{ nodes: { id: string; func?: string }[] }>('/flow/prices');
    assert.equal(nodes.find(({ id }) => id === 'tax')?.func, code);
  },
};
