// @module-tag long
import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { connect } from '@szkrabok/runtime';
import { spawnClient } from '@szkrabok/mcp-client';
import { afterAll, afterEach, beforeEach, expect, test } from 'vitest';
import { isAlive } from '../runtime/processes.ts';
import { CLI, MCP_SERVER, ROOT } from '../support/sandbox.ts';
import { startSite } from '../support/site.ts';
import { openTerminal, refOf, type Terminal } from './terminal.ts';

const site = await startSite({
  '/login': (_, response) => response.writeHead(303, { 'set-cookie': 'sid=s3ss10n; HttpOnly', location: '/me' }).end(),
  '/other': '<title>other</title>',
  '/me': (request, response) =>
    response.end(`<!doctype html><title>${request.headers.cookie ? 'member' : 'guest'}</title><button>Go</button>`),
});
const SLOW = { timeout: 120_000 };
const PATIENT = { timeout: 45_000 };
let terminal: Terminal;

beforeEach(() => void (terminal = openTerminal()));
afterEach(() => terminal.close());
afterAll(() => site.close());

const title = (...flags: string[]) => terminal.out(['eval', 'document.title', ...flags]);
const running = async () => (await terminal.json(['status'])).profiles;

async function stay(...args: string[]) {
  const open = terminal.start(['open', ...args]);
  await expect
    .poll(() => open.seen.stdout || open.child.exitCode, PATIENT)
    .toMatch(/^ws:\/\/127\.0\.0\.1:\d+\/devtools\/browser\/[\w-]{32,}\n$/);
  return open;
}

async function browserSession(endpoint: string) {
  return (await connect(endpoint.trim())).browser.newBrowserCDPSession();
}

test('racing first commands share one process, and carry on after it is killed', SLOW, async () => {
  const { out, run } = terminal;
  const counts = await Promise.all([1, 2, 3, 4].map(() => out(['eval', 'globalThis.n = (globalThis.n ?? 0) + 1'])));
  expect(counts.sort()).toEqual(['1', '2', '3', '4']);
  const ref = refOf(await out(['goto', site.url('/login')]), 'Go');
  await out(['tab', 'new', site.url('/other')]);
  await out(['snapshot', '--tab', 'member']);
  const [{ pid, socketPid }] = await running();
  expect(socketPid).toBe(pid);

  const underWay = terminal.start([
    'eval',
    `await new Promise((done) => setTimeout(done, 1100)); await fetch('/under-way'); await new Promise(() => {})`,
  ]);
  await expect.poll(() => site.requests).toContain('/under-way');
  process.kill(pid, 'SIGKILL');
  expect(await underWay.ended).toMatchObject({ code: 6, stderr: expect.stringContaining('may or may not') });

  const bookmarks = join(terminal.home, 'profiles', 'default', 'cli-tabs.json');
  const sample = JSON.parse(readFileSync(join(ROOT, 'selftest/formats/cli-tabs.json'), 'utf8'));
  sample.tabs = [{ ...sample.tabs[0], url: site.url('/other') }, ...JSON.parse(readFileSync(bookmarks, 'utf8')).tabs];
  writeFileSync(bookmarks, JSON.stringify(sample));

  const restored = await out(['snapshot']);
  expect(restored).toContain('member');
  expect(refOf(restored, 'Go')).not.toBe(ref);
  expect(await run(['click', ref])).toMatchObject({ code: 1 });
  expect(await out(['eval', 'document.title'], { env: { SZKRABOK_CLIENT: 'agent' } })).toBe('other');
});

test('later commands are in the profile last opened, until it is closed', SLOW, async () => {
  const { out, json, run } = terminal;
  await out(['launch', 'home', '--url', site.url('/me')]);
  const endpoint = await out(['open', '--detach', 'work', '--url', site.url('/login')]);
  expect(await out(['launch', 'work'])).toBe(endpoint);
  expect(await title()).toBe('member');
  expect(await title('--profile', 'home')).toBe('guest');
  expect(await out(['eval', 'document.title'], { env: { SZKRABOK_PROFILE: 'home' } })).toBe('guest');
  expect(await json(['close'])).toMatchObject({ profile: 'work', closed: true });
  expect(await title()).toBe('guest');
  expect(await run(['endpoint', 'work'])).toMatchObject({ code: 6, stdout: '' });
  expect(await json(['close', 'work'])).toMatchObject({ closed: false, open: false });
  expect(await out(['session', 'inspect', 'work'])).toMatch(/sid \(session\)/);
  expect(JSON.stringify(await json(['session', 'inspect', 'work']))).not.toContain('s3ss10n');
});

test('another build has a keeper of its own, and leaves the pages as they are', SLOW, async () => {
  const { out, root } = terminal;
  const bin = join(root, 'next', 'dist', basename(CLI));
  cpSync(dirname(CLI), dirname(bin), { recursive: true });
  cpSync(join(ROOT, 'package.json'), join(root, 'next', 'package.json'));
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'next', 'node_modules'), 'junction');
  writeFileSync(bin, readFileSync(CLI, 'utf8').replace(/"[\da-f]{16}"/g, '"another"'));
  writeFileSync(join(dirname(bin), 'build.txt'), 'another');

  await out(['eval', 'globalThis.draft = "unsent"'], { bin });
  await out(['goto', site.url('/other')], { bin, env: { SZKRABOK_CLIENT: 'agent' } });
  const [before] = await running();
  rmSync(dirname(bin), { recursive: true });
  expect(await out(['eval', 'draft'])).toBe('unsent');
  const [after] = await running();
  expect(after.socketPid).not.toBe(before.socketPid);

  expect(await terminal.json(['close'])).toMatchObject({ closed: true });
  await expect.poll(() => [before.socketPid, after.socketPid].filter(isAlive)).toEqual([]);
});

test('works in the browser of an MCP server, and neither of them closes it for the other', SLOW, async () => {
  const { json, env, cwd } = terminal;
  const agent = await spawnClient({ command: [process.execPath, MCP_SERVER], cwd, env });
  try {
    await agent.call('session_open', { profile: 'work', url: site.url('/login') });
    expect(await title()).toBe('member');
    expect(await json(['close'])).toMatchObject({ profile: 'work', closed: false, open: true });
    expect(await title()).toBe('member');
  } finally {
    await agent.close();
  }
  expect(await title()).toBe('member');
  expect(await json(['close'])).toMatchObject({ profile: 'work', closed: true });
  expect(await running()).toEqual([]);
});

test('open outlasts a launch() that goes, a killed keeper and a crash, and ends with the browser', SLOW, async () => {
  const runtime = pathToFileURL(join(dirname(CLI), 'runtime.js')).href;
  const owner = terminal.start([runtime, site.url('/login')], { bin: join(import.meta.dirname, 'owner.js') });
  await expect.poll(() => owner.seen.stdout, PATIENT).not.toBe('');
  const open = await stay('work');
  expect(open.seen.stdout).toBe(owner.seen.stdout);
  const takeovers = () => [...open.seen.stderr.matchAll(/open again, at (\S+)/g)].map(([, endpoint]) => endpoint);

  owner.child.kill('SIGTERM');
  await owner.ended;
  const [{ pid, cdpEndpoint }] = await running();
  expect(cdpEndpoint).toBe(open.seen.stdout.trim());
  const state = join(terminal.home, 'profiles/work/state.json');
  await expect.poll(() => readFileSync(state, 'utf8')).toMatch(/s3ss10n[^]*\/me"/);
  process.kill(pid, 'SIGKILL');
  await expect.poll(takeovers, PATIENT).toHaveLength(1);
  expect(await title()).toBe('member');

  const { processInfo } = await (await browserSession(takeovers()[0])).send('SystemInfo.getProcessInfo');
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await expect.poll(takeovers, PATIENT).toHaveLength(2);
  expect(await title()).toBe('member');

  // The browser may be gone before it answers.
  await (await browserSession(takeovers()[1])).send('Browser.close').catch(() => {});
  expect(await open.ended).toMatchObject({ code: 0, stdout: owner.seen.stdout });
  expect(await running()).toEqual([]);
});

test('a second open outlives the first, and close ends every one', SLOW, async () => {
  const first = await stay('work', '--url', site.url('/login'));
  const second = await stay('work');
  const before = await running();
  first.child.kill('SIGINT');
  expect(await first.ended).toMatchObject({ code: 0 });
  expect(await running()).toEqual(before);
  expect(await title()).toBe('member');
  const third = await stay('work');
  expect(await terminal.json(['close'])).toMatchObject({ profile: 'work', closed: true });
  expect(await Promise.all([second.ended, third.ended])).toMatchObject([{ code: 0 }, { code: 0 }]);
});
