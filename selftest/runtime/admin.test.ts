// @module-tag long
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  cleanupProfiles,
  cloneProfile,
  deleteProfile,
  doctorChecks,
  exportState,
  importState,
  inspectProfile,
  listProfiles,
} from '@szkrabok/runtime/admin';
import { afterAll, expect, test } from 'vitest';
import { CLI } from '../support/sandbox.ts';
import { everywhere, startAccounts } from './account.ts';
import { createStage } from './processes.ts';

const accounts = await startAccounts();
afterAll(accounts.site.close);
const stateWith = (fields) =>
  JSON.stringify({ cookies: [{ name: 'id', value: 'kept', domain: 'a.test', ...fields }], origins: [] }, null, 2);

async function importText(stage, profile, content) {
  writeFileSync(join(stage.cwd, 'stan żółwia.json'), content);
  return importState(profile, 'stan żółwia.json', stage);
}

test(
  'an open profile is exported, cloned and inspected, and is safe from deletion; the export works in Playwright and as an import',
  { timeout: 180_000 },
  async () => {
    const stage = createStage();
    const { context, browser } = await stage.launch({ profile: 'work' });
    await accounts.logIn(context, 'travelling');
    const file = join(stage.cwd, 'state.json');
    const requests = accounts.site.requests.length;
    await exportState('work', { ...stage, file });
    await cloneProfile('work', 'copy', stage.env);
    expect(accounts.site.requests).toHaveLength(requests);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(await accounts.whoIs(await browser.newContext({ storageState: file }))).toEqual(everywhere('travelling'));

    const details = await inspectProfile('work', stage.env);
    expect(details.cookies.map(({ name }) => name).sort()).toEqual(['lasting', 'partitioned', 'session']);
    expect(JSON.stringify(details)).not.toContain('travelling');
    await expect(deleteProfile('work', stage.env)).rejects.toMatchObject({ code: 'locked' });
    await expect(importState('work', file, stage)).rejects.toMatchObject({ code: 'locked' });
    await expect(cloneProfile('work', 'copy', stage.env)).rejects.toThrow('exists already');

    await importText(stage, 'ci', stateWith());
    await importState('ci', file, stage);
    expect((await inspectProfile('ci', stage.env)).cookies).toHaveLength(4);
    for (const profile of ['ci', 'copy']) {
      accounts.site.requests.length = 0;
      const other = await stage.launch({ profile });
      expect(accounts.site.requests).toEqual([]);
      expect(await accounts.whoIs(other.context), profile).toEqual(everywhere('travelling'));
      await other.close();
    }

    expect(await cleanupProfiles({ days: 1 }, stage.env)).toEqual({ deleted: [], open: [] });
    expect(await cleanupProfiles({ days: 0 }, stage.env)).toEqual({ deleted: ['ci', 'copy'], open: ['work'] });
    await expect(deleteProfile('wrok', stage.env)).rejects.toThrow('Did you mean "work"?');
  },
);

test('a state file reads the same with a byte-order mark, CRLF or UTF-16, and a bad one changes nothing', async () => {
  const stage = createStage();
  const text = `\ufeff${stateWith({ value: 'żółw' }).replaceAll('\n', '\r\n')}`;
  for (const content of [text, Buffer.from(text, 'utf16le')]) {
    await importText(stage, 'ci', content);
    expect(JSON.parse(readFileSync(stage.file('ci', 'state.json'), 'utf8')).cookies).toMatchObject([{ value: 'żółw' }]);
  }
  for (const [content, message] of [
    [stateWith().replace('"kept",', '"kept"'), /json:6: not valid JSON/],
    ['[]', 'holds no cookies'],
    ['7', 'an object with "cookies" and "origins"'],
    [stateWith({ expires: Date.now() }), 'cookies[0].expires must be seconds since 1970'],
    [stateWith({ sameSite: 'no_restriction' }), 'cookies[0].sameSite must be'],
  ]) {
    await expect(importText(stage, 'new', content)).rejects.toThrow(message);
  }
  truncateSync(join(stage.cwd, 'stan żółwia.json'), 65 * 1024 * 1024);
  await expect(importState('new', 'stan żółwia.json', stage)).rejects.toThrow('over the limit of 64 MiB');
  expect(await listProfiles(stage.env)).toMatchObject([{ name: 'ci' }]);
});

test('a disk that fills up in the middle of a write gives an error, and the old state stays whole', async () => {
  const stage = createStage();
  await importText(stage, 'ci', stateWith());
  const before = readFileSync(stage.file('ci', 'state.json'), 'utf8');
  writeFileSync(join(stage.cwd, 'large.json'), stateWith({ value: 'x'.repeat(4000) }));
  // A limit on the size of files cuts a write short just as a full disk does, but for the signal that it sends.
  const node = [process.execPath, '--import', 'data:text/javascript,process.on("SIGXFSZ", () => {})'];
  const command = ['-c', 'ulimit -f 2; exec "$@"', 'sh', ...node, CLI, 'session', 'import', 'ci', 'large.json'];
  const { status, stderr } = spawnSync('sh', command, { ...stage, encoding: 'utf8' });
  expect([status, stderr]).toEqual([
    3,
    expect.stringMatching(/state\.json: the disk is full.*Nothing was overwritten/),
  ]);
  expect(readFileSync(stage.file('ci', 'state.json'), 'utf8')).toBe(before);
  expect(readdirSync(stage.file('ci', ''))).toEqual(['meta.json', 'state.json']);
});

test('the doctor makes a real launch, and gives a fix for each failure', async () => {
  const stage = createStage();
  const healthy = await doctorChecks(stage);
  expect(healthy.find(({ name }) => name === 'launch')).toMatchObject({
    ok: true,
    detail: expect.stringContaining('showed a page'),
  });
  expect(await listProfiles(stage.env)).toEqual([]);

  const env = {
    ...stage.env,
    SZKRABOK_BROWSER: '/no/such/browser',
    SZKRABOK_HEADLESS: 'false',
    DISPLAY: undefined,
    WAYLAND_DISPLAY: undefined,
  };
  expect((await doctorChecks({ ...stage, env })).filter(({ ok }) => !ok)).toMatchObject([
    { name: 'browser', fix: expect.stringContaining('SZKRABOK_BROWSER') },
    { name: 'display', fix: expect.stringContaining('DISPLAY') },
  ]);
});
