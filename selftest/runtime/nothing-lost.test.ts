import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportState, findBrowser, importState } from '@szkrabok/runtime/admin';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { everywhere, startAccounts } from './account.ts';
import { startPlaywrightServer } from './playwright-server.ts';
import { browserProcesses, createStage } from './processes.ts';
import { readValues, storeValues, useFile } from './stored-values.ts';

const accounts = await startAccounts({
  '/form':
    '<form method="post"><input name="user" autocomplete="username"><input type="password" name="word"><button>Go</button></form>',
});
afterAll(accounts.site.close);

/** Opens a profile at the site, for one piece of work. */
async function visit(stage, options, work) {
  const { context, close, notices } = await stage.launch(options);
  const page = await context.newPage();
  await page.goto(accounts.url('vault'));
  return work(page, notices).finally(close);
}

async function filledStage(env = {}) {
  const stage = createStage(env);
  const original = await visit(stage, {}, async (page) => {
    await page.evaluate(storeValues);
    await page.evaluate(useFile, 'unsent');
    const values = await page.evaluate(readValues);
    await page.goto(accounts.url('files-only'));
    await page.evaluate(useFile, 'x');
    return values;
  });
  const readAll = (page) => Promise.all([page.evaluate(readValues), page.evaluate(useFile)]);
  return { stage, original, readAll, options: { env: stage.env, cwd: stage.cwd } };
}

test('an export carries Blobs and keys, says what it cannot, and an import of it harms no original', async () => {
  const { stage, original, readAll, options } = await filledStage();
  const notices = [];
  await exportState('default', { ...options, file: 'state.json', notices });
  expect(notices.sort()).toEqual([
    `Left out of ${accounts.url('files-only', '')}: files in its origin private file system (OPFS).`,
    expect.stringMatching(/vault.localhost:\d+: IndexedDB records with a non-extractable CryptoKey, and files in its/),
  ]);

  await visit(stage, {}, (page) => page.evaluate(storeValues, 'changed since'));
  for (const profile of ['default', 'new']) await importState(profile, 'state.json', options);
  expect(await visit(stage, {}, readAll)).toEqual([original, 'unsent']);
  const { 'locked key': _, ...carried } = original;
  expect(await visit(stage, { profile: 'new' }, async (page, told) => [await page.evaluate(readValues), told])).toEqual(
    [carried, [expect.stringContaining('lacks IndexedDB records in "items"')]],
  );
});

test(
  'Playwright reads our export, and its own, which has {} for each, replaces no Blob or key',
  { tags: ['long'] },
  async () => {
    const { stage, original, readAll, options } = await filledStage();
    const storageState = await exportState('default', options);
    const theirs = await visit(stage, {}, async (page) => {
      const context = await page.context().browser().newContext({ storageState });
      const other = await context.newPage();
      await other.goto(accounts.url('vault'));
      await other.evaluate(storeValues, 'from Playwright');
      return context.storageState({ indexedDB: true });
    });
    writeFileSync(join(stage.cwd, 'theirs.json'), JSON.stringify(theirs));
    await importState('default', 'theirs.json', options);
    expect(await visit(stage, {}, readAll)).toEqual([{ ...original, note: 'from Playwright' }, 'unsent']);
  },
);

test('a remote run gets the Blobs, and leaves keys and files at home as they were', { tags: ['long'] }, async () => {
  const server = await startPlaywrightServer(['--unsafe']);
  onTestFinished(() => server.stop());
  const { stage, original, readAll } = await filledStage({
    SZKRABOK_BROWSER: await findBrowser(process.env.SZKRABOK_BROWSER),
  });
  const { 'locked key': _, ...carried } = original;
  await visit(stage, { remote: server.remote }, async (page) => {
    expect(await page.evaluate(readValues)).toEqual(carried);
    await page.evaluate(storeValues, 'from afar');
  });
  expect(await visit(stage, {}, readAll)).toEqual([{ ...original, note: 'from afar' }, 'unsent']);
});

test.for([0, 300])(
  "a crash of Chromium's network process undoes no logout and loses no login, among %i other cookies",
  async (count) => {
    const stage = createStage();
    const first = await stage.launch();
    await accounts.logIn(first.context, 'old', 'a');
    await first.context.addCookies(
      Array.from({ length: count }, (_, n) => ({ name: 'n', value: '1', url: `http://s${n}.test` })),
    );
    await first.close();

    const { context, close } = await stage.launch();
    await accounts.logOut(context, 'a');
    await accounts.logIn(context, 'new', 'b');
    const saved = () =>
      JSON.parse(readFileSync(stage.file('default', 'state.json'), 'utf8')).cookies.map(({ value }) => value);
    await expect.poll(() => saved().filter((value) => value !== '1')).toEqual(['new', 'new', 'new']);
    const { pid } = browserProcesses(stage.home).find(({ line }) => line.includes('--utility-sub-type=network.mojom'));
    process.kill(pid, 'SIGKILL');

    const states = async (context) => {
      await context.pages()[0].goto('about:blank');
      return [await accounts.whoIs(context, 'a'), await accounts.whoIs(context, 'b')];
    };
    await expect.poll(() => states(context)).toEqual([everywhere(null), everywhere('new')]);
    await accounts.logIn(context, 'newer', 'b');
    await close();
    expect(await states((await stage.launch()).context)).toEqual([everywhere(null), everywhere('newer')]);
  },
);

test('a password that the person saved stays on disk, and is not filled in', async () => {
  const stage = createStage();
  const executablePath = await findBrowser(process.env.SZKRABOK_BROWSER);
  const ordinary = () => chromium.launchPersistentContext(stage.file('default', 'chromium'), { executablePath });
  async function inManager(context, code) {
    const page = await context.newPage();
    await page.goto('chrome://password-manager');
    return page.evaluate(code);
  }
  /** Chromium lets a page read what it has filled in only after a click. The keys choose from its list. */
  async function filledIn(context) {
    const page = await context.newPage();
    await page.goto(accounts.url('saved', '/form'));
    await page.click('[type=password]');
    for (const key of ['ArrowDown', 'Tab']) await page.keyboard.press(key, { delay: 300 });
    return page.inputValue('[type=password]');
  }

  const before = await ordinary();
  const entry = { url: accounts.url('saved'), username: 'ada', password: 'kept', note: '', useAccountStore: false };
  await inManager(before, `chrome.passwordsPrivate.addPassword(${JSON.stringify(entry)})`);
  await expect.poll(() => filledIn(before)).toBe('kept');
  await before.close();

  const { context } = await stage.launch();
  expect([await filledIn(context), await filledIn(context)]).toEqual(['', '']);
  expect(await inManager(context, 'chrome.passwordsPrivate.getSavedPasswordList()')).toMatchObject([
    { username: 'ada' },
  ]);
  expect(await inManager(context, `chrome.settingsPrivate.getPref('credentials_enable_service')`)).toMatchObject({
    value: false,
  });
});

test("a site's many Blobs stay out of an export, and in the profile", async () => {
  const { stage, options } = await filledStage();
  const sizes = (page, size?) =>
    page.evaluate(async (size) => {
      const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open('vault'));
      const store = database.transaction('items', 'readwrite').objectStore('items');
      if (size) store.put({ id: 'film', value: new Blob([new Uint8Array(size)]) });
      // Closing the page would abort a transaction whose Blob is still being written to the disk.
      const committed = new Promise((resolve) => (store.transaction.oncomplete = resolve));
      const [film] = await Promise.all([answer(store.get('film')), committed]);
      return (await film.value.arrayBuffer()).byteLength;
    }, size);
  await visit(stage, {}, (page) => sizes(page, 9_000_000));
  const notices = [];
  const exported = await exportState('default', { ...options, file: 'state.json', notices });
  expect([JSON.stringify(exported).length < 10_000, notices.join()]).toEqual([
    true,
    expect.stringContaining('over 8 MiB'),
  ]);
  await importState('default', 'state.json', options);
  expect(await visit(stage, {}, (page) => sizes(page))).toBe(9_000_000);
});

test('an import of an older database leaves one that has a store of keys more', async () => {
  const { stage, original, readAll, options } = await filledStage();
  const older = {
    name: 'vault',
    version: 1,
    stores: [{ name: 'old', autoIncrement: false, indexes: [], records: [] }],
  };
  const origins = [{ origin: accounts.url('vault', ''), localStorage: [], indexedDB: [older] }];
  await importState('default', 'older.json', { ...options, text: JSON.stringify({ cookies: [], origins }) });
  expect(await visit(stage, {}, async (page, told) => [await readAll(page), told])).toEqual([
    [original, 'unsent'],
    [expect.stringContaining('keeps its own database "vault"')],
  ]);
});
