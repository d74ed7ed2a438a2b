import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportState, inspectProfile, listProfiles } from '@szkrabok/runtime/admin';
import { expect, test } from 'vitest';
import { createStage } from './processes.ts';

const sample = (name) => join(import.meta.dirname, '../formats', name);

test('a profile in format 1 is read, and opens with its logins and preset', { timeout: 120_000 }, async () => {
  const stage = createStage({}, { firstStart: true });
  cpSync(sample('profile'), stage.file('old', ''), { recursive: true });
  expect(await inspectProfile('old', stage.env)).toMatchObject({
    open: false,
    preset: 'windows',
    tabs: ['https://shop.example/orders'],
  });
  expect(await exportState('old', { env: stage.env, cwd: stage.cwd })).toMatchObject({
    cookies: expect.arrayContaining([
      expect.objectContaining({ name: 'session', value: 'sample', httpOnly: true, expires: -1 }),
      expect.objectContaining({ name: 'embedded', partitionKey: 'https://shop.example' }),
    ]),
    origins: [
      {
        origin: 'https://shop.example',
        localStorage: [{ name: 'token', value: 'żółw' }],
        indexedDB: [{ name: 'account', stores: [{ records: [{ key: 'me', value: 'sample' }] }] }],
      },
    ],
  });

  // As after an upgrade of the browser, what is remembered of it is out of date.
  const builds = join(stage.home, 'browsers');
  const older = readFileSync(sample('browser-build.json'), 'utf8').replaceAll('156', '120');
  writeFileSync(join(builds, readdirSync(builds)[0]), older);
  const { context, browser } = await stage.launch({ profile: 'old' });
  const userAgent = await context.pages()[0].evaluate(() => navigator.userAgent);
  expect(userAgent).toMatch(new RegExp(`Windows NT.*Chrome/${parseInt(browser.version())}\\.`));

  cpSync(sample('profile/running.json'), stage.file('old', 'running.json'));
  expect(await listProfiles(stage.env)).toMatchObject([
    { open: true, pid: 4242, cdpEndpoint: 'http://127.0.0.1:40123' },
  ]);
});
