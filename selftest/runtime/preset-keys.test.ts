// @module-tag long
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '@szkrabok/runtime';
import { findBrowser } from '@szkrabok/runtime/admin';
import { expect, onTestFinished, test } from 'vitest';
import { startSite } from '../support/site.ts';
import { createStage } from './processes.ts';

test('viewport, executablePath, args, extensions, proxy and timeout take effect, for a second client too', async () => {
  const stage = createStage({ SZKRABOK_BROWSER: undefined, SZKRABOK_HEADLESS: undefined });
  const proxy = await startSite({
    '/shop': ({ url, headers }, response) =>
      headers['proxy-authorization'] === `Basic ${btoa('ann:p@ss50%off')}`
        ? response.writeHead(200, { 'content-type': 'text/html' }).end(`<title>proxied ${url}</title>`)
        : response.writeHead(407, { 'proxy-authenticate': 'Basic realm="proxy"' }).end(),
  });
  onTestFinished(proxy.close);
  const extension = join(stage.cwd, 'moje rozszerzenie');
  mkdirSync(extension);
  const manifest = {
    manifest_version: 3,
    name: 'Marker',
    version: '1',
    content_scripts: [{ matches: ['<all_urls>'], js: ['mark.js'] }],
  };
  writeFileSync(join(extension, 'manifest.json'), JSON.stringify(manifest));
  writeFileSync(join(extension, 'mark.js'), 'document.documentElement.dataset.marked = "yes"');
  const browser = await findBrowser(process.env.SZKRABOK_BROWSER);
  writeFileSync(join(stage.cwd, 'wrapper'), `#!/bin/sh\necho "$@" > "$0.log"\nexec "${browser}" "$@"\n`, {
    mode: 0o755,
  });
  stage.configure(`
    [default]
    headless = true
    executablePath = "./wrapper"
    viewport = { width = 900, height = 555 }
    args = ["--js-flags=--expose-gc", "--disable-features=Translate"]
    extensions = ["moje rozszerzenie"]
    proxy = "http://ann:p%40ss50%off@${new URL(proxy.url()).host}"`);

  const { context, cdpEndpoint } = await stage.launch();
  const commandLine = readFileSync(join(stage.cwd, 'wrapper.log'), 'utf8');
  expect(commandLine).toContain('--headless');
  // Chromium heeds only the last such switch, which must therefore hold all of Playwright's.
  const [playwrights, ours] = [...commandLine.matchAll(/--disable-features=(\S+)/g)].map(([, names]) =>
    names.split(','),
  );
  expect(ours).toEqual(expect.arrayContaining([...playwrights, 'Translate']));
  for (const page of [await (await connect(cdpEndpoint)).context.newPage(), context.pages()[0]]) {
    await page.goto('http://shop.test/shop');
    await expect
      .poll(() =>
        page.evaluate(() => [
          document.title,
          innerWidth,
          innerHeight,
          typeof gc,
          document.documentElement.dataset.marked,
        ]),
      )
      .toEqual(['proxied http://shop.test/shop', 900, 555, 'function', 'yes']);
  }

  stage.configure('[default]\ntimeout = 123');
  const guest = await stage.launch({
    env: { ...stage.env, SZKRABOK_CDP_ENDPOINT: cdpEndpoint },
    reuse: false,
    profile: 'guest',
  });
  await expect(guest.context.pages()[0].click('#absent')).rejects.toThrow('123ms');
});

test('a proxy leaves this machine alone, unless it is told to take it', async () => {
  const [site, proxy] = await Promise.all(
    ['direct', 'proxied'].map((title) => startSite({ '/': `<title>${title}</title>` })),
  );
  onTestFinished(() => (site.close(), proxy.close()));
  const { host } = new URL(proxy.url());
  for (const [setting, title] of [
    [`"http://${host}"`, 'direct'],
    [`{ server = "socks5://${host}", bypass = "intranet.test" }`, 'direct'],
    [`{ server = "http://${host}", bypass = "<-loopback>" }`, 'proxied'],
  ]) {
    const stage = createStage();
    stage.configure(`[default]\nproxy = ${setting}`);
    const { context, close } = await stage.launch();
    for (const name of ['localhost', '127.0.0.1', 'app.localhost']) {
      await context.pages()[0].goto(site.url('/', name));
      expect(await context.pages()[0].title(), `${name} with ${setting}`).toBe(title);
    }
    await close();
  }
});

test('an extension that cannot be loaded is refused before the browser starts', async () => {
  const stage = createStage();
  stage.configure('[default]\nextensions = ["missing"]');
  await expect(stage.launch()).rejects.toMatchObject({
    code: 'bad_config',
    message: expect.stringContaining('no manifest.json'),
  });
});
