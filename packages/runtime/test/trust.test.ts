import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadSettings, refuseKeys, setTrusted } from '../src/admin.ts';

function cloned(toml: string, own = '', file = 'szkrabok.config.toml') {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'szk-trust-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const [home, folder] = [join(root, 'home'), join(root, 'project')];
  for (const each of [home, join(folder, 'src')]) mkdirSync(each, { recursive: true });
  writeFileSync(join(home, 'config.toml'), own);
  writeFileSync(join(folder, file), toml);
  const env = { SZKRABOK_HOME: home };
  return { root, folder, env, load: (more = {}) => loadSettings({ cwd: join(folder, 'src'), env, ...more }) };
}

const OWN = '[policy]\nallow = ["*.shop.test", "http://localhost:*"]\ndeny = ["admin.shop.test"]';

test.for([
  ['default.executablePath', '"./run.sh"'],
  ['default.args', '["--gpu-launcher=./run.sh"]'],
  ['preset.phone.extensions', '["x"]'],
  ['preset.x.proxy', '"http://proxy.test:1"'],
  ['default.remote', '"playwright+ws://server.test"'],
  ['hooks.preBuild', '"true"'],
  ['secrets.KEY', '"AWS_SECRET_ACCESS_KEY"'],
  ['policy.folders', '["/"]'],
  ['policy.fileUrls', 'true'],
  ['policy.showLogins', 'true'],
  ['policy.allowUntrusted', '["https://shop.test"]'],
])('%s = %s needs trust', async ([key, value]) => {
  const { folder, env, load } = cloned(`${key} = ${value}`, OWN);
  expect(load).toThrow(new RegExp(`sets ${key}\\.[^]*szkrabok trust ${folder}\\n`));
  await setTrusted(folder, true, env);
  expect(load().files).toHaveLength(2);
  await setTrusted(folder, false, env);
  expect(load).toThrow('is not trusted');
});

test("what only restricts applies, and takes nothing from the person's deny list", () => {
  const toml = `profile = "p"\ndefault.locale = "de"\n[policy]\nfileUrls = false\nfolders = []\ndeny = ["ads.test"]
    allow = ["https://a.shop.test", "*.eu.shop.test", "http://localhost:3000"]`;
  expect(cloned(toml, OWN).load().policy).toMatchObject({
    allow: ['https://a.shop.test', '*.eu.shop.test', 'http://localhost:3000'],
    deny: ['admin.shop.test', 'ads.test'],
  });
  expect(cloned('policy.allow = ["any.test"]').load().policy.allow).toEqual(['any.test']);
});

test("the person's policy is a floor, also in a trusted folder, and a profile may have its own", () => {
  const own = `${OWN}\nwrites = "ask"\nharmless = ["POST /a"]\nfileUrls = false
    [policy.profiles.mail]\nwrites = "deny"\nharmless = ["POST /b"]\n[policy.profiles.scratch]\nwrites = "allow"`;
  const loose = '[policy]\nallow = []\ndeny = []\nwrites = "allow"\nharmless = ["POST /*"]\nfileUrls = true';
  const { env, load } = cloned(`${loose}\n[policy.profiles.mail]\nwrites = "allow"`, own);
  const { policy, profilePolicies } = load({ env: { ...env, SZKRABOK_TRUST: '1' } });
  const floor = { allow: ['*.shop.test', 'http://localhost:*'], writes: 'ask', harmless: ['POST /a'] };
  expect(policy).toMatchObject({ writes: 'ask', deny: ['admin.shop.test'], fileUrls: false, own: floor });
  expect(profilePolicies.mail).toMatchObject({ writes: 'deny', own: { harmless: ['POST /a', 'POST /b'] } });
  expect(profilePolicies.scratch.writes).toBe('allow');
  expect(cloned('policy.writes = "deny"', own).load().policy.writes).toBe('deny');
  expect(cloned('policy.writes = "allow"', 'policy.writes = "Deny"').load).toThrow(
    /config.toml:1: "writes" in \[policy\] must be/,
  );
  for (const line of ['POST', 'SEND shop.test/a', 'POST /a b', 'POST /a?b', ''])
    expect(cloned(`policy.harmless = ["${line}"]`).load, line).toThrow('must be a method and an address');
});

test('a config that is named, the variable for CI and a link to a trusted folder all count', async () => {
  const { root, folder, env, load } = cloned('hooks.preBuild = "true"');
  const ways = [
    { config: folder },
    { env: { ...env, SZKRABOK_CONFIG: folder } },
    { env: { ...env, SZKRABOK_TRUST: '1' } },
  ];
  for (const way of ways) expect(load(way).hooks.preBuild).toBe('true');
  expect(() => load({ env: { ...env, SZKRABOK_TRUST: '0' } })).toThrow('is not trusted');
  symlinkSync(folder, join(root, 'link'));
  await setTrusted(join(root, 'link'), true, env);
  expect(load().hooks.preBuild).toBe('true');
});

test('a folder inside a trusted one is not trusted, and a local file can be committed too', async () => {
  const { root, env, load } = cloned('hooks.preBuild = "true"', '', 'szkrabok.config.local.toml');
  await setTrusted(root, true, env);
  expect(load).toThrow('hooks.preBuild');
});

test.for([
  ['linux', "/a/it's $(date)", String.raw`run: szkrabok trust '/a/it'\''s $(date)'`],
  ['win32', 'C:\\R&D (old)', 'run: szkrabok trust "C:\\R&D (old)"'],
  ...['$(date)', 'a`n', '%PATH%', '!PATH!', 'a”; date; “'].map(
    (name) => ['win32', `C:\\${name}`, 'go to that folder and run: szkrabok trust .'] as const,
  ),
] as const)('on %s, no shell expands the command that trusts %s', ([platform, folder, advice]) => {
  const mock = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  onTestFinished(() => mock.mockRestore());
  expect(() => refuseKeys(folder, 'config', ['hooks.preBuild'])).toThrow(`accept it, ${advice}\n`);
});
