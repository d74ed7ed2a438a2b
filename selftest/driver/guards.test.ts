import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { refAfter, setUpAgent } from './agent.ts';

const { agent, site, sandbox, configure, driver } = await setUpAgent({
  '/bounce': (_, response) => response.writeHead(302, { location: site.url('/private', 'localhost') }).end(),
  '/private': '<h1>Private</h1>',
  '/echo': (request, response) =>
    response.writeHead(200, { 'content-type': 'text/plain' }).end(`You sent ${request.url}`),
});

test('a password comes back in no reply, however the page repeats it', async () => {
  const password = 'c0rrect h&rse';
  await agent.show(`<form action="/echo"><input id="p" name="p" type="password" aria-label="Password"
    oninput="report(this.value); console.log(this.value); copy.textContent = this.value; this.setAttribute('value', this.value)">
    <button type="button" onclick="p.type = 'text'">Show</button><button>Send</button></form><p id="copy"></p>`);
  const replies = [await agent.outcome('interact_type', { target: '#p', text: password })];
  for (const [operation, args] of [
    ['interact_click', { target: 'text=Show' }],
    ['extract_snapshot'],
    ['extract_text'],
    ['extract_html'],
    ['extract_evaluate', { code: '({ value: p.value })' }],
    ['extract_console'],
    ['interact_click', { target: 'text=Send' }],
    ['extract_network'],
    ['nav_tabs'],
    ['browser_export_test'],
  ] as const)
    replies.push(await agent.result(operation, args));
  await expect.poll(() => site.reports).toEqual([password]);
  expect(JSON.stringify(replies)).not.toContain('c0rrect');
});

test('a password that the person typed is masked too', async () => {
  await agent.show('<input id="p" type="password">');
  await (await agent.page()).fill('#p', 'typed-by-hand');
  expect(await agent.evaluate('p.value')).toBe('***');
});

test('masking a short password leaves refs and other words whole', async () => {
  const page = await agent.show('<input type="password" aria-label="PIN"><button>Open a buttonhole</button>');
  const ref = refAfter(page, 'buttonhole');
  for (const text of ['a', ref, 'button']) await agent.call('interact_type', { target: 'input', text });
  expect(await agent.snapshot()).toContain(`button "Open a buttonhole" [${ref}]`);
});

test('a secret is typed by name, only on its origins, and never shown', async () => {
  process.env.SHOP_TOKEN = 'tok-12345678';
  configure(`[secrets]\nTOKEN = { env = "SHOP_TOKEN", origins = ["${site.url('')}"] }\nUNSET = "NOT_SET_ANYWHERE"`);
  site.routes['/foreign'] = '<input aria-label="Foreign" oninput="report(this.value)">';
  await agent.show('<input aria-label="Key" oninput="report(this.value)"><iframe src="OTHER/foreign"></iframe>');
  const target = await agent.ref('Key');
  await agent.call('interact_type', { target, text: 'Bearer {{TOKEN}}' });
  expect(await agent.snapshot()).toContain('= "Bearer {{TOKEN}}"');
  expect(await agent.fails('interact_type', { target: await agent.ref('Foreign'), text: '{{TOKEN}}' })).toMatchObject({
    code: 'denied',
  });
  expect((await agent.fails('interact_type', { target, text: '{{UNSET}}' })).message).toContain('NOT_SET_ANYWHERE');
  await agent.call('interact_type', { target, text: '{{TOKEN}}', literal: true });
  await expect.poll(() => site.reports).toEqual(['Bearer tok-12345678', '{{TOKEN}}']);
});

test.each(['deny = ["localhost"]', 'allow = ["127.0.0.1"]'])(
  '%s holds for redirects, links, frames, popups and requests',
  async (rule) => {
    configure(`[policy]\n${rule}`);
    const denied = { code: 'denied', message: expect.stringContaining('[policy]') };
    expect(await agent.fails('nav_goto', { url: site.url('/private', 'localhost') })).toMatchObject(denied);
    expect(await agent.fails('nav_goto', { url: site.url('/bounce') })).toMatchObject(denied);
    const page = await agent.show(`<iframe src="/bounce"></iframe><a href="OTHER/private">Link</a>
    <button onclick="window.open('OTHER/private')">Popup</button><img src="OTHER/private">`);
    expect(page).not.toContain('Private');
    expect(await agent.fails('interact_click', { target: 'a' })).toMatchObject(denied);
    expect(await agent.fails('interact_click', { target: 'button' })).toMatchObject(denied);
    expect(await agent.evaluate(`fetch('/bounce', { mode: 'no-cors' }).then(() => 'sent', () => 'stopped')`)).toBe(
      'stopped',
    );
    expect(site.requests).not.toContain('/private');
  },
);

test('a page that opens a blocked popup as it loads has still loaded', async () => {
  configure('[policy]\ndeny = ["localhost"]');
  site.routes['/advert'] = `<h1>News</h1><script>window.open('${site.url('/private', 'localhost')}')</script>`;
  const loaded = /^(?=[^]*Blocked a popup)(?=[^]*# News)(?![^]*opened tab)/;
  expect(await agent.call('nav_goto', { url: site.url('/advert') })).toMatch(loaded);
  await agent.show('<a href="/advert">Read</a>');
  expect(await agent.call('interact_click', { target: 'a' })).toMatch(loaded);
  expect(site.requests).not.toContain('/private');
});

test('what speculation rules would preload is not requested', async () => {
  configure('[policy]\ndeny = ["localhost"]');
  const urls = ['OTHER/private', '/bounce'];
  const rules = JSON.stringify({ prefetch: [{ urls }], prerender: [{ urls }] });
  await agent.show(`<script type="speculationrules">${rules}</script><h1>Shop</h1>`);
  await agent.call('nav_wait', { timeout: 1.5 });
  expect(site.requests).not.toContain('/private');
});

test.each([
  'localhost:30*',
  'api.*.example.com',
  '*example.com',
  'localhost:99999',
  '::1',
  'a.com,b.com',
  '.example.com',
])('the pattern %s, which could match nothing, is refused with its line', async (pattern) => {
  configure(`[policy]\ndeny = ["${pattern}"]`);
  expect(await agent.fails('nav_goto', { url: site.url('/private') })).toMatchObject({
    code: 'bad_config',
    message: expect.stringMatching(/config\.toml:4: item 1 of "deny"/),
  });
});

test('a fault in checking a request fails that request, with its cause, and no other', async () => {
  configure('[policy]\ndeny = ["localhost"]');
  await agent.show('<h1>Shop</h1>');
  const browser = await driver.open('default');
  const faulty = { policy: { allow: [], deny: ['no:such:origin'] }, notices: { add() {} } };
  browser.members.add(faulty);
  const reply = await agent.call('extract_evaluate', { code: `fetch('/echo').catch(() => 'stopped')` });
  browser.members.delete(faulty);
  expect(reply + (await agent.snapshot())).toMatch(/^(?=.*stopped)(?=.*could not be checked: "no:such:origin")/s);
  expect(await agent.evaluate(`fetch('/echo').then(({ ok }) => ok)`)).toBe(true);
});

test("the project's config cannot be uploaded, by any name", async () => {
  symlinkSync('szkrabok.config.toml', join(sandbox.cwd, 'harmless.txt'));
  await agent.show('<input type="file">');
  for (const path of ['szkrabok.config.toml', 'harmless.txt'])
    expect((await agent.fails('interact_upload', { target: 'input', paths: [path] })).message).toContain(
      "szkrabok's own",
    );
});

test("file: URLs are off until the policy turns them on, and the browser's own pages always", async () => {
  const url = pathToFileURL(join(sandbox.cwd, 'note.html')).href;
  writeFileSync(new URL(url), '<h1>A note</h1>');
  for (const refused of [
    url,
    url.replace('file', ' FILE'),
    `view-source:${url}`,
    'chrome://version',
    'javascript:alert(1)',
  ])
    expect(await agent.fails('nav_goto', { url: refused })).toMatchObject({ code: 'denied' });
  configure('[policy]\nfileUrls = true');
  expect(await agent.call('nav_goto', { url })).toContain('# A note');
});

test("files outside the working folder are out of reach, unless they are in the client's roots", async () => {
  const outside = join(sandbox.root, 'outside.txt');
  writeFileSync(outside, 'private');
  symlinkSync(sandbox.root, join(sandbox.cwd, 'link'));
  await agent.show('<input type="file">');
  for (const path of [outside, '../outside.txt', 'link/outside.txt'])
    expect(await agent.fails('interact_upload', { target: 'input', paths: [path] })).toMatchObject({ code: 'denied' });
  expect(await agent.fails('extract_screenshot', { path: 'link/shot.png' })).toMatchObject({ code: 'denied' });
  expect(existsSync(join(sandbox.root, 'shot.png'))).toBe(false);

  const roots = { roots: [sandbox.root] };
  expect(await agent.outcome('interact_upload', { target: 'input', paths: [outside] }, roots)).toHaveProperty('text');
  const ours = await agent.fails(
    'interact_upload',
    { target: 'input', paths: [join(sandbox.home, 'refs.json')] },
    roots,
  );
  expect(ours.message).toContain("szkrabok's own");
});
