// @module-tag long
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from '@szkrabok/runtime';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createSandbox, ROOT } from '../support/sandbox.ts';
import { startSite } from '../support/site.ts';
import { createProject, runPlaywright } from './project.ts';

const sandbox = createSandbox();
let site, live, personsTab, env;

const config = (use) => `export default { workers: 1, use: ${JSON.stringify({ baseURL: site.url(), ...use })} }`;
const sample = (name) => readFileSync(join(import.meta.dirname, 'samples', name), 'utf8');
const openUrls = () => live.context.pages().map((page) => page.url());

beforeAll(async () => {
  site = await startSite({
    '/login': (_, response) => response.writeHead(200, { 'set-cookie': 'user=ada; HttpOnly' }).end('in'),
    '/whoami': (request, response) => response.end(request.headers.cookie ?? 'nobody'),
    '/headers': (request, response) => response.end(JSON.stringify(request.headers)),
    '/file': (_, response) => response.writeHead(200, { 'content-disposition': 'attachment; filename=a.txt' }).end('A'),
    '/private': '<h1>PERSONAL-MAIL</h1><a href="/file">Save</a>',
    '/app': `<h1 data-qa="title">App</h1><a href="/whoami" target="_blank">Popup</a> <a href="/whoami">Plain</a>
      <a href="/file">Save</a> <input type="file"> <iframe src="about:blank"></iframe>`,
  });
  live = await launch({ profile: 'live', env: sandbox.env, cwd: sandbox.cwd });
  env = { ...sandbox.env, SZKRABOK_CDP_ENDPOINT: live.cdpEndpoint };
  personsTab = await live.context.newPage();
  await personsTab.goto(site.url('/login'));
  await personsTab.goto(site.url('/private'));
});

afterAll(async () => {
  await live?.close();
  site?.close();
  sandbox.remove();
});

test("Playwright's features work, and the person's tab is as it was, open dialog included", async () => {
  const before = openUrls();
  const look = () => personsTab.evaluate(() => [innerWidth, outerWidth, document.visibilityState, window.planted]);
  const lookBefore = await look();
  const userAgent = await personsTab.evaluate(() => navigator.userAgent);
  const dialog = personsTab.waitForEvent('dialog');
  const answer = personsTab.evaluate(() => confirm('Send?'));
  await dialog;
  const project = createProject(sandbox.root, {
    'playwright.config.js': config({ testIdAttribute: 'data-qa' }),
    'features.spec.ts': sample('features.ts'),
  });

  // VS Code sets this variable for "Show browser".
  const run = await runPlaywright(project, {
    ...env,
    PW_TEST_REUSE_CONTEXT: '1',
    TEST_USER_AGENT: userAgent,
  });

  expect(run.problems).toEqual([]);
  expect(run.tests.length).toBeGreaterThan(8);
  await (await dialog).accept();
  expect(await answer).toBe(true);
  await expect.poll(openUrls).toEqual(before);
  expect(await look()).toEqual(lookBefore);
  expect(await personsTab.evaluate(() => fetch('/whoami').then((response) => response.text()))).toBe('user=ada');
  expect(
    await personsTab.evaluate(async () => (await navigator.permissions.query({ name: 'geolocation' })).state),
  ).toBe('prompt');
  const [download] = await Promise.all([personsTab.waitForEvent('download'), personsTab.click('text=Save')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe('A');
});

test.each([
  ['our version of Playwright Test', 'node_modules/@playwright/test'],
  ['the oldest version that we support', 'selftest/node_modules/oldest-playwright-test'],
])("a failure's screenshot and trace show the test's tab alone, under %s", async (_, playwright) => {
  const project = createProject(
    sandbox.root,
    {
      'playwright.config.js': config({ screenshot: 'only-on-failure', trace: 'retain-on-failure' }),
      'fails.spec.js': `const { test, expect } = require('szkrabok/test');
        test('fails', async ({ page }) => {
          await page.goto('/whoami');
          expect(await page.innerText('body')).toBe('user=bob');
        });`,
    },
    { '@playwright/test': join(ROOT, playwright) },
  );
  // A link would lead to the Playwright Test of this checkout.
  for (const path of ['dist', 'package.json'])
    cpSync(join(ROOT, path), join(project, 'node_modules/szkrabok', path), { recursive: true });

  const { tests, problems } = await runPlaywright(project, env);

  expect(problems).toEqual([expect.stringContaining('user=ada')]);
  const paths = (name) => tests[0].attachments.filter((file) => file.name === name).map(({ path }) => path);
  expect(paths('screenshot')).toHaveLength(1);
  const trace = Object.values(unzipSync(readFileSync(paths('trace')[0])))
    .map((file) => Buffer.from(file))
    .join('');
  expect(trace).toContain('frame-snapshot');
  expect(trace).toContain('/whoami');
  expect(trace).not.toContain('PERSONAL-MAIL');
});

test('several workers share the browser at the endpoint, and clone nothing', async () => {
  const project = createProject(sandbox.root, {
    'playwright.config.js': config(),
    'both.spec.js': `import { test } from 'szkrabok/test';
      for (const name of ['ann', 'bob']) test(name, async ({ page }) => {
        await page.goto('/app');
        await page.evaluate((key) => localStorage.setItem(key, 'was here'), name);
        await page.waitForFunction(() => localStorage.ann && localStorage.bob, null, { polling: 50 });
      });`,
  });

  const { problems } = await runPlaywright(project, env, ['--fully-parallel', '--workers=2']);

  expect(problems).toEqual([]);
  expect(await personsTab.evaluate(() => ({ ...localStorage }))).toEqual({ ann: 'was here', bob: 'was here' });
});

test("a killed run's tabs are closed", async () => {
  const before = openUrls();
  const project = createProject(sandbox.root, {
    'playwright.config.js': config(),
    'stuck.spec.js': `import { test } from 'szkrabok/test';
      test('stuck', async ({ page }) => {
        await page.goto('/app');
        process.kill(process.pid, 'SIGKILL');
      });`,
  });

  const { problems } = await runPlaywright(project, env);

  expect(problems).toEqual([expect.stringContaining('SIGKILL')]);
  await expect.poll(openUrls).toEqual(before);
});
