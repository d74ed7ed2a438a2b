import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createDriver, operations } from '@szkrabok/operations';
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { createSandbox, ROOT } from '../support/sandbox.ts';
import { startSite } from '../support/site.ts';
import { createProject, strictPage } from './workshop.ts';

const sandbox = createSandbox();
let site, driver, client;

const script = (code) => (_, response) => response.writeHead(200, { 'content-type': 'text/javascript' }).end(code);
const redirect = (location) => (_, response) => response.writeHead(302, { location }).end();
const project = (files) => createProject(sandbox.root, files);
const inject = (ref, cwd, options) => client.call('browser_inject', { ref }, { cwd, ...options });
const value = async (code) => (await client.call('extract_evaluate', { code })).data.value;

beforeAll(async () => {
  for (const name of ['SZKRABOK_HOME', 'SZKRABOK_HEADLESS', 'SZKRABOK_TRUST']) vi.stubEnv(name, sandbox.env[name]);
  site = await startSite({ '/': strictPage('Strict') });
  driver = createDriver({ operations, cwd: sandbox.cwd });
  client = driver.client('test');
  await client.call('nav_goto', { url: site.url('/') });
});
beforeEach(() => client.run(async (call) => void (await (await call.tab()).page.reload())));
afterAll(async () => {
  await driver.close();
  site.close();
  sandbox.remove();
});

describe('running a script', () => {
  test('the example replaces its previous instance under a strict CSP', async () => {
    const folder = join(ROOT, 'automation/inject-demo');
    expect((await inject('outline', folder)).text).toContain('Try: Outline.list()');
    expect((await inject('DEMO', folder)).data).toMatchObject({ name: 'outline', windowApi: 'Outline' });
    expect(await value('Outline.list()')).toEqual(['Strict', 'Part']);
    expect(await value('document.querySelectorAll("page-outline").length')).toBe(1);
  });

  test('TypeScript runs, its errors name its own lines, and what cannot run says why', async () => {
    const { folder } = project({
      'a.ts': `import type { X } from './x';\nenum Size { Big = 2 }\nconst n: number = Size.Big;\n(window as any).seen = n;\nexport {};`,
      'throws.ts': 'interface A {\n  a: 1;\n}\nthrow new Error("late" as string);',
      'broken.ts': 'const a = 1;\nconst b: = 2;',
      'module.ts': 'import { x } from "./x";\nx();',
      'view.tsx': 'const a = <b />;',
    });
    expect(await inject('a.ts', folder)).not.toHaveProperty('error');
    expect(await value('seen')).toBe(2);
    const failure = async (name) => (await inject(name, folder)).error.message;
    expect(await failure('throws.ts')).toMatch(/late\n +at throws\.ts:4:/);
    expect(await failure('broken.ts')).toMatch(/not valid TypeScript[^]*broken\.ts:2:/);
    expect(await failure('module.ts')).toContain('It is an ES module: bundle it');
    expect(await failure('view.tsx')).toContain('JSX needs a compiler');
  });

  test('declarations may be repeated and may change their kind', async () => {
    const { folder, write } = project();
    const versions = ['const v = 1; class K {}', 'const v = await 2; class K {}', '"use strict"; let v = 3'];
    for (const [index, declarations] of versions.entries()) {
      write('a.js', `${declarations}; window.seen = [v, (function () { return !this })()] // no newline`);
      expect(await inject('a.js', folder)).not.toHaveProperty('error');
      expect(await value('seen')).toEqual([index + 1, index === 2]);
    }
  });

  test('its last value is neither called nor awaited', async () => {
    const { folder } = project({
      'a.js': 'window.f = () => { window.called = true }',
      'b.js': 'new Promise(() => {})',
    });
    expect(await inject('a.js', folder)).not.toHaveProperty('error');
    expect(await inject('b.js', folder)).not.toHaveProperty('error');
    expect(await value('[typeof f, typeof called]')).toEqual(['function', 'undefined']);
  });

  test.each([
    ['a byte-order mark and a shebang', '\uFEFF#!/usr/bin/env node\r\nwindow.word = "żółw"\r\n'],
    ['UTF-16', Buffer.from('\uFEFFwindow.word = "żółw"', 'utf16le')],
  ])('a file with %s is read', async (_, content) => {
    await inject('a.js', project({ 'a.js': content }).folder);
    expect(await value('word')).toBe('żółw');
  });

  test.each([
    ['\nnull.x', /TypeError[^]*my%20tools\.js:2/],
    ['\n\nlet = = 1', /SyntaxError[^]*my%20tools\.js:3/],
    ['throw { reason: 7 }', /\{reason: 7\}/],
    ['\n', /is empty/],
    ['export const a = 1', /ES module: bundle it/],
    ['<!DOCTYPE html><p>', /HTML page/],
    [Buffer.from('"\xe9"', 'latin1'), /not UTF-8/],
  ])('a fault is named: %j', async (content, message) => {
    expect((await inject('my tools.js', project({ 'my tools.js': content }).folder)).error.message).toMatch(message);
  });

  test('cancelling stops an endless loop', async () => {
    // Synchronous, so that the script cannot be idle at an await when the cancel comes.
    const { folder } = project({
      'a.js': 'const request = new XMLHttpRequest(); request.open("GET", "/started", false); request.send(); for (;;);',
    });
    const cancel = new AbortController();
    const outcome = inject('a.js', folder, { signal: cancel.signal });
    await expect.poll(() => site.requests).toContain('/started');
    cancel.abort();
    expect((await outcome).error.code).toBe('cancelled');
    expect(await value('1 + 1')).toBe(2);
  });

  test('windowApi may come late, and must come', async () => {
    const { folder } = project({
      'szkrabok.config.toml': `[scripts.registry]
        late = { path = "a.js", windowApi = "App.tools" }
        never = { path = "a.js", windowApi = "Other" }`,
      'a.js': 'setTimeout(() => (window.App = { tools: {} }), 100)',
    });
    expect((await inject('late', folder)).text).toContain('window.App.tools is ready');
    expect((await inject('never', folder)).error.message).toContain('window.Other did not appear');
    expect((await inject('nope', folder)).error).toEqual({
      code: 'not_found',
      message: expect.stringMatching(/late[^]*never/),
    });
  });
});

describe('guards', () => {
  test("a file outside the caller's folders is refused, also through a link", async () => {
    const [inside, outside] = [project(), project({ 'a.js': 'window.ran = true' })];
    const file = join(outside.folder, 'a.js');
    symlinkSync(file, join(inside.folder, 'link.js'));
    for (const ref of [file, `file://${file}`, 'link.js'])
      expect((await inject(ref, inside.folder)).error.code).toBe('denied');
    expect(await value('typeof ran')).toBe('undefined');
  });

  test('each redirect passes the policy before it is requested', async () => {
    const { folder } = project({ 'szkrabok.config.toml': '[policy]\ndeny = ["http://localhost:*"]', 'a.js': '' });
    Object.assign(site.routes, {
      '/fine': redirect('/fine.js'),
      '/fine.js': script('window.fine = true'),
      '/away': redirect(site.url('/denied.js', 'localhost')),
      '/to-file': redirect(`file://${folder}/a.js`),
      '/round': redirect('/round'),
    });
    await inject(site.url('/fine'), folder);
    expect(await value('fine')).toBe(true);
    expect((await inject(site.url('/away'), folder)).error.code).toBe('denied');
    expect(site.requests).not.toContain('/denied.js');
    expect((await inject(site.url('/to-file'), folder)).error.code).toBe('denied');
    expect((await inject(site.url('/round'), folder)).error.message).toContain('redirects more than');
    expect((await inject(site.url('/missing.js'), folder)).error.message).toContain('404');
  });
});

describe('a project', () => {
  test("chrome-jig's file is found above, and read under ours", async () => {
    site.routes['/harnesses/fx.js'] = script('window.FX = "served"');
    const { folder, write } = project({
      '.cjig.json': JSON.stringify({
        connection: { retries: 3 },
        scripts: {
          baseUrl: site.url('/harnesses'),
          registry: { fancy: { path: '/fx.js', alias: 'FX', windowApi: 'FX' } },
        },
        hooks: { preBuild: 'echo jig >> log', postInject: 'echo after >> log' },
      }),
      'app/fx.js': 'window.FX = "local"',
    });
    await inject('fx', join(folder, 'app'));
    expect(await value('FX')).toBe('served');

    write('app/szkrabok.config.toml', 'scripts.registry.fancy.path = "fx.js"\nhooks.preBuild = "echo ours >> ../log"');
    await inject('fx', join(folder, 'app'));
    expect(await value('FX')).toBe('local');
    expect(readFileSync(join(folder, 'log'), 'utf8')).toBe('jig\nafter\nours\nafter\n');
  });

  test.each([
    ['{\n"scripts": {\n"registry" {} } }', 'cjig.json:3: '],
    ['{ "watch": { "paths": "src" } }', 'cjig.json: watch.paths: '],
  ])('a mistake in it is placed: %j', async (content, place) => {
    const { error } = await inject('a.js', project({ 'cjig.json': content }).folder);
    expect(error).toEqual({ code: 'bad_config', message: expect.stringContaining(place) });
  });

  test('a failed build is shown and injects nothing', async () => {
    const { folder } = project({
      'szkrabok.config.toml': '[hooks]\npreBuild = "cat why >&2; exit 3"\npostInject = "touch after"',
      why: 'a.ts:1 is broken',
      'a.js': 'window.ran = true',
    });
    expect((await inject('a.js', folder)).error.message).toMatch(/exit code 3[^]*a\.ts:1 is broken/);
    expect(await value('typeof ran')).toBe('undefined');
    expect(existsSync(join(folder, 'after'))).toBe(false);
  });
});
