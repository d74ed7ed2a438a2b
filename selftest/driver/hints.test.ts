import { appendFileSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { operations } from '@szkrabok/operations';
import { expect, test } from 'vitest';
import { ROOT } from '../support/sandbox.ts';
import { setUpAgent } from './agent.ts';

const { agent, site, sandbox, driver } = await setUpAgent();

/** The most that each tool which claims to be harmless can be asked for. */
const HARMLESS = {
  session_list: {},
  session_endpoint: {},
  session_ask: { text: 'Ready?', timeout: 0 },
  nav_wait: { text: 'Name' },
  interact_hover: { target: 'table' },
  interact_scroll: { target: 'table' },
  extract_snapshot: {},
  extract_text: {},
  extract_html: {},
  extract_console: {},
  extract_network: {},
  browser_audit: {},
  browser_resize: { width: 900, height: 700 },
  extract_styles: { target: 'table' },
};
const PAGE = '<input aria-label="Draft" onchange="report(1)"><table><tr><th>Name<tr><td>ada</table>';

test('a tool that hosts run without asking takes no path or code, and leaves tabs, drafts and files alone', async () => {
  const harmless = operations.filter(({ effect }) => effect !== 'destructive');
  expect(harmless.map(({ name }) => name).sort()).toEqual(Object.keys(HARMLESS).sort());
  await agent.show(PAGE);
  await agent.evaluate('document.querySelector("input").value = "unsent"');
  const state = async () => [
    (await driver.open('default')).tabs().map(({ page }) => page.url()),
    await agent.evaluate('document.querySelector("input").value'),
    readdirSync(sandbox.cwd),
    [...site.requests].filter((path) => !path.includes('favicon')),
  ];
  const before = await state();
  for (const { name, input } of harmless) {
    expect(
      Object.keys(input.shape).filter((key) => /^(paths?|file|overwrite|code)$/.test(key)),
      name,
    ).toEqual([]);
    await agent.call(name, HARMLESS[name]);
    expect(await state(), name).toEqual(before);
  }
});

test.each([
  ['extract_screenshot', 'logo.png'],
  ['workflow_scrape', 'package.json'],
  ['extract_pdf', 'contract.pdf'],
  ['browser_trace', 'backup.zip', { action: 'stop' }],
])('%s replaces %s only if it wrote that, or is asked to', async (name, path, more = {}) => {
  const file = join(sandbox.cwd, path);
  const save = async (args = {}) => {
    if (name === 'browser_trace') await agent.outcome(name, { action: 'start' });
    return agent.outcome(name, { path, ...more, ...args });
  };
  writeFileSync(file, 'mine');
  await agent.show(PAGE);
  expect(await save()).toMatchObject({ error: { code: 'exists', message: expect.stringContaining('overwrite') } });
  expect(readFileSync(file, 'utf8')).toBe('mine');
  expect(await save({ overwrite: true })).toHaveProperty('data.path', file);
  expect(await save()).toHaveProperty('data.path', file);
  appendFileSync(file, 'an edit of mine');
  expect(await save()).toHaveProperty('error.code', 'exists');
});

test('a file that an earlier run saved, as format 1 records it, may be replaced', async () => {
  const file = join(sandbox.cwd, 'rows.json');
  writeFileSync(file, '[ ]\n');
  utimesSync(file, 1_700_000_000, 1_700_000_000);
  await agent.show(PAGE);
  const sample = readFileSync(join(ROOT, 'selftest/formats/written-files.json'), 'utf8');
  writeFileSync(
    join(sandbox.home, 'profiles/default/written-files.json'),
    sample.replace('"/shop/rows.json"', JSON.stringify(file)),
  );
  await agent.call('workflow_scrape', { path: 'rows.json' });
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual([{ Name: 'ada' }]);
});
