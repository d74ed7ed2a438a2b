// @module-tag long
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { spawnClient } from '@szkrabok/mcp-client';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createSandbox, MCP_SERVER } from '../support/sandbox.ts';
import { startSite } from '../support/site.ts';
import { createProject } from './project.ts';

const sandbox = createSandbox();
const IMPORT = "import { expect, test } from 'szkrabok/test';";
let site, client;

const startServer = () =>
  spawnClient({
    command: [process.execPath, MCP_SERVER, '--tools', 'browser_export_test'],
    cwd: sandbox.cwd,
    env: { ...sandbox.env, SHOP_PASSWORD: 'hunter2-long', TMPDIR: sandbox.root, NO_COLOR: '1' },
  });
const run = (args, options?) => client.call('browser_run_test', args, options);
const failure = (args) =>
  run(args).then(
    ({ text }) => expect.unreachable(text),
    (error) => error,
  );
const tabUrls = async () => (await client.call('nav_tabs')).data.tabs.map(({ url }) => url);

function isRunning(pid) {
  // A process whose parent died first stays a zombie where nothing reaps it.
  const status = `/proc/${pid}/stat`;
  return existsSync(status) && !/\) Z /.test(readFileSync(status, 'utf8'));
}

beforeAll(async () => {
  site = await startSite({
    '/login': (_, response) => response.writeHead(200, { 'set-cookie': 'user=ada' }).end('in'),
    '/whoami': (request, response) => response.end(request.headers.cookie ?? 'nobody'),
    '/app': '<h1>App</h1>',
    '/form': `<label>Key <input id="key"></label> <label>Password <input id="password" type="password"></label>
      <button onclick="report(key.value + ' ' + password.value); this.after('Welcome')">Enter</button>`,
  });
  const printing = JSON.stringify([process.execPath, '-p', '"from-a-program"']);
  writeFileSync(
    join(sandbox.cwd, 'szkrabok.config.toml'),
    `[secrets]\nPASSWORD = "SHOP_PASSWORD"\nKEY = { command = ${printing} }\n`,
  );
  client = await startServer();
  await client.call('nav_goto', { url: site.url('/login') });
});

afterAll(async () => {
  await client?.close();
  site?.close();
  sandbox.remove();
});

test.each(['commonjs', 'module'])(
  'a spec in a bare %s folder runs logged in, with params and secrets',
  async (type) => {
    const folder = createProject(
      sandbox.cwd,
      {
        'package.json': JSON.stringify({ type }),
        'żółw (1).spec.ts': `${IMPORT}
        import { devices } from '@playwright/test';
        test('is ada', async ({ page }) => {
          await page.goto(process.env.TEST_BASE_URL);
          await expect(page.locator('body')).toHaveText('user=ada');
          expect([process.env.TEST_COUNT, process.env.SHOP_PASSWORD.length, !devices]).toEqual(['3', 12, false]);
          console.log('typed ' + process.env.SHOP_PASSWORD);
          await test.info().attach('result', { body: 'order 7' });
        });`,
        'other.spec.ts': 'throw new Error("not asked for")',
      },
      {},
    );
    const [files, tabs, progress] = [readdirSync(folder), await tabUrls(), []];

    const { text, data } = await run(
      { files: [join(folder, 'żółw (1).spec.ts')], params: { 'base-url': site.url('/whoami'), count: 3 } },
      { onProgress: (message) => progress.push(message) },
    );

    expect(data).toMatchObject({ passed: 1, failed: 0, failures: [] });
    expect(text).toMatch(/^1 passed, 0 failed\nis ada: result: order 7\nOutput:\ntyped /m);
    expect(text).not.toContain('hunter2');
    expect(progress).toContain('1/1 is ada');
    expect(await tabUrls()).toEqual(tabs);
    expect(readdirSync(folder)).toEqual(files);
    expect(readdirSync(sandbox.root).filter((name) => name.startsWith('szkrabok-results'))).toEqual([]);
  },
);

test(
  "an outside project's config, project and grep are honoured, and failures are told whole",
  { tags: ['main'] },
  async () => {
    const cwd = createProject(sandbox.cwd, {
      'e2e/shop.config.js': `module.exports = { workers: 4, fullyParallel: true, projects: [{ name: 'one' }, { name: 'two' }],
      use: { baseURL: '${site.url()}', screenshot: 'only-on-failure' } }`,
      'e2e/cart.spec.js': `${IMPORT}
      test.describe('cart', () => test.describe('total', () => {
        test('adds up', async ({ page }) => {
          await page.goto('/app');
          expect(await page.innerText('h1')).toBe('Cart');
        });
        test('has one worker', () => expect(test.info().config.workers).toBe(1));
        test.skip('later', () => {});
      }));
      test('left out', () => expect(1).toBe(2));`,
    });

    const { code, message, data } = await failure({ cwd, config: 'e2e/shop.config.js', project: 'two', grep: 'total' });

    expect(code).toBe('tests_failed');
    expect(data).toMatchObject({ passed: 1, failed: 1, skipped: 1 });
    expect(data.failures).toMatchObject([
      { title: 'cart › total › adds up', project: 'two', file: join(cwd, 'e2e/cart.spec.js'), line: 5 },
    ]);
    const { path } = data.failures[0].attachments.find(({ name }) => name === 'screenshot');
    expect(readFileSync(path).subarray(1, 4).toString()).toBe('PNG');
    for (const part of [
      '1 passed, 1 failed, 1 skipped',
      '[two] cart › total › adds up (e2e/cart.spec.js:5)',
      'Received: "App"',
      path,
    ]) {
      expect(message).toContain(part);
    }
  },
);

test('an exported spec passes unedited, and a failure shows neither its password nor its secret', async () => {
  const password = 'it\'s "p4ss" & \\more';
  const path = join(sandbox.cwd, 'recorded/enter.spec.ts');
  await client.call('browser_export_test', { clear: true });
  await client.call('nav_goto', { url: site.url('/form') });
  await client.call('interact_type', { target: '#key', text: '{{PASSWORD}}' });
  await client.call('interact_type', { target: '#password', text: password });
  await client.call('interact_click', { target: 'button' });
  await client.call('nav_wait', { text: 'Welcome' });
  await client.call('browser_export_test', { path });
  expect(readFileSync(path, 'utf8')).not.toMatch(/p4ss|hunter2/);
  writeFileSync(
    join(sandbox.cwd, 'recorded/tells.spec.ts'),
    `${IMPORT}
    test('tells', async () => {
      const both = [process.env.TEST_PASSWORD, process.env.SHOP_PASSWORD];
      console.log(both, both.join(' '));
      await test.info().attach('both', { body: JSON.stringify(both) });
      expect(both).toEqual([]);
    });`,
  );

  const { message, data } = await failure({ files: ['recorded'] });

  expect(data).toMatchObject({ passed: 1, failures: [{ title: 'tells' }] });
  await expect.poll(() => site.reports).toEqual([`hunter2-long ${password}`, `hunter2-long ${password}`]);
  expect(message).toContain('*** {{PASSWORD}}');
  expect(message + JSON.stringify(data)).not.toMatch(/p4ss|hunter2/);
});

test("an exported spec is given a program's secret that the agent has typed", async () => {
  site.reports.length = 0;
  await client.call('browser_export_test', { clear: true });
  await client.call('nav_goto', { url: site.url('/form') });
  await client.call('interact_type', { target: '#key', text: '{{KEY}}' });
  await client.call('interact_click', { target: 'button' });
  await client.call('browser_export_test', { path: join(sandbox.cwd, 'printed/key.spec.ts') });

  expect((await run({ files: ['printed'] })).data).toMatchObject({ passed: 1 });
  await expect.poll(() => site.reports).toEqual(['from-a-program ', 'from-a-program ']);
});

test('the spec process starts no browser, and a spec that asks for one is given the fix', async () => {
  const cwd = createProject(sandbox.cwd, {
    'playwright.config.js': `module.exports = { use: { launchOptions: { executablePath: __dirname + '/browser.sh' } } }`,
    'browser.sh': '#!/bin/sh\ntouch "$0.started"\n',
    'plain.spec.js': `import { chromium, test } from '@playwright/test';
      test('plain page', ({ page }) => {});
      test('own launch', () => chromium.launchPersistentContext(''));`,
    'ours.spec.js': `${IMPORT}
      import { execSync } from 'node:child_process';
      test('ours', async ({ page }) => {
        const rows = execSync('ps -e -o pid=,ppid=,comm=').toString().trim().split('\\n').map((row) => row.trim().split(/ +/));
        const below = (pid) => rows.filter((row) => row[1] === pid).flatMap((row) => [row[2], ...below(row[0])]);
        expect(below(String(process.ppid))).toContain('ps');
        expect(below(String(process.ppid)).join()).not.toMatch(/chrom/i);
      });`,
  });
  chmodSync(join(cwd, 'browser.sh'), 0o755);

  const { message, data } = await failure({ cwd });

  expect(data).toMatchObject({ passed: 1, failures: [{ title: 'plain page' }, { title: 'own launch' }] });
  expect(message).toContain("import { test, expect } from 'szkrabok/test';");
  expect(existsSync(join(cwd, 'browser.sh.started'))).toBe(false);
});

test.each([
  [{ files: ['specs/missing.spec.js'] }, 'not_found', /specs\/missing.spec.js does not exist/],
  [{ cwd: '/no/such/folder' }, 'not_found', /does not exist. Check cwd/],
  [{ cwd: '/' }, 'usage', /not a test project/],
  [{ params: { 'a-b': 1, a_b: 2 } }, 'usage', /TEST_A_B/],
  [{ config: '../../notes.txt' }, 'denied', /notes.txt/],
  [{ files: ['--list'] }, 'not_found', /No tests found/],
  [{ files: ['broken'] }, 'tests_failed', /broken.spec.js:2.*SyntaxError/s],
  [{ project: 'nope' }, 'tests_failed', /Project.* "nope" not found/],
])('%j is refused as %s', async (args, code, message) => {
  const cwd = createProject(sandbox.cwd, {
    'broken.spec.js': `${IMPORT}\ntest('a', () => {,});`,
  });
  writeFileSync(join(sandbox.root, 'notes.txt'), 'private');
  expect(await failure({ cwd, ...args })).toMatchObject({ code, message: expect.stringMatching(message) });
});

async function startStuckSpec(server, body, options?) {
  const cwd = createProject(sandbox.cwd, {
    'stuck.spec.js': `${IMPORT}
      test('stuck', async ({ page }) => {
        await page.goto('${site.url('/app')}');
        await page.request.post('${site.url('/report')}', { data: process.pid + ' ' + process.ppid });
        ${body}
      });`,
  });
  site.reports.length = 0;
  const ended = server.call('browser_run_test', { cwd }, options).catch(({ code }) => code);
  await expect.poll(() => site.reports, { timeout: 40_000 }).toHaveLength(1);
  return { ended, pids: site.reports[0].split(' ') };
}

test('cancelling ends the run and closes its tab, even when the spec never yields', async () => {
  const [tabs, cancel] = [await tabUrls(), new AbortController()];
  const { ended, pids } = await startStuckSpec(client, 'for (;;);', { signal: cancel.signal });

  cancel.abort();

  expect(await ended).toBe('cancelled');
  await expect.poll(() => pids.filter(isRunning)).toEqual([]);
  await expect.poll(tabUrls).toEqual(tabs);
});

test('a run ends with the server that started it', async () => {
  const [tabs, second] = [await tabUrls(), await startServer()];
  const { pids } = await startStuckSpec(second, 'await new Promise(() => {});');

  process.kill(second.pid, 'SIGKILL');

  await expect.poll(() => pids.filter(isRunning)).toEqual([]);
  await expect.poll(tabUrls).toEqual(tabs);
});
