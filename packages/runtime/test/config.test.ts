import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { explainSettings, findBrowser, loadSettings } from '../src/admin.ts';
import { launch } from '../src/index.ts';

const PROJECT = 'mój projekt/szkrabok.config.toml';
const LOCAL = 'mój projekt/szkrabok.config.local.toml';

/** Writes the files, and gives options that look for config from a folder below the project. */
function project(files, env = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'szk-config-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries({ 'mój projekt/src/index.js': '', ...files })) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return { root, cwd: join(root, 'mój projekt/src'), env: { SZKRABOK_HOME: join(root, 'home'), ...env } };
}

test('the environment beats the local file, which beats the project file, which beats the user file', () => {
  const options = project(
    {
      'home/config.toml': 'profile = "user"\n[default]\nlocale = "de"\ntimezone = "UTC"\ntimeout = 5',
      [PROJECT]:
        '[default]\nlocale = "fr"\ntimeout = 6\nargs = ["--a"]\n[preset.work]\nheadless = false\nextensions = ["ext"]',
      [LOCAL]: '[default]\ntimeout = 7\nargs = ["--b"]\nproxy = "http://ann:hunter2@proxy.test:3128"',
    },
    { SZKRABOK_HEADLESS: '1', SZKRABOK_TRUST: '1' },
  );
  const { profile, presets } = loadSettings(options);
  expect(profile).toBe('user');
  expect(presets.work).toMatchObject({
    timezone: 'UTC',
    locale: 'fr',
    timeout: 7,
    args: ['--b'],
    headless: true,
    extensions: [join(options.root, 'mój projekt/ext')],
  });
  const explained = explainSettings(options);
  expect(explained).toEqual(
    expect.arrayContaining([
      { key: 'default.timeout', value: 7, source: `${join(options.root, LOCAL)}:2` },
      { key: 'preset.work.headless', value: true, source: 'SZKRABOK_HEADLESS' },
    ]),
  );
  expect(JSON.stringify(explained)).not.toContain('hunter2');
});

test('a named file replaces the search, and must exist', () => {
  const options = project({ [PROJECT]: 'profile = "found"', 'a.toml': 'profile = "a"', 'b.toml': 'profile = "b"' });
  options.env.SZKRABOK_CONFIG = join(options.root, 'a.toml');
  expect(loadSettings(options).profile).toBe('a');
  expect(loadSettings({ ...options, config: '../../b.toml' }).profile).toBe('b');
  expect(() => loadSettings({ ...options, config: 'c.toml' })).toThrow(/c\.toml does not exist/);
});

test('a file that changes is read again, and one caller cannot alter what the next is given', () => {
  const options = project({ [PROJECT]: '[policy]\nallow = ["a.test"]' });
  loadSettings(options).policy.allow.push('c.test');
  expect(loadSettings(options).policy.allow).toEqual(['a.test']);
  writeFileSync(join(options.root, PROJECT), '[policy]\nallow = ["b.test"]');
  expect(loadSettings(options).policy.allow).toEqual(['b.test']);
});

const SAMPLE = '# Zażółć\nprofile = "żółw"\n[default]\nlocale = "pl-PL"\n';
test.for([
  ['a byte-order mark and CRLF', `\ufeff${SAMPLE.replaceAll('\n', '\r\n')}`],
  ['UTF-16, as PowerShell writes it', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le')],
])('a file with %s reads the same', ([, content]) => {
  expect(loadSettings(project({ [PROJECT]: content }))).toMatchObject({
    profile: 'żółw',
    presets: { default: { locale: 'pl-PL' } },
  });
});

test.for([
  ['[preset.work]\n\ntimzone = "UTC"', ':3: unknown key "timzone" in [preset.work]. Did you mean "timezone"?'],
  ['locale = "pl"', ':1: unknown key "locale". Put it under [default] or [preset.NAME].'],
  ['[default]\nprofile = "a"', ':2: unknown key "profile" in [default]. Put it at the top level'],
  ['[presets.work]\nlocale = "pl"', ':1: unknown key "presets". Did you mean "preset"?'],
  ['[default]\nheadless = "true"', ':2: "headless" in [default] must be true or false, without quotes.'],
  ['[default]\nheadless = True', /:2: not valid TOML.*lower case/],
  ['[default]\ntimezone = "Europe/Warsow"', ':2: "timezone" in [default] must be an IANA time zone'],
  ['[default]\nlocale = "en_US"', ':2: "locale" in [default] must be a language tag'],
  ['[default]\nviewport = { width = 800 }', ':2: "height" in [default.viewport] is missing'],
  ['[default]\nviewport = { width = 800, height = 600, scale = 2 }', ':2: unknown key "scale"'],
  ['[default]\nargs = [\n"--a",\n"b"]', ':2: item 2 of "args" in [default] must be a Chromium flag'],
  ['[default]\nproxy = { server = "p:1", pasword = "hunter2" }', 'Did you mean "password"?'],
  ['[default]\nremote = "grid.test:4444"', /:2: "remote".*grid\+http/],
  ['[default]\nexecutablePath = "C:\\Program Files\\chrome.exe"', /:2: not valid TOML.*single quotes/],
  ['version = 2\n[newer]', /:1: "version" must be 1.*upgrade szkrabok/],
  ['[default]\nlocale = “pl”', /:2: not valid TOML.*straight quotes/],
  ['[default]\nlocale = "pl"\nlocale = "de"', /:3: not valid TOML/],
  ['[default]\n# \0', 'is not UTF-8 text (line 2)'],
  [Buffer.from('\nprofile = "café"', 'latin1'), 'is not UTF-8 text (line 2)'],
  [`#${'x'.repeat(1024 * 1024)}`, 'over the limit of 1 MiB'],
])('mistake %# names its file, its line and the fix', ([content, message]) => {
  const options = project({ [PROJECT]: content });
  expect(() => loadSettings(options)).toThrow(message);
  expect(() => loadSettings(options)).toThrow(
    expect.objectContaining({ code: 'bad_config', message: expect.stringContaining(join(options.root, PROJECT)) }),
  );
});

test('an unknown preset, a bad name, a bad variable and a missing browser are refused with the choices or the fix', async () => {
  const options = project({ [PROJECT]: '[preset.work]' });
  await expect(launch({ ...options, preset: 'wrok' })).rejects.toThrow(
    /Did you mean "work"\?.*default, linux, windows, macos, phone, work/,
  );
  await expect(launch({ ...options, preset: 'constructor' })).rejects.toThrow('Unknown preset');
  for (const profile of ['', '../x', 'a/b', 'a\\b', '.', 'nul', 'x'.repeat(65)]) {
    await expect(launch({ ...options, profile })).rejects.toMatchObject({ code: 'bad_name' });
  }
  await expect(launch({ ...options, env: { ...options.env, SZKRABOK_HEADLESS: 'maybe' } })).rejects.toThrow(
    'true or false',
  );
  await expect(findBrowser(join(options.root, 'chrome'))).rejects.toThrow('Correct SZKRABOK_BROWSER');
});
