// @module-tag long
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '@szkrabok/runtime';
import { exportState, findBrowser, importState } from '@szkrabok/runtime/admin';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { createProject, runPlaywright } from '../specs/project.ts';
import { everywhere, startAccounts } from './account.ts';
import { startPlaywrightServer } from './playwright-server.ts';
import { browserPids, createStage, keeperPid } from './processes.ts';

const GRID = process.env.SZKRABOK_TEST_GRID?.replace(/^grid\+/, '');
const SERVER_SLOTS = 2;
const LONG = { timeout: 400_000 };

const accounts = await startAccounts();
// With --unsafe the server takes the path of the browser from its client, and needs no download of its own.
const server = await startPlaywrightServer(['--unsafe', `--max-clients=${SERVER_SLOTS}`]);
const SZKRABOK_BROWSER = await findBrowser(process.env.SZKRABOK_BROWSER);
afterAll(() => (accounts.site.close(), server.stop()));

async function gridSlots() {
  const { value } = await (await fetch(`${GRID}/status`)).json();
  return value.nodes.flatMap(({ slots }) => slots.filter(({ stereotype }) => stereotype.browserName === 'chrome'));
}

const SPEC = `
import { expect, test } from 'szkrabok/test';
test.describe.configure({ mode: 'parallel' });
for (const name of ['a', 'b', 'c', 'd']) test(name, async ({ page }) => {
  await page.goto(process.env.SITE);
  expect(await page.evaluate(() => fetch('/cookies').then((response) => response.text()))).toContain('session=exported');
  expect(await page.evaluate(() => [localStorage.token, navigator.language])).toEqual(['exported', 'pl-PL']);
});`;

describe.for([
  { engine: 'a Playwright server', remote: server.remote, slots: async () => SERVER_SLOTS },
  ...(GRID
    ? [{ engine: 'a Selenium Grid', remote: `grid+${GRID}`, slots: async () => (await gridSlots()).length }]
    : []),
])('$engine', ({ remote, slots }) => {
  test(
    "takes the logins and the preset along, drops a clone's changes, and brings the profile's own back",
    LONG,
    async () => {
      const stage = createStage({ SZKRABOK_BROWSER });
      stage.configure(
        `[preset.windows]\nremote = "${remote}"\nlocale = "pl-PL"\ntimezone = "Asia/Tokyo"\nviewport = { width = 900, height = 600 }`,
      );
      const local = await stage.launch();
      for (const account of ['a', 'b', 'c']) await accounts.logIn(local.context, 'at-home', account);
      await local.close();

      const away = await stage.launch({ preset: 'windows' });
      expect([away.remote, browserPids(stage.home)]).toEqual([true, []]);
      const guest = await connect(away.cdpEndpoint);
      expect(await accounts.whoIs(guest.context)).toEqual(everywhere('at-home'));
      const identity = () => [
        navigator.userAgentData.platform,
        navigator.language,
        navigator.webdriver,
        innerWidth,
        new Date().getTimezoneOffset(),
      ];
      expect(await guest.context.pages()[0].evaluate(identity)).toEqual(['Windows', 'pl-PL', false, 900, -540]);
      await accounts.logIn(guest.context, 'abroad');
      await accounts.logOut(guest.context, 'b');
      // The browser's machine would not have this file, so its content has to travel.
      const upload = join(stage.cwd, 'upload.txt');
      writeFileSync(upload, 'carried');
      const [page] = guest.context.pages();
      await page.setContent('<input type="file">');
      await page.setInputFiles('input', upload);
      rmSync(upload);
      expect(await page.evaluate(() => document.querySelector('input').files[0].text())).toBe('carried');
      await page.close();
      await guest.browser.close();

      const clone = await stage.launch({ reuse: false });
      expect(await accounts.whoIs(clone.context, 'c')).toEqual(everywhere('at-home'));
      await accounts.logIn(clone.context, 'dropped', 'c');
      await away.close();
      await clone.close();

      const { context } = await stage.launch({ preset: 'default' });
      expect(await accounts.whoIs(context)).toEqual(everywhere('abroad'));
      expect(await accounts.whoIs(context, 'b')).toEqual(everywhere(null));
      expect(await accounts.whoIs(context, 'c')).toEqual(everywhere('at-home'));
    },
  );

  test('says so when it is full, and has a slot again when its holder is killed', LONG, async () => {
    const stage = createStage({ SZKRABOK_BROWSER });
    const killed = await stage.startClient({ remote });
    for (let held = 1; held < (await slots()); held++) await stage.launch({ remote, reuse: false });
    stage.configure('[preset.hasty]\ntimeout = 1000');
    await expect(stage.launch({ remote, reuse: false, preset: 'hasty' })).rejects.toThrow(/within 1 s.*full/);
    for (const pid of [keeperPid(stage.home), killed.child.pid]) process.kill(pid, 'SIGKILL');
    expect(await stage.launch({ remote })).toMatchObject({ owner: true, remote: true });
  });

  test('runs a suite under --workers and --shard, logged in from one exported state', LONG, async () => {
    const source = createStage();
    await accounts.logIn((await source.launch()).context, 'exported');
    const file = join(source.cwd, 'state.json');
    await exportState('default', { ...source, file });

    const titles = [];
    for (const shard of ['1/2', '2/2']) {
      const machine = createStage({ SZKRABOK_BROWSER, SITE: accounts.url('a') });
      await importState('dev', file, machine);
      const config = `[default]\nremote = "${remote}"\nlocale = "pl-PL"`;
      const project = createProject(machine.cwd, { 'szkrabok.config.toml': config, 'account.spec.js': SPEC });
      const { tests, problems } = await runPlaywright(project, machine.env, ['--workers=2', `--shard=${shard}`]);
      expect(problems).toEqual([]);
      expect(new Set(tests.map(({ workerIndex }) => workerIndex)).size).toBe(2);
      titles.push(...tests.map(({ title, status }) => `${title} ${status}`));
    }
    expect(titles).toEqual(['a passed', 'b passed', 'c passed', 'd passed']);
  });
});

test.runIf(GRID)('every slot of the Grid is free again', async () => {
  await expect.poll(async () => (await gridSlots()).filter(({ session }) => session)).toEqual([]);
});

test('a server that is lost ends the launch, and the cookies made there are kept', LONG, async () => {
  const doomed = await startPlaywrightServer(['--unsafe']);
  onTestFinished(() => doomed.stop());
  const stage = createStage({ SZKRABOK_BROWSER });
  const { context, closed } = await stage.launch({ remote: doomed.remote });
  await accounts.logIn(context, 'last-words');
  await expect.poll(() => readFileSync(stage.file('default', 'state.json'), 'utf8')).toContain('"value":"last-words"');
  await doomed.stop('SIGKILL');
  expect(await closed).toBe('lost');
  expect(readFileSync(stage.file('default', 'state.json'), 'utf8')).toContain('"value":"last-words"');
  await expect(stage.launch({ remote: doomed.remote })).rejects.toThrow(/Playwright server at ws:.*ECONNREFUSED/);
});

test('another version, the wrong kind of server and what cannot work are refused, and no credential is shown', async () => {
  const old = await startPlaywrightServer([], 'oldest-playwright-test');
  onTestFinished(() => old.stop());
  const stage = createStage();
  const secretly = (remote) => `${remote.replace('://', '://ann:hunter2%@')}?token=s3cret`;
  const site = accounts.site.url('/k3y-in-path');
  for (const [remote, message] of [
    [old.remote, /another version of Playwright \(server v1\.58, client v1\.\d+\)/],
    [`grid+${site}`, /Selenium Grid .*HTTP 404/],
    [site, /Cannot reach a browser .*playwright\+ws/],
    [`playwright+${site.replace('http', 'ws')}`, /Playwright server .*gave no browser/],
  ]) {
    const error = await stage.launch({ remote: secretly(remote) }).catch((error) => error);
    expect.soft(error).toMatchObject({ code: 'unreachable', message: expect.stringMatching(message) });
    expect(`${error.stack} ${error.cause}`).not.toMatch(/hunter2|s3cret|k3y/);
  }
  await expect(stage.launch({ remote: server.remote.replace('playwright+', '') })).rejects.toThrow('playwright+ws');
  stage.configure('[default]\nextensions = ["any"]');
  await expect(stage.launch({ remote: server.remote })).rejects.toThrow(
    '"extensions", which cannot work on a remote browser',
  );
});
