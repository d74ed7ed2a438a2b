// @module-tag long
import { existsSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '@szkrabok/runtime';
import { defaultProfile, listProfiles } from '@szkrabok/runtime/admin';
import { afterAll, expect, test } from 'vitest';
import { everywhere, startAccounts } from './account.ts';
import { browserPids, browserProcesses, createStage, isAlive, keeperPid } from './processes.ts';

const accounts = await startAccounts({
  '/busy':
    '<title>Busy</title><script>setTimeout(() => { navigator.sendBeacon("/report", "looping"); for (;;); }, 300)</script>',
  '/ask': '<title>Question</title><script>setTimeout(() => report(confirm("Sure?")))</script>',
});
afterAll(accounts.site.close);
const urlsOf = ({ context }) =>
  context
    .pages()
    .map((page) => page.url())
    .sort();

test('launch() is idempotent, reports what it could not give, and starts afresh once closed', async () => {
  const stage = createStage();
  const [first, second] = await Promise.all([stage.launch({ profile: 'work' }), stage.launch({ profile: 'work' })]);
  expect(second).toBe(first);
  expect(await listProfiles(stage.env)).toMatchObject([
    { name: 'work', open: true, pid: keeperPid(stage.home, 'work'), cdpEndpoint: first.cdpEndpoint },
  ]);
  expect(await defaultProfile({}, stage.env)).toBe('work');

  await stage.launch({ profile: 'work', preset: 'phone', headless: false });
  expect(first.notices).toEqual([expect.stringMatching(/preset "default", not "phone", and headless, not headed/)]);

  const handed = { env: { ...stage.env, SZKRABOK_CDP_ENDPOINT: first.cdpEndpoint } };
  expect(await stage.launch({ ...handed, reuse: false })).toMatchObject({
    owner: false,
    cdpEndpoint: first.cdpEndpoint,
  });
  await expect(stage.launch({ ...handed, profile: 'other' })).rejects.toThrow('SZKRABOK_CDP_ENDPOINT');

  const closing = first.close();
  const third = await stage.launch({ profile: 'work' });
  await closing;
  expect(await first.closed).toBe('closed');
  expect(third).toMatchObject({ owner: true, notices: [] });
  expect(third.browser.isConnected()).toBe(true);
});

test('any client leaves without harm, and the tabs come back when the keeper or the browser dies', async () => {
  const stage = createStage();
  const owner = await stage.startClient();
  await (await stage.launch()).close();
  const guest = await stage.launch();
  expect(guest).toMatchObject({ owner: false, cdpEndpoint: owner.cdpEndpoint });
  await accounts.logIn(guest.context, 'shared');
  await (await guest.context.newPage()).goto(accounts.url('b'));
  const tabs = urlsOf(guest);
  await owner.close();
  expect(await guest.context.pages()[0].title()).toBe('Home');
  const saved = () => JSON.parse(readFileSync(stage.file('default', 'state.json'), 'utf8')).tabs.sort();
  await expect.poll(saved).toEqual(tabs);
  process.kill(keeperPid(stage.home), 'SIGKILL');
  expect(await guest.closed).toBe('lost');

  const heir = await stage.launch();
  expect(heir).toMatchObject({ owner: true, notices: [expect.stringMatching(/took over.*reopened 2 tabs/)] });
  await expect.poll(() => urlsOf(heir)).toEqual(tabs);

  process.kill(browserPids(stage.home)[0], 'SIGKILL');
  expect(await heir.closed).toBe('lost');
  // A lock that names a live process, as after a reboot that reused the pid.
  const lock = stage.file('default', 'chromium/SingletonLock');
  symlinkSync(`another-host-${process.pid}`, `${lock}.new`);
  renameSync(`${lock}.new`, lock);
  const revived = await stage.launch();
  await expect.poll(() => urlsOf(revived)).toEqual(tabs);
  expect(await accounts.whoIs(revived.context)).toEqual(everywhere('shared'));
});

test('a reopened tab whose site has not answered yet outlasts a second crash', async () => {
  const stage = createStage();
  const crash = (launched) => (process.kill(browserPids(stage.home)[0], 'SIGKILL'), launched.closed);
  const url = accounts.url('slow', '/moody');
  accounts.site.routes['/moody'] = '<title>Moody</title>';
  const first = await stage.launch();
  await first.context.pages()[0].goto(url);
  await expect.poll(() => JSON.parse(readFileSync(stage.file('default', 'state.json'), 'utf8')).tabs).toEqual([url]);
  await crash(first);

  accounts.site.routes['/moody'] = () => {};
  const waiting = await stage.launch();
  expect(waiting.notices.join('\n')).toMatch(/reopened 1 tab[^]*is not answering/);
  await crash(waiting);

  accounts.site.routes['/moody'] = '<title>Moody</title>';
  const revived = await stage.launch();
  await expect.poll(() => urlsOf(revived)).toEqual([url]);
});

test('a hung tab and an open dialog neither hang a client that attaches, nor are disturbed by it', async () => {
  const stage = createStage();
  const owner = await stage.launch();
  const asked = owner.context.waitForEvent('dialog');
  await (await owner.context.newPage()).goto(accounts.url('ask', '/ask'), { waitUntil: 'commit' });
  const dialog = await asked;
  const busy = await owner.context.newPage();
  await busy.goto(accounts.url('busy', '/busy'));
  await expect.poll(() => accounts.site.reports).toEqual(['looping']);

  const guest = await stage.startClient();
  expect(guest.notices.join('\n')).toMatch(/"Busy" \(http.*not answering/);
  expect(guest.notices.join('\n')).toContain('/ask');
  const { context } = await connect(owner.cdpEndpoint);
  await busy.close();
  await dialog.accept();
  await expect.poll(() => accounts.site.reports).toEqual(['looping', 'true']);
  await expect.poll(() => urlsOf({ context })).toEqual(['about:blank', accounts.url('ask', '/ask')]);
});

test('a clone of an open profile is logged in, changes nothing, and leaves nothing, even when killed', async () => {
  const stage = createStage();
  const original = await stage.launch();
  await accounts.logIn(original.context, 'original');
  const clone = await stage.launch({ reuse: false });
  expect(clone.cdpEndpoint).not.toBe(original.cdpEndpoint);
  expect(await accounts.whoIs(clone.context)).toEqual(everywhere('original'));
  await accounts.logOut(clone.context);
  await clone.close();
  expect(await accounts.whoIs(original.context)).toEqual(everywhere('original'));
  const clones = join(stage.home, 'clones');
  expect(readdirSync(clones)).toEqual([]);

  const killed = await stage.startClient({ reuse: false, profile: 'never-made' });
  expect(readdirSync(clones)).toHaveLength(1);
  killed.child.kill('SIGKILL');
  await expect.poll(() => [...browserProcesses(clones), ...readdirSync(clones)]).toEqual([]);
  expect(existsSync(stage.file('never-made', ''))).toBe(false);
});

test('a profile works under a long home path with spaces and accents, and says why a browser did not start', async () => {
  const stage = createStage();
  const home = join(stage.home, 'zażółć gęślą '.repeat(8));
  const env = { ...stage.env, SZKRABOK_HOME: home };
  const broken = join(stage.cwd, 'broken-browser');
  writeFileSync(broken, '#!/bin/sh\necho "libnss3.so is missing" >&2\nexit 127\n', { mode: 0o755 });
  await expect(stage.launch({ env: { ...env, SZKRABOK_BROWSER: broken } })).rejects.toThrow(
    /did not start: .*libnss3.*\n.*doctor/,
  );
  await expect(stage.launch({ env: { ...env, DISPLAY: '', WAYLAND_DISPLAY: '' }, headless: false })).rejects.toThrow(
    'needs a display',
  );

  const { cdpEndpoint } = await stage.launch({ env });
  expect(await stage.startClient({ env })).toMatchObject({ owner: false, cdpEndpoint });
  expect(JSON.parse(readFileSync(join(home, 'profiles/default/running.json'), 'utf8'))).toMatchObject({ cdpEndpoint });
});

test('a look at the open profiles does not hold the browser, however late the keeper hears of it', async () => {
  const stage = createStage();
  const { close } = await stage.launch();
  const keeper = keeperPid(stage.home);
  process.kill(keeper, 'SIGSTOP');
  const closing = listProfiles(stage.env).then(async ([{ open }]) => {
    const closed = close();
    // By then the request to leave waits at the keeper's socket, beside the look.
    await new Promise((resolve) => setImmediate(resolve));
    process.kill(keeper, 'SIGCONT');
    return (await closed, open);
  });
  expect(await closing.finally(() => isAlive(keeper) && process.kill(keeper, 'SIGCONT'))).toBe(true);
  expect(browserPids(stage.home)).toEqual([]);
});
