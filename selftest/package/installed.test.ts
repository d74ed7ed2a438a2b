// @module-tag long
import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { publint } from 'publint';
import { afterAll, beforeAll, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { createSandbox, ROOT } from '../support/sandbox.ts';
import { createProject, INSTALLED } from '../specs/project.ts';
import { ref, startHost } from './host.ts';
import { startShop } from './shop.ts';

const sandbox = createSandbox({ firstStart: true });
const app = sandbox.cwd;
// pnpm's launchers set NODE_PATH, through which the installed package could find what it has not declared.
const env = { ...sandbox.env, NODE_PATH: undefined, NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS };
const bin = (name) => join(app, 'node_modules/.bin', name);
const run = async (program, args, cwd = app) => (await promisify(execFile)(program, args, { cwd, env })).stdout;
let tarball;

beforeAll(async () => {
  const packed = await run('npm', ['pack', '--silent', '--pack-destination', sandbox.root], ROOT);
  tarball = join(sandbox.root, packed.trim());
  writeFileSync(join(app, 'package.json'), '{ "private": true }');
  await run('npm', ['install', '--prefer-offline', '--no-audit', tarball]);
}, 240_000);

afterAll(() => sandbox.remove());

test('the tarball satisfies publint, and carries the licences of what it bundles', async () => {
  const bytes = new Uint8Array(readFileSync(tarball)).buffer;
  const { messages } = await publint({ pack: { tarball: bytes }, level: 'warning' });
  expect(messages).toEqual([]);
  const notices = readFileSync(join(app, 'node_modules/szkrabok/dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const name of ['zod', 'commander', '@modelcontextprotocol/sdk', 'dom-accessibility-api']) {
    expect(notices).toMatch(new RegExp(`^${name} [\\d.]+ \\(MIT\\)\n[^]{0,300}Copyright`, 'm'));
  }
  expect(notices).toMatch(/^@modelcontextprotocol\/server [\d.]+ \(Apache-2\.0\)\n[^]{0,1000}Apache License/m);
});

test('the manual that the README links to comes with it', () => {
  const installed = join(app, 'node_modules/szkrabok');
  const pages = readFileSync(join(installed, 'README.md'), 'utf8').match(/(?<=\]\()docs\/[^)#]+/g);
  expect(pages.length).toBeGreaterThan(20);
  expect(pages.filter((page) => !existsSync(join(installed, page)))).toEqual([]);
});

test.each(Object.keys(manifest.bin))('%s runs', async (name) => {
  expect(await run(bin(name), ['--version'])).toContain(manifest.version);
});

test('an agent logs in, works Swagger UI, is still logged in after a restart, and runs a spec that has not installed it', async () => {
  await using shop = await startShop();
  const host = { command: bin('szkrabok-mcp'), cwd: app, env };
  {
    await using agent = await startHost(host);
    const login = await agent.call('nav_goto', { url: shop.url('/docs') });
    await agent.call('interact_type', { target: ref(login, 'textbox "Name"'), text: 'ada' });
    await agent.call('interact_type', { target: ref(login, '"Password"'), text: 'lovelace', submit: true });
    await agent.call('nav_wait', { text: 'Find an order' });

    for (const name of ['Find an order', 'Try it out'])
      await agent.call('interact_click', { target: await agent.find(name) });
    await agent.call('interact_type', { target: await agent.find('textbox "orderId"', 'orderId'), text: '42' });
    await agent.call('interact_click', { target: await agent.find('Execute') });
    await agent.call('nav_wait', { text: 'Response body' });
    expect(await agent.call('extract_text')).toContain('order 42 of ada');
  }

  await using agent = await startHost(host);
  expect(await agent.call('nav_goto', { url: shop.url('/orders/7') })).toContain('order 7 of ada');
  const files = {
    'playwright.config.js': `module.exports = { use: { baseURL: '${shop.url()}' } };`,
    'orders.spec.ts': `import { expect, test } from 'szkrabok/test';
      test('shows the order', async ({ page }) => {
        await page.goto('/orders/' + process.env.TEST_ORDER);
        await expect(page.locator('body')).toContainText('order 9 of ada');
      });`,
  };
  await expect(agent.call('browser_run_test', { cwd: createProject(sandbox.cwd, files, {}) })).rejects.toThrow(
    'npm install -D @playwright/test',
  );
  const project = createProject(sandbox.cwd, files, { '@playwright/test': INSTALLED['@playwright/test'] });
  expect(await agent.call('browser_run_test', { cwd: project, params: { order: '9' } })).toContain(
    '1 passed, 0 failed',
  );
}, 120_000);

test('the entries import, with types, from ES modules and CommonJS', async () => {
  const tools = ['@playwright/test', '@types/node'].map((name) => `${name}@${manifest.devDependencies[name]}`);
  await run('npm', ['install', '--prefer-offline', '--no-audit', ...tools]);
  const source = `import { mcpConnect } from 'szkrabok/mcp-client';
    import pi from 'szkrabok/pi';
    import { connect, launch } from 'szkrabok/runtime';
    import { test } from 'szkrabok/test';

    export async function typed() {
      const { context, cdpEndpoint } = await launch({ profile: 'work' });
      // @ts-expect-error
      context.noSuchMethod(await connect(cdpEndpoint));
      // @ts-expect-error
      await (await mcpConnect('work')).nav.goto({ url: 1 });
      test.use({ profile: 'work' });
      // @ts-expect-error
      test('a', ({ page }) => page.noSuchMethod());
      // @ts-expect-error
      pi(1);
    }
    console.log([mcpConnect, pi, connect, launch, test].map((each) => typeof each).join());`;
  for (const file of ['use.mts', 'use.cts']) writeFileSync(join(app, file), source);

  writeFileSync(
    join(app, 'program.ts'),
    `/// <reference types="szkrabok/program" />
for (const row of rows('table', { all: true })) if (row.Status === 'Stale') click('Close', { in: row });
fill({ Subject: args.title, Private: true }, 'Create');
print(text('#flash'), links('nav').length);
// @ts-expect-error
click('Close', { within: 'Tea' });`,
  );
  const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', '--types', 'node'];
  const complaints = await run(process.execPath, [...tsc, 'use.mts', 'use.cts', 'program.ts']).catch(
    ({ stdout, message }) => stdout || message,
  );

  expect(complaints).toBe('');
  for (const file of ['use.mjs', 'use.cjs']) expect(await run(process.execPath, [file])).toMatch(/^(function\W){5}$/);
}, 240_000);
