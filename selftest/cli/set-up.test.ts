// @module-tag long
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { operations } from '@szkrabok/operations';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { ROOT } from '../support/sandbox.ts';
import { openTerminal, type Terminal } from './terminal.ts';

let terminal: Terminal;
beforeEach(() => void (terminal = openTerminal()));
afterEach(() => terminal.close());

test('the help has a command for every operation', async () => {
  const help = await terminal.out(['--help']);
  const listed = [...help.matchAll(/^ {2}([a-z-]+)/gm)].map(([, name]) => name);
  expect(operations.map(({ command }) => command.name.split(' ')[0]).filter((name) => !listed.includes(name))).toEqual(
    [],
  );
  expect(help).not.toContain('Commands:');
  expect((await terminal.json(['help', 'snapshot'])).help).toMatch(/--find <value> +search the whole page/);
});

test('a mistake gets its exit code and a next step, and starts no browser', async () => {
  const { run, cwd, home } = terminal;
  writeFileSync(join(cwd, 'bad.toml'), '[default]\ntimzone = "UTC"\n');
  const mistakes: [string[], number, string, (string | Buffer)?][] = [
    [['clik', 'e4'], 2, 'Did you mean click?'],
    [['type', 'e4'], 2, 'type [options] [target] <text>'],
    [['type', 'e4', '-x'], 2, 'Put -- before'],
    [['wait', '--timeout', 'soon'], 2, 'must be a number'],
    [['eval', '--file', 'absent.js'], 2, 'absent.js cannot be read'],
    [['eval', '-'], 2, 'over the limit', 'x'.repeat(9 * 1024 * 1024)],
    [['eval', '-'], 2, 'not UTF-8', Buffer.from('"café"', 'latin1')],
    [['open', '../x'], 3, 'cannot be a profile name'],
    [['snapshot', '--config', 'bad.toml'], 3, 'Did you mean "timezone"?'],
    [['launch', '--preset', 'absent'], 3, 'absent'],
    [['fill-form', '[{target: "e1"}]'], 7, 'not valid JSON'],
  ];
  for (const [args, code, says, input] of mistakes) {
    const result = await run(['--json', ...args], { input });
    expect(result, args.join(' ')).toMatchObject({ code, stderr: expect.stringContaining(says) });
    expect(JSON.parse(result.stdout).error.message).toContain(says);
  }
  expect(existsSync(join(home, 'profiles'))).toBe(false);
});

test('refuses a newer record of the profile last opened', async () => {
  const file = join(terminal.home, 'cli', 'clients', 'cli.json');
  mkdirSync(join(file, '..'), { recursive: true });
  writeFileSync(file, readFileSync(join(ROOT, 'selftest/formats/cli-client.json')));
  expect(await terminal.json(['status'])).toMatchObject({ profile: 'work', open: false });
  writeFileSync(file, '{"version":2}');
  expect(await terminal.run(['launch', 'work'])).toMatchObject({ code: 3, stderr: expect.stringContaining('newer') });
  expect(readFileSync(file, 'utf8')).toBe('{"version":2}');
});

test('init overwrites nothing, and its spec passes', { timeout: 120_000 }, async () => {
  const { cwd, json, run, out } = terminal;
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(ROOT, join(cwd, 'node_modules/szkrabok'), 'junction');
  symlinkSync(join(ROOT, 'node_modules/@playwright'), join(cwd, 'node_modules/@playwright'), 'junction');
  mkdirSync(join(cwd, '.cursor'));
  writeFileSync(join(cwd, '.mcp.json'), '{"mcpServers":{}}');
  expect((await run(['init'])).stderr).toContain('Merge this into .mcp.json');
  expect(readFileSync(join(cwd, '.mcp.json'), 'utf8')).toBe('{"mcpServers":{}}');
  expect(JSON.parse(readFileSync(join(cwd, '.cursor/mcp.json'), 'utf8')).mcpServers.szkrabok.args).toContain(
    'szkrabok-mcp',
  );
  expect(await json(['init', '--client', 'codex'])).toMatchObject({ created: ['.codex/config.toml'] });
  expect(await out(['test', '--config', 'playwright.config.ts'])).toContain('1 passed');
});

test('init names one profile in both configs and its advice, and keeps logins out of git', async () => {
  const { cwd, run } = terminal;
  const read = (file: string) => readFileSync(join(cwd, file), 'utf8');
  writeFileSync(join(cwd, '.gitignore'), 'dist\r\nstate.json');
  expect((await run(['init', '--profile', '../x'])).stderr).toContain('cannot be a profile name');
  expect((await run(['init', '--profile', 'shop'])).stderr).toContain('szkrabok open shop');
  expect(read('szkrabok.config.toml')).toMatch(/^profile = "shop"$/m);
  expect(read('playwright.config.ts')).toMatch(/profile: .*'shop'/);
  const ignored = read('.gitignore');
  expect(ignored.split('\r\n').filter((line) => /^\w/.test(line))).toEqual([
    'dist',
    'state.json',
    'szkrabok.config.local.toml',
    'test-results/',
  ]);

  writeFileSync(join(cwd, 'playwright.config.ts'), 'export default {}');
  const { stderr } = await run(['init']);
  expect(stderr).toContain("in playwright.config.ts, set: profile: 'shop'");
  expect(stderr).toContain('Once you have set that, agents and specs here use the profile "shop"');
  expect(read('.gitignore')).toBe(ignored);
});

test('config names the source of each value', async () => {
  writeFileSync(join(terminal.cwd, 'szkrabok.config.toml'), '[default]\nlocale = "pl-PL"\n');
  const text = await terminal.out(['config']);
  expect(text).toMatch(/default\.locale = "pl-PL" +# .*szkrabok\.config\.toml:2/);
  expect(text).toMatch(/headless = true +# SZKRABOK_HEADLESS/);
});

test('doctor fails with a fix when there is no browser', async () => {
  const { code, stdout } = await terminal.run(['doctor', '--json'], { env: { SZKRABOK_BROWSER: './absent' } });
  expect(code).toBe(1);
  expect(JSON.parse(stdout).checks).toContainEqual(
    expect.objectContaining({ name: 'browser', ok: false, fix: expect.any(String) }),
  );
});

test('imports, clones, exports and deletes profiles', async () => {
  const { cwd, out, json } = terminal;
  const cookie = { name: 'sid', value: 's3ss10n', domain: 'example.test', path: '/', expires: -1 };
  const state = { cookies: [{ ...cookie, httpOnly: true, secure: false, sameSite: 'Lax' }], origins: [] };
  writeFileSync(join(cwd, 'in.json'), JSON.stringify(state));
  await out(['session', 'import', 'a', 'in.json']);
  await out(['session', 'clone', 'a', 'b']);
  await out(['session', 'delete', 'a']);
  await out(['session', 'export', 'b', 'out.json']);
  expect(JSON.parse(readFileSync(join(cwd, 'out.json'), 'utf8'))).toMatchObject(state);
  expect(await json(['session', 'list'])).toMatchObject({ profiles: [{ name: 'b', open: false }] });
});

test('links the skill, twice too, and never replaces something else', async () => {
  const { root, json, run } = terminal;
  const asUser = { env: { HOME: root, USERPROFILE: root } };
  const link = join(root, '.claude/skills/szkrabok');
  expect(await json(['install-skill'], asUser)).toMatchObject({ path: link, changed: true });
  expect(await json(['install-skill'], asUser)).toMatchObject({ changed: false });
  expect(readFileSync(join(link, 'SKILL.md'), 'utf8')).toMatch(/^---\nname: szkrabok\n/);
  expect(await json(['uninstall-skill'], asUser)).toMatchObject({ changed: true });
  expect(await json(['uninstall-skill'], asUser)).toMatchObject({ changed: false });
  mkdirSync(link);
  writeFileSync(join(link, 'mine.md'), '');
  for (const command of ['install-skill', 'uninstall-skill']) {
    expect(await run([command, join(link, '..')])).toMatchObject({ code: 3 });
  }
  expect(readdirSync(link)).toEqual(['mine.md']);
});
