// @module-tag long
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from '@szkrabok/runtime';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startDisplay } from '../runtime/processes.ts';
import { createSandbox } from '../support/sandbox.ts';
import { startSite } from '../support/site.ts';
import { createProject, runPlaywright } from './project.ts';

const sandbox = createSandbox();
let site;

const project = (spec, files = {}) =>
  createProject(sandbox.root, {
    'package.json': '{ "type": "module" }',
    'playwright.config.js': `export default { use: { baseURL: '${site.url()}' } }`,
    'a.spec.js': `import { expect, test } from 'szkrabok/test';
      const visit = async (page, path) => (await page.goto(path)).text();
      ${spec}`,
    ...files,
  });

async function visitIn(profile, path) {
  const { context, close } = await launch({ profile, env: sandbox.env, cwd: sandbox.cwd });
  const text = await (await context.request.get(site.url(path))).text();
  await close();
  return text;
}

beforeAll(async () => {
  let waiting = [];
  site = await startSite({
    '/login/*': (request, response) =>
      response.writeHead(200, { 'set-cookie': `user=${request.url.split('/')[2]}; Path=/` }).end('in'),
    '/whoami': (request, response) => response.end(request.headers.cookie ?? 'nobody'),
    '/wait-for-both': (_, response) => {
      if (waiting.push(response) < 2) return;
      for (const each of waiting) each.end('go');
      waiting = [];
    },
  });
});

afterAll(() => {
  site?.close();
  sandbox.remove();
});

test('a run in a profile whose window is open warns of nothing', async () => {
  const { DISPLAY, stop } = await startDisplay();
  onTestFinished(() => void stop());
  const open = await launch({ profile: 'shown', headless: false, env: { ...sandbox.env, DISPLAY }, cwd: sandbox.cwd });
  onTestFinished(() => open.close());
  const folder = project(`test.use({ profile: 'shown', headless: true });
    test('runs', async ({ page }) => expect(await visit(page, '/whoami')).toBe('nobody'));`);
  const { tests } = await runPlaywright(folder, { ...sandbox.env, SZKRABOK_HEADLESS: '' });
  expect(tests).toMatchObject([{ status: 'passed' }]);
  expect(JSON.stringify(tests[0].stderr)).not.toContain('already running');
});

test('one worker runs in profile dev itself, headed with --headed, so its login lasts', async () => {
  const { DISPLAY, stop } = await startDisplay();
  onTestFinished(() => void stop());
  const folder = project(`test('logs in', async ({ page }) => {
    await visit(page, '/login/ada');
    await page.goto('chrome://version');
    expect(await page.innerText('#command_line')).not.toContain('--headless');
  });`);

  const { tests, problems } = await runPlaywright(folder, { ...sandbox.env, DISPLAY }, ['--headed', '--workers=4']);

  expect([tests.length, problems]).toEqual([1, []]);
  expect(await visitIn('dev', '/whoami')).toBe('user=ada');
});

test('several workers each get a logged-in clone of the named profile, and leave nothing behind', async () => {
  await visitIn('team', '/login/team');
  const before = readdirSync(join(sandbox.home, 'profiles'));
  const folder = project(`test.use({ profile: 'team' });
    for (const name of ['ann', 'bob']) test(name, async ({ page }) => {
      expect(await visit(page, '/whoami')).toBe('user=team');
      await visit(page, '/login/' + name);
      await visit(page, '/wait-for-both');
      expect(await visit(page, '/whoami')).toBe('user=' + name);
    });`);

  const { tests, problems } = await runPlaywright(folder, sandbox.env, ['--fully-parallel', '--workers=2']);

  expect([tests.length, problems]).toEqual([2, []]);
  expect(await visitIn('team', '/whoami')).toBe('user=team');
  expect(readdirSync(join(sandbox.home, 'profiles'))).toEqual(before);
});

test('what cannot work says why', async () => {
  const projects = [
    { use: { profile: '../x' } },
    { use: { preset: 'nope' } },
    { name: 'ff', use: { browserName: 'firefox' } },
  ];
  const spec = `test('opens', ({ page }) => {});`;
  const folder = project(spec, {
    'playwright.config.js': `export default ${JSON.stringify({ projects, workers: 1 })}`,
  });

  const launching = await runPlaywright(folder, sandbox.env);
  const connecting = await runPlaywright(project(spec), {
    ...sandbox.env,
    SZKRABOK_CDP_ENDPOINT: site.url('/?key=hush'),
  });

  expect([...launching.problems, ...connecting.problems]).toEqual([
    expect.stringContaining('../x'),
    expect.stringMatching(/nope.*default/s),
    expect.stringContaining('Chromium only, but project "ff" is firefox'),
    expect.stringMatching(/No browser answers at 127.0.0.1:\d+\. .*SZKRABOK_CDP_ENDPOINT/),
  ]);
});

test('a run that falls back to a new profile says so once, and names the profiles that exist', async () => {
  const fresh = createSandbox();
  onTestFinished(fresh.remove);
  await (await launch({ profile: 'shop', env: fresh.env, cwd: fresh.cwd })).close();
  const spec =
    "test.describe.configure({ mode: 'parallel' }); for (const name of 'ab') test(name, ({ page }) => page.title());";
  const folder = project(spec);
  async function warnings(cwd, ...args) {
    const { tests, problems } = await runPlaywright(cwd, fresh.env, args);
    expect(problems).toEqual([]);
    return tests.flatMap(({ stderr }) => stderr.map(({ text }) => text)).filter((text) => text.includes('No profile'));
  }
  expect(await warnings(project(`test.use({ profile: 'dev' }); ${spec}`), '--workers=2')).toEqual([]);
  expect(await warnings(folder, '--workers=2')).toEqual([expect.stringMatching(/"dev".*Your profiles: shop\./)]);
  expect(await warnings(folder, '--workers=1')).toHaveLength(1);
  expect(await warnings(folder, '--workers=1')).toEqual([]);
});
