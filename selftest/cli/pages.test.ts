import { once } from 'node:events';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { json as readJson } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { CLI } from '../support/sandbox.ts';
import { startSite } from '../support/site.ts';
import { openTerminal, refOf } from './terminal.ts';

const site = await startSite({
  '/login': `<title>Sign in</title><form action="/account"><label>Email <input name="email"></label>
    <label>Password <input name="password" type="password"></label>
    <label>Country <select name="country"><option>France<option>Norway</select></label>
    <label><input name="remember" type="checkbox">Remember me</label><button>Sign in</button></form>`,
  '/account': `<title>Account</title><h1>Welcome</h1><script>report(location.search)</script>
    <button onclick="report('confirm ' + confirm('Sure?'))">Delete</button>
    <label>CV <input type="file" onchange="this.files[0].text().then(report)"></label>`,
  '/other': '<title>Other</title><h1>Other</h1>',
  '/strict': (_, response) =>
    response.writeHead(200, { 'content-security-policy': "default-src 'none'" }).end('<!doctype html><h1>Locked</h1>'),
});
const terminal = openTerminal({ longHome: true });
const { out, run, json, start, cwd, root } = terminal;

beforeAll(() => out(['open', '--detach', 'work', '--url', site.url('/other')]));
afterAll(async () => {
  await terminal.close();
  site.close();
});

test('logs in and answers a dialog, with refs that last between commands', async () => {
  const page = await out(['goto', site.url('/login')]);
  const [email, password, country, remember, submit] = ['Email', 'Password', 'Country', 'Remember me', 'Sign in'].map(
    (name) => refOf(page, name),
  );
  await out(['type', password, '--', '--js']);
  await out(['type', '--insert', 'on']);
  const account = await out(['fill-form', email, 'a=b ł', `${country}=Norway`, remember, 'true', '--submit', submit]);
  await expect.poll(() => site.reports).toContain('?email=a%3Db+%C5%82&password=--json&country=Norway&remember=on');
  expect(await out(['click', refOf(account, 'Delete')])).toContain('Sure?');
  await out(['dialog', 'dismiss']);
  await expect.poll(() => site.reports).toContain('confirm false');
  expect(await run(['click', submit])).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining(submit) });
  expect(readdirSync(cwd)).toEqual([]);
});

test('types text that starts with a dash', async () => {
  await out(['goto', site.url('/login')]);
  await out(['fill-form', '[name=email]', '- milk', '[name=password]', '-p@ss', '--submit', 'button']);
  await expect.poll(() => site.reports.join()).toContain('?email=-+milk&password=-p%40ss');
  expect(await json(['eval', '-1 + 3'])).toMatchObject({ value: 2 });
});

test("takes a tool's name as a command, and a mouse action may be left out", async () => {
  await out(['nav_goto', site.url('/other')]);
  await out(['eval', 'onclick = ({ x, y }) => report(`click at ${x},${y}`)']);
  await out(['mouse', '20', '30']);
  await expect.poll(() => site.reports).toContain('click at 20,30');
});

test("takes paths and secrets from the caller's folder and environment", async () => {
  const elsewhere = join(root, 'elsewhere');
  mkdirSync(elsewhere);
  writeFileSync(join(elsewhere, 'my cv.txt'), 'ten years');
  writeFileSync(join(elsewhere, 'szkrabok.config.toml'), '[secrets]\nPIN = "MY_PIN"\n');
  await out(['goto', site.url('/account')]);
  await out(['upload', 'input', 'my cv.txt'], { cwd: elsewhere });
  await expect.poll(() => site.reports).toContain('ten years');
  await out(['screenshot', '--path', 'page.png'], { cwd: elsewhere });
  expect(readFileSync(join(elsewhere, 'page.png')).subarray(1, 4).toString()).toBe('PNG');
  await out(['goto', site.url('/login')]);
  await out(['type', '[name=password]', '{{PIN}}', '--submit'], { cwd: elsewhere, env: { MY_PIN: 'tr0ub4dor' } });
  await expect.poll(() => site.reports.join()).toContain('password=tr0ub4dor');
});

test('saves a screenshot with no path in the profile', async () => {
  const { path } = await json(['screenshot']);
  expect(path).toContain(terminal.home);
  expect(readFileSync(path).subarray(1, 4).toString()).toBe('PNG');
});

test('evaluates an argument, a file or stdin, and prints the whole value', async () => {
  await out(['goto', site.url('/strict')]);
  expect(await out(['eval', 'globalThis.kept = await Promise.resolve("ż")'])).toBe('ż');
  expect(await out(['eval', '-'], { input: '\uFEFFkept + "\uFFFD"\r\n' })).toBe('ż\uFFFD');
  writeFileSync(join(root, 'windows.js'), '\uFEFF// note\r\nkept + "ó"\r\n', 'utf16le');
  expect(await out(['eval', '--file', join(root, 'windows.js')])).toBe('żó');
  expect(await out(['eval', '"🙂".repeat(200_000)'])).toBe('🙂'.repeat(200_000));
  expect(await json(['eval', '({ a: [1] })'])).toMatchObject({ value: { a: [1] } });
  const thrown = await run(['eval', '--json', 'function boom() { throw new Error("no") }; boom()']);
  expect(thrown).toMatchObject({ code: 1, stderr: expect.stringContaining('at boom') });
  expect(JSON.parse(thrown.stdout).error.message).toContain('Error: no');
});

test('ends quietly when the reader closes the pipe', async () => {
  const { child, ended } = start(['eval', '"x".repeat(2_000_000)']);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
});

test('Ctrl-C stops an endless loop in the page', async () => {
  await out(['goto', site.url('/other')]);
  const tell = `const call = new XMLHttpRequest(); call.open('POST', '/report', false); call.send('looping');`;
  const { child, ended } = start(['eval', `${tell} for (;;);`]);
  await expect.poll(() => site.reports).toContain('looping');
  child.kill('SIGINT');
  await ended;
  expect(await out(['eval', '6 * 7'])).toBe('42');
});

test('keeps a current tab for each client', async () => {
  const other = { env: { SZKRABOK_CLIENT: 'agent ż/2' } };
  await out(['goto', site.url('/other')]);
  await out(['tab', 'new', site.url('/login')]);
  await out(['goto', site.url('/account')], other);
  expect(await out(['eval', 'document.title'])).toBe('Sign in');
  expect(await out(['eval', '-'], { ...other, input: 'document.title' })).toBe('Account');
  expect(await out(['status'])).toMatch(/tab 2 \(current\): Sign in/);
  await out(['tab', '1']);
  expect(await out(['eval', 'document.title'])).toBe('Other');
  expect(await out(['--tab', 'login', 'eval', 'document.title'])).toBe('Sign in');
  await out(['tab', 'close', '3']);
  expect((await json(['tabs'])).tabs).toHaveLength(2);
});

test('a warm command needs no file but the bin, which is small', async () => {
  const bin = join(root, 'alone.cjs');
  copyFileSync(CLI, bin);
  expect(await out(['eval', '1 + 1'], { bin })).toBe('2');
  expect(statSync(bin).size).toBeLessThan(12_000);
});

test('serves /browser on a socket that only the user can reach', async () => {
  const socketPath = await out(['endpoint', '--socket']);
  expect(statSync(socketPath).mode & 0o077).toBe(0);
  const [response] = await once(request({ socketPath, path: '/browser/state-snapshot' }).end(), 'response');
  expect(await readJson(response)).toMatchObject({
    profiles: [{ name: 'work', cdpEndpoint: await out(['endpoint']) }],
  });
});

test('leaves an open profile alone, and says what a second open cannot change', async () => {
  expect(await run(['session', 'delete', 'work'])).toMatchObject({ code: 5 });
  expect(await json(['session', 'cleanup', '--days', '0'])).toEqual({ deleted: [], open: ['work'] });
  expect((await run(['launch', '--headed'])).stderr).toMatch(/already.*headless|headless.*already/s);
  expect(await run(['--remote', 'chrome', 'snapshot'])).toMatchObject({ code: 3, stdout: '' });
});
