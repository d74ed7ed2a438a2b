import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '@szkrabok/runtime';
import { afterAll, expect, test } from 'vitest';
import { everywhere, startAccounts } from './account.ts';
import { browserPids, createStage } from './processes.ts';

const accounts = await startAccounts({
  '/worker.js': (request, response) =>
    response
      .writeHead(200, { 'content-type': 'text/javascript' })
      .end('onfetch = (event) => event.respondWith(fetch(event.request))'),
  '/wipe-and-leave': (request, response) =>
    response.writeHead(302, { 'clear-site-data': '"storage"', location: accounts.url('b') }).end(),
  '/many': (request, response) => {
    const cookies = Array.from({ length: 125 }, (_, index) => `c${index}=${'v'.repeat(30)}`);
    response.writeHead(200, { 'set-cookie': cookies, 'content-type': 'text/html' }).end();
  },
});
afterAll(accounts.site.close);

const saved = (stage) => readFileSync(stage.file('default', 'state.json'), 'utf8');

test('a login made just before a signal survives it, and the script dies of that signal', async () => {
  const stage = createStage();
  const client = await stage.startClient();
  const { context } = await connect(client.cdpEndpoint);
  await accounts.logIn(context, 'last-moment');
  client.child.kill('SIGINT');
  expect(await client.exited).toEqual([null, 'SIGINT']);

  const handling = await stage.startClient({ handleSignal: true });
  expect(await accounts.whoIs((await connect(handling.cdpEndpoint)).context)).toEqual(everywhere('last-moment'));
  handling.child.kill('SIGTERM');
  expect(await handling.exited).toEqual([42, null]);
});

test("restoring localStorage gets past the site's service worker, and an idle profile writes nothing", async () => {
  const stage = createStage();
  const first = await stage.launch();
  const [page] = first.context.pages();
  await page.goto(accounts.url('a'));
  await page.evaluate(() =>
    navigator.serviceWorker
      .register('/worker.js')
      .then(() => navigator.serviceWorker.ready)
      .then(() => {}),
  );
  await first.close();
  const state = JSON.parse(saved(stage));
  state.unflushed = [
    { origin: new URL(accounts.url('a')).origin, clear: false, items: [['żółw "1"', '</script>\u2028🐢']] },
  ];
  writeFileSync(stage.file('default', 'state.json'), JSON.stringify(state));

  accounts.site.requests.length = 0;
  const { context } = await stage.launch();
  expect(accounts.site.requests).toEqual([]);
  await accounts.logIn(context, 'idle');
  expect(await context.pages()[0].evaluate(() => localStorage['żółw "1"'])).toBe('</script>\u2028🐢');

  await expect.poll(() => saved(stage)).toMatch(/"value":"idle".*"token","idle".*"tabs":\["http/s);
  const stamps = () => ['state.json', 'meta.json', 'running.json'].map((name) => statSync(stage.file('default', name)));
  const before = stamps().map(({ ino }) => ino);
  await sleep(2000);
  expect(stamps().map(({ ino }) => ino)).toEqual(before);
  expect(stamps().map(({ mode }) => mode & 0o777)).toEqual([0o600, 0o600, 0o600]);
  expect(statSync(stage.file('default', '')).mode & 0o777).toBe(0o700);
});

test('Clear-Site-Data takes a fresh login out of state.json, even with no page there to tell of it', async () => {
  const stage = createStage();
  const { context } = await stage.launch();
  await accounts.logIn(context, 'wiped');
  await accounts.logIn(context, 'stays', 'b');
  await context.pages()[0].goto(accounts.url('a', '/wipe-and-leave'));
  await accounts.logIn(context, 'later', 'c');
  await expect.poll(() => saved(stage)).toContain('"token","later"');
  expect(saved(stage)).not.toContain('"token","wiped"');
});

test('closing the last tab logs nobody out', async () => {
  const { context } = await createStage().launch();
  await accounts.logIn(context, 'windowless');
  await context.pages()[0].close();
  await sleep(500);
  expect(await accounts.whoIs(context)).toEqual(everywhere('windowless'));
  expect(context.pages()).toHaveLength(1);
});

test(
  '5,000 cookies survive a kill, and a change among them is still noticed',
  { timeout: 180_000, tags: ['long'] },
  async () => {
    const stage = createStage();
    const first = await stage.launch();
    for (let host = 0; host < 40; host++) await first.context.pages()[0].goto(accounts.url(`many${host}`, '/many'));
    await expect.poll(() => first.context.serviceWorkers().length).toBe(1);
    await sleep(1500);
    await first.context.addCookies([{ name: 'c0', value: 'changed', url: accounts.url('many0') }]);
    await expect.poll(() => saved(stage)).toContain('changed');
    await accounts.logIn(first.context, 'among-many');
    await expect.poll(() => saved(stage)).toMatch(/"partitioned","value":"among-many".*"token","among-many"/);
    process.kill(browserPids(stage.home)[0], 'SIGKILL');
    await first.closed;

    const { context } = await stage.launch();
    expect(await accounts.whoIs(context)).toEqual(everywhere('among-many'));
    expect(await context.cookies()).toHaveLength(5003);
  },
);

test('a damaged state.json is set aside, a newer one is refused, and one that cannot be written is reported', async () => {
  const stage = createStage();
  const file = stage.file('default', 'state.json');
  const first = await stage.launch();
  await accounts.logIn(first.context, 'kept');
  await first.close();

  writeFileSync(file, '{"version":2}');
  await expect(stage.launch()).rejects.toMatchObject({
    code: 'bad_state',
    message: expect.stringContaining('newer szkrabok'),
  });
  expect(saved(stage)).toBe('{"version":2}');

  writeFileSync(file, '{"version":1,"cook');
  writeFileSync(`${file}.20261225`, 'my own backup');
  const second = await stage.launch();
  expect(readFileSync(`${file}.20261225`, 'utf8')).toBe('my own backup');
  expect(second.notices).toEqual([expect.stringContaining('state.json was damaged')]);
  expect(readdirSync(stage.file('default', '')).filter((name) => name.startsWith('state.json.damaged'))).toHaveLength(
    1,
  );
  expect(await accounts.whoIs(second.context)).toEqual(everywhere('kept'));

  await expect.poll(() => saved(stage)).toContain('"tabs":["http');
  rmSync(file);
  mkdirSync(file);
  await expect(second.close()).rejects.toThrow(/Cannot write .*state\.json/);
  expect(browserPids(stage.home)).toEqual([]);
});
