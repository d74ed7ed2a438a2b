import { cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { spawnClient } from '@szkrabok/mcp-client';
import { connect } from '@szkrabok/runtime';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createSandbox, MCP_SERVER, ROOT } from '../support/sandbox.ts';
import { startSite } from '../support/site.ts';
import { createProject, runPlaywright } from './project.ts';

const sandbox = createSandbox();
let site, agent, endpoint, person, ownTab, otherTab;

const permission = (page, name) =>
  page.evaluate(async (name) => (await navigator.permissions.query({ name })).state, name);
const whoami = () => ownTab.evaluate(() => fetch('/whoami').then((response) => response.text()));
const who = (request) => request.headers.cookie?.split('; ').sort().reverse().join('; ') ?? 'nobody';

beforeAll(async () => {
  site = await startSite({
    '/login': (request, response) =>
      response.writeHead(200, { 'set-cookie': `user=${request.url.split('?')[1]}; HttpOnly` }).end('in'),
    '/whoami': (request, response) => response.end(who(request)),
    '/app': '<h1>App</h1>',
    '/account': (request, response) => (
      request.url.endsWith('once') && site.reports.push('asked'),
      response.writeHead(200, { 'content-type': 'text/html' }).end(`<h1>${who(request)}</h1>
        <input aria-label="Note"><input type="checkbox" aria-label="Urgent" onchange="fetch('/report', { method: 'POST', body: 'ticked' })"><a href="/app" target="_blank">Popup</a>
        <iframe src="${site.url('/app', 'localhost')}"></iframe>`)
    ),
    '/redirect': (_, response) => response.writeHead(302, { location: site.url('/app', 'far.localhost') }).end(),
    '/detour': (_, response) => response.writeHead(302, { location: site.url('/app') }).end(),
    '/ask-person': async (request, response) =>
      response.end(await (request.url.endsWith('camera') ? permission(otherTab, 'camera') : whoami())),
  });
  agent = await spawnClient({
    command: [process.execPath, MCP_SERVER, '--tools', 'all'],
    cwd: sandbox.cwd,
    env: sandbox.env,
  });
  await agent.call('nav_goto', { url: site.url('/login?ada') });
  await agent.call('browser_emulate', { permissions: ['notifications'] });
  endpoint = (await agent.call('session_endpoint')).data.cdpEndpoint;
  person = await connect(endpoint);
  [ownTab, otherTab] = [await person.context.newPage(), await person.context.newPage()];
  await Promise.all([ownTab.goto(site.url('/app')), otherTab.goto(site.url('/app', 'mail.localhost'))]);
  await ownTab.evaluate(() => ((document.cookie = 'consent=yes'), (localStorage.theme = 'dark')));
});

afterAll(async () => {
  await person?.browser.close();
  await agent?.close();
  site?.close();
  sandbox.remove();
});

async function runClearing(playwright: string) {
  const tabs = person.context.pages().length;
  const files = {
    'playwright.config.js': `export default { workers: 1, use: { baseURL: '${site.url()}', trace: 'on' } }`,
    'by-script.spec.js': `import { expect, test } from 'szkrabok/test';
      test.beforeEach(({ page }) => page.goto('/app').then(() => page.evaluate(() => localStorage.clear())));
      test('is empty', async ({ page }) => expect(await page.evaluate(() => localStorage.length)).toBe(0));`,
    'helpers.js': `export const reset = (page) => page.evaluate(() => localStorage.clear());
      export const startEmpty = (context) => context.addInitScript('window.localStorage.clear()');`,
    'by-helper.spec.js': `import { expect, test } from 'szkrabok/test';
      import { reset, startEmpty } from './helpers.js';
      const stored = (page) => page.evaluate(() => localStorage.length);
      test('evaluated', async ({ page }) => {
        await page.goto('/app');
        expect(await stored(page)).toBe(1);
        await reset(page);
        expect(await stored(page)).toBe(0);
      });
      test('as the page loads', async ({ page, context }) => {
        await startEmpty(context);
        await page.goto('/app');
        expect(await stored(page)).toBe(0);
      });
      test('in a context of its own, which moves nothing', async ({ page, browser }) => {
        const other = await browser.newPage();
        await Promise.all([page.goto('/app'), other.goto('/app')]);
        await page.evaluate(() => (window.kept = true));
        await reset(other);
        expect(await page.evaluate(() => window.kept)).toBe(true);
      });`,
    'clearing.spec.ts': readFileSync(join(import.meta.dirname, 'samples/clearing.ts'), 'utf8'),
  };
  const project = createProject(sandbox.root, files, { '@playwright/test': join(ROOT, playwright) });
  // A link would lead to the Playwright Test of this checkout.
  for (const path of ['dist', 'package.json'])
    cpSync(join(ROOT, path), join(project, 'node_modules/szkrabok', path), { recursive: true });

  const { problems, tests } = await runPlaywright(project, {
    ...sandbox.env,
    SZKRABOK_CDP_ENDPOINT: endpoint,
    TEST_DETOUR: site.url('/detour', 'sso.localhost'),
  });

  expect([problems, tests.length]).toEqual([[], 13]);
  // A page that is moved is not asked for again, and its checkbox is not clicked again.
  expect(site.reports.splice(0)).toEqual(['asked', 'ticked']);
  expect([await whoami(), await ownTab.evaluate(() => localStorage.theme)]).toEqual(['user=ada; consent=yes', 'dark']);
  expect([await permission(ownTab, 'camera'), await permission(ownTab, 'notifications')]).toEqual([
    'prompt',
    'granted',
  ]);
  expect(statSync(join(project, 'test-results')).mode & 0o777).toBe(0o700);
  await expect.poll(() => person.context.pages()).toHaveLength(tabs);
}

test("a spec's clearing and permissions look right to it, and leave the person's logins and the agent's grants", () =>
  runClearing('node_modules/@playwright/test'));

test('so they do under the oldest Playwright Test that we support', { tags: ['long'] }, () =>
  runClearing('selftest/node_modules/oldest-playwright-test'),
);

test('an agent runs specs only from its own folders', async () => {
  const spec = { 'a.spec.js': `require('fs').writeFileSync(__dirname + '/ran', '')` };
  const outside = createProject(sandbox.root, spec);
  const downloaded = createProject(sandbox.cwd, spec);
  const downloads = join(sandbox.home, 'profiles/default/downloads');
  cpSync(join(downloaded, 'a.spec.js'), join(downloads, 'a.spec.js'));
  for (const args of [
    { cwd: outside },
    { files: [join(outside, 'a.spec.js')] },
    { config: outside },
    { cwd: downloads },
  ])
    await expect(agent.call('browser_run_test', args), JSON.stringify(args)).rejects.toMatchObject({ code: 'denied' });
});

test("its policy holds in their tabs, and not in the person's", async () => {
  writeFileSync(join(sandbox.cwd, 'szkrabok.config.toml'), '[policy]\ndeny = ["far.localhost"]');
  const [near, far] = [site.url(''), site.url('/forbidden', 'far.localhost')];
  const cwd = createProject(sandbox.cwd, {
    'policy.spec.js': `const { test, expect } = require('szkrabok/test');
      test('is held', async ({ page, browser, request }) => {
        for (const each of [page, await browser.newPage()]) {
          await expect(each.goto('${far}')).rejects.toThrow('deny list');
          await expect(each.goto('file:///')).rejects.toThrow('file: URLs are off');
          await expect(each.goto('${near}/redirect')).rejects.toThrow('ERR_ABORTED');
          await each.goto('${near}/app');
          expect(await each.evaluate(() => fetch('${far}', { mode: 'no-cors' }).then(() => 'sent', () => 'blocked'))).toBe('blocked');
        }
        await page.evaluate(() => void open('${far}'));
        await page.context().clearCookies();
        await expect(page.goto('${near}/redirect')).rejects.toThrow('ERR_ABORTED');
        expect(await (await request.get('${near}/person-goes')).text()).toBe('200');
      });`,
  });
  site.routes['/person-goes'] = async (_, response) =>
    response.end(String((await otherTab.goto(site.url('/app', 'far.localhost'))).status()));

  expect((await agent.call('browser_run_test', { cwd })).text).toContain('1 passed');
  expect(site.requests).not.toContain('/forbidden');
});
