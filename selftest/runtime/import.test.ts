// @module-tag long
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { importState, listProfiles } from '@szkrabok/runtime/admin';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { openTerminal } from '../cli/terminal.ts';
import { startAccounts } from './account.ts';
import { createStage } from './processes.ts';

const { site, url } = await startAccounts();
afterAll(site.close);
const LATER = Math.floor(Date.now() / 1000) + 86_400;

const TXT = [
  '# Netscape HTTP Cookie File',
  '',
  '#HttpOnly_shop.localhost\tFALSE\t/\tFALSE\t0\tsession\ts1',
  `.shop.localhost\tTRUE\t/\tFALSE\t${LATER}\twide\tw1`,
  'shop.localhost\tFALSE\t/\tFALSE\t1\tstale\told',
  '',
].join('\n');

const fields = { path: '/', secure: false, storeId: '0' };
const LIST = JSON.stringify([
  // As Firefox has it, with a SameSite that Chromium would refuse.
  {
    ...fields,
    name: 'session',
    value: 's1',
    domain: 'shop.localhost',
    hostOnly: true,
    httpOnly: true,
    session: true,
    sameSite: 'no_restriction',
    partitionKey: null,
  },
  {
    ...fields,
    name: 'wide',
    value: 'w1',
    domain: 'shop.localhost',
    hostOnly: false,
    expirationDate: LATER,
    sameSite: null,
  },
  {
    ...fields,
    name: 'stale',
    value: 'old',
    domain: 'shop.localhost',
    hostOnly: true,
    expirationDate: 1.5,
    sameSite: 'lax',
  },
]);

function importer() {
  const stage = createStage();
  function bring(content, profile = 'default') {
    writeFileSync(join(stage.cwd, 'logins'), content);
    return importState(profile, 'logins', stage);
  }
  const cookiesOf = async (content) => {
    await bring(content);
    return JSON.parse(readFileSync(stage.file('default', 'state.json'), 'utf8')).cookies;
  };
  return { stage, bring, cookiesOf };
}

test.for([
  ['a cookies.txt', TXT],
  ["an extension's list", LIST],
])('%s logs the browser in', async ([, content]) => {
  const { stage, bring } = importer();
  expect(await bring(content)).toEqual({
    cookies: 2,
    origins: 0,
    notices: [expect.stringContaining('1 cookie(s) that have expired')],
  });
  const { context, notices } = await stage.launch();
  const [page] = context.pages();
  const sentTo = async (host) => (await (await page.goto(url(host, '/cookies'))).text()).split('; ').sort();
  expect(await sentTo('shop')).toEqual(['session=s1', 'wide=w1']);
  expect(await page.evaluate('document.cookie')).toBe('wide=w1');
  expect(await sentTo('sub.shop')).toEqual(['wide=w1']);
  expect((await context.cookies()).map(({ expires }) => Math.round(expires)).sort()).toEqual([-1, LATER]);
  expect(notices).toEqual([]);
});

test('each file reads the same however it was saved', async () => {
  const { cookiesOf } = importer();
  const expected = await cookiesOf(TXT);
  expect(expected).toHaveLength(2);
  const windows = `\ufeff${TXT.replaceAll('\n', '\r\n')}`;
  for (const content of [
    windows,
    Buffer.from(windows, 'utf16le'),
    TXT.replaceAll('\t', '    '),
    // As yt-dlp copies them from Chromium, and from Firefox.
    TXT.replace(`${LATER}`, `${LATER + 11_644_473_600}123456`),
    TXT.replace(`${LATER}`, `${LATER}123`),
    TXT.replace(/^.*\n/, '').toLowerCase().replace('#httponly', '#HttpOnly'),
    TXT.replace('\t0\t', '\t\t').replaceAll('localhost\t', 'localhost:8080\t'),
    LIST,
    `{"url": "http://shop.localhost", "cookies": ${LIST}}`,
  ])
    expect(await cookiesOf(content), String(content)).toEqual(expected);

  const line = 'shop.localhost\tFALSE\t/a\tTRUE\t0\tname';
  expect(await cookiesOf(`${line}\ttwo words`)).toMatchObject([{ value: 'two words', path: '/a', secure: true }]);
  for (const empty of [`${line}\t`, line]) expect(await cookiesOf(empty)).toMatchObject([{ name: 'name', value: '' }]);
  const partitionKey = { topLevelSite: 'https://top.test', hasCrossSiteAncestor: false };
  const embedded = {
    name: 'a',
    value: 'b',
    domain: 'shop.localhost',
    secure: true,
    sameSite: 'no_restriction',
    partitionKey,
  };
  expect(await cookiesOf(JSON.stringify([embedded]))).toMatchObject([{ sameSite: 'None', partitionKey }]);
});

test('a cookie that the browser cannot hold is named and left out, and the others arrive unchanged', async () => {
  const { bring, cookiesOf } = importer();
  const expected = await cookiesOf(TXT);
  const unfit = 'a.test\tFALSE\t/\tFALSE\t0\tid\t"hush;hush"\n\tFALSE\t/\tFALSE\t0\tlocal\thush\n';
  const { notices } = await bring(unfit + TXT);
  expect(notices.slice(0, 2).join('\n')).toMatch(/logins:1: value must be free of semi.*\n.*logins:2: domain must be/);
  expect(notices.join()).not.toContain('hush');
  expect(await cookiesOf(unfit + TXT)).toEqual(expected);
  expect(await cookiesOf(LIST.replace('[', '[{"name":"a","value":"b;c","domain":"a.test"},'))).toEqual(expected);
});

test("an import says when it removes a host's other cookies", async () => {
  const { bring } = importer();
  const lines = (...cookies: string[][]) =>
    cookies.map(([host, name]) => `${host}\tFALSE\t/\tFALSE\t0\t${name}\tx\n`).join('');
  await bring(lines(['a.test', 'blog'], ['a.test', 'git'], ['b.test', 'id']));
  expect((await bring(lines(['b.test', 'id']))).notices).toBeUndefined();
  expect((await bring(lines(['a.test', 'git']))).notices).toEqual([
    expect.stringContaining('other cookies for a.test, since'),
  ]);
});

test('an import says when it removes a partitioned cookie, though it brings one of that name', async () => {
  const { bring } = importer();
  const plain = { name: 'id', value: 'x', domain: 'a.test', secure: true, sameSite: 'no_restriction' };
  const partitionKey = { topLevelSite: 'https://top.test', hasCrossSiteAncestor: false };
  const both = JSON.stringify([plain, { ...plain, partitionKey }]);
  await bring(both);
  expect((await bring(both)).notices).toBeUndefined();
  expect((await bring(JSON.stringify([plain]))).notices).toEqual([expect.stringContaining('other cookies for a.test')]);
});

test('the browser takes the cookies of an IPv6 address, however that is written', async () => {
  const { stage, bring } = importer();
  const hosts = ['::1', '::1:8080', '[::1]', '[::1]:8080', 'fd00::1:2'];
  await bring(hosts.map((host, index) => `${host}\tTRUE\t/\tFALSE\t0\tc${index}\tv`).join('\n'));
  const { context, notices } = await stage.launch();
  const held = (await context.cookies()).map(({ name, domain }) => `${name} ${domain}`).sort();
  expect(held).toEqual(['c0 [::1]', 'c1 [::1]', 'c2 [::1]', 'c3 [::1]', 'c4 [fd00::1:2]']);
  expect(notices).toEqual([]);
});

test('what cannot be read for sure is refused with its place, and without its secret', async () => {
  const { stage, bring } = importer();
  const cookie = { name: 'id', value: 'hush', domain: 'a.test' };
  for (const [content, message] of [
    [`${TXT}a.test FALSE / FALSE 0 id hush hush`, /logins:6: it has spaces in place of tabs/],
    [`${TXT}a.test FALSE / FALSE 0 hush`, /logins:6: it has spaces in place of tabs/],
    [`${TXT}a.test\tFALSE\t/\thush`, /logins:6: a cookie needs seven fields/],
    [`${TXT}a.test\tFALSE\t/\tFALSE\ttomorrow\tid\thush`, /logins:6: its fifth field/],
    [`${TXT}a.test\tFALSE\t/\tFALSE\t${LATER}000000\tid\thush`, /logins:6: expires must be seconds/],
    ['a.test\tFALSE\t/\tFALSE\t0\tid\thush;hush', /logins:1: value must be free of semicolons/],
    ['# Netscape HTTP Cookie File\n', /holds no cookies/],
    ['id=hush; other=1', /not valid JSON.*cookies\.txt/],
    [JSON.stringify([cookie, { ...cookie, domain: undefined }]), /logins: \[1\]\.domain must be/],
    [
      JSON.stringify([
        { ...cookie, storeId: 'a' },
        { ...cookie, value: 'hush2', storeId: 'b' },
      ]),
      /one store/,
    ],
  ]) {
    const error = await bring(content).catch((thrown) => thrown);
    expect(error.message).toMatch(message);
    expect(error.message).not.toContain('hush');
  }
  expect(await listProfiles(stage.env)).toEqual([]);
});

test("Playwright's OPFS files arrive and last, and its passkeys are said to be left out", async () => {
  const { stage } = importer();
  const source = await (await stage.launch({ profile: 'source' })).browser.newContext();
  const page = await source.newPage();
  await page.goto(url('files'));
  await page.evaluate(async () => {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle('keys', { create: true });
    const writer = await (await folder.getFileHandle('token', { create: true })).createWritable();
    await writer.write('żółw');
    await writer.close();
  });
  await source.credentials.create('files.localhost');
  const state = { ...(await source.storageState({ opfs: true, credentials: true })), sessionStorage: { a: 1 } };

  const terminal = openTerminal();
  onTestFinished(terminal.close);
  const { stdout, stderr } = await terminal.run(['session', 'import', 'default', '-'], {
    input: JSON.stringify(state),
  });
  expect(stdout).toContain('1 origin');
  expect(stderr).toMatch(/Left out 1 passkey.*\nLeft out "sessionStorage"/);
  const read = `navigator.storage.getDirectory().then((root) => root.getDirectoryHandle('keys'))
    .then((keys) => keys.getFileHandle('token')).then((handle) => handle.getFile()).then((file) => file.text())`;
  for (const run of ['first', 'second']) {
    await terminal.out(['goto', url('files')]);
    expect(await terminal.out(['eval', read]), run).toContain('żółw');
    await terminal.out(['close']);
  }
});
