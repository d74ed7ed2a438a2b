// @module-tag long
import { chromium } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { everywhere, startAccounts } from '../runtime/account.ts';
import { clickingAllow, startEverydayChrome } from '../runtime/everyday-chrome.ts';
import { cdpUrlOf, createStage, startHeadlessBrowser } from '../runtime/processes.ts';
import { openTerminal } from './terminal.ts';

const accounts = await startAccounts({
  '/mine': `<script>document.cookie = 'sid=mine'; localStorage.token = 'mine'; report('shown')</script>`,
});
const everyday = await startHeadlessBrowser();
const browser = await chromium.connectOverCDP(await cdpUrlOf(everyday));
const person = browser.contexts()[0];
const terminal = openTerminal();
terminal.env.CHROME_USER_DATA_DIR = everyday.folder;

const importing = (profile: string, ...sites: string[]) => [
  ...['session', 'import', profile, '--from', 'chrome'],
  ...sites.flatMap((site) => ['--site', site]),
];
const cookiesOf = async (profile: string) =>
  (await terminal.json(['session', 'inspect', profile])).cookies.map(({ name }) => name).sort();

afterAll(async () => {
  await browser.close();
  await everyday.stop();
  await terminal.close();
  accounts.site.close();
});

test("only the chosen site's login arrives, and Chrome stays as it was", { tags: ['main'] }, async () => {
  for (const account of ['shop', 'app.shop', 'myshop']) await accounts.logIn(person, `of-${account}`, account);
  const look = async () => [
    await person.cookies(),
    person.pages().map((page) => page.url()),
    [...accounts.site.requests],
  ];
  const stage = createStage({ CHROME_USER_DATA_DIR: everyday.folder });
  const own = await stage.launch();
  await accounts.logIn(own.context, 'kept', 'other');
  await own.close();
  const before = await look();

  const args = importing('default', accounts.url('shop', '/cart?id=1'), 'nowhere.example');
  const { stdout, stderr } = await terminal.run(args, { env: stage.env });
  expect(stdout).toBe('Imported 6 cookies and 2 origins into "default".\n');
  expect(stderr).toContain('Chrome has no login for nowhere.example');
  expect(await look()).toEqual(before);

  const { context } = await stage.launch();
  const expected = { shop: 'of-shop', 'app.shop': 'of-app.shop', myshop: null, other: 'kept' };
  for (const [account, token] of Object.entries(expected))
    expect(await accounts.whoIs(context, account)).toEqual(everywhere(token));
});

test('a site gets the cookies that it would be sent, and those of its subdomains', async () => {
  const domains = {
    own: 'mail.example.co.uk',
    parent: '.example.co.uk',
    sub: 'eu.mail.example.co.uk',
    parentOnly: 'example.co.uk',
    sibling: '.docs.example.co.uk',
    prefixed: 'gmail.example.co.uk',
    suffixed: 'mail.example.co.uk.other.example',
    unicode: 'xn--bcher-kva.example',
    host: 'amazonaws.com',
    tenant: 'bucket.s3.amazonaws.com',
  };
  const cookie = { value: '1', path: '/', secure: true };
  await person.addCookies([
    ...Object.entries(domains).map(([name, domain]) => ({ ...cookie, name, domain })),
    { ...cookie, name: 'framed', domain: domains.own, partitionKey: 'https://other.example' },
  ]);
  await terminal.out(importing('mail', ' Mail.Example.co.uk. ', 'bücher.example', '*.amazonaws.com'));
  expect(await cookiesOf('mail')).toEqual(['host', 'own', 'parent', 'sub', 'unicode']);
});

test.each([
  [importing('new', 'com'), 'public suffix'],
  [importing('new', '.co.uk'), 'public suffix'],
  [importing('new', 'https://github.io/'), 'public suffix'],
  [importing('new', 'a.example,b.example'), 'is no site'],
  [importing('new', ''), 'is no site'],
  [importing('new', 'nowhere.example'), 'Chrome has no login for nowhere.example'],
  [importing('new'), 'a --site HOST for each'],
  [['session', 'import', 'new', 'state.json', '--site', 'a.example'], 'Give either a file'],
])('%j is refused, and makes no profile', async (args, words) => {
  expect((await terminal.run(args)).stderr).toContain(words);
  expect(await terminal.out(['session', 'list'])).not.toContain('new');
});

test('an open profile is refused before Chrome is asked', async () => {
  await terminal.out(['launch', '--profile', 'open']);
  const { stderr } = await terminal.run(importing('open', 'a.example'), {
    env: { CHROME_USER_DATA_DIR: terminal.cwd },
  });
  expect(stderr).toContain('Profile "open" is open');
  expect(stderr).not.toContain('Chrome');
});

test('a Chrome with a window is read once the person allows it', { timeout: 240_000 }, async () => {
  const { DISPLAY, everyday: headed } = await startEverydayChrome(accounts.url('a', '/mine'));
  await expect.poll(() => accounts.site.reports, { timeout: 60_000 }).toEqual(['shown']);
  const env = { CHROME_USER_DATA_DIR: headed.folder };
  const imported = await clickingAllow(DISPLAY, terminal.out(importing('headed', 'a.localhost'), { env }));
  expect(imported).toBe('Imported 1 cookie and 1 origin into "headed".');
  expect(headed.isRunning()).toBe(true);
});
