import { spawnClient } from '@szkrabok/mcp-client';
import { expect, test } from 'vitest';
import { MCP_SERVER } from '../support/sandbox.ts';
import { refAfter, setUpAgent } from './agent.ts';

const { agent, other, site, sandbox, driver } = await setUpAgent({
  '/a': '<title>Apples</title><a href="/b">To pears</a>',
  '/b': '<title>Pears</title><h1>Pears</h1>',
  '/allow': `<button onclick="opener.postMessage('yes', '*'); window.close()">Allow</button>`,
  '/never': () => undefined,
  '/drop': (request) => request.socket.destroy(),
});

test('a link that opens a tab moves the client there', async () => {
  await agent.show('<a href="/b" target="_blank">Open</a>');
  expect(await agent.click('Open')).toMatch(/opened tab 2, which is now your tab.\nPears · .* · tab 2 of 2\n# Pears/);
});

test("a tab's id still names it when an earlier tab has closed", async () => {
  await agent.call('nav_goto', { url: site.url('/a') });
  const { id } = (await agent.result('nav_tabs', { url: site.url('/b') })).data.tabs[1];
  await agent.call('nav_tabs', { url: site.url('/a') });
  await other.call('nav_tabs', { action: 'close', tab: 1 });
  expect(await agent.snapshot({ tab: id })).toMatch(/^Pears · .* · tab 1 of 2/);
});

test('a popup that closes itself leads back to its opener', async () => {
  await agent.show(`<button onclick="window.open('OTHER/allow', '', 'width=400,height=400')">Sign in</button>
    <script>onmessage = () => document.body.append('Welcome')</script>`);
  const reply = await agent.call('interact_click', { target: refAfter(await agent.click('Sign in'), 'Allow') });
  expect(reply).toContain('back in the one that opened it');
  expect(await agent.call('nav_wait', { text: 'Welcome' })).toContain('Welcome');
});

test('a wait for an address ends when its tab closes', async () => {
  await agent.show(`<button onclick="window.open('/b')">Open</button>`);
  await agent.click('Open');
  await agent.evaluate('void setTimeout(() => window.close(), 1000)');
  await expect(agent.call('nav_wait', { url: '/elsewhere', timeout: 10 })).rejects.toThrow('The tab closed');
});

test('a popup between calls leads the next reply', async () => {
  await agent.show('<h1>Home</h1>');
  await agent.evaluate(`void setTimeout(() => open('/b'), 100)`);
  await expect.poll(() => agent.snapshot()).toMatch(/The page opened tab 2/);
  expect(await agent.snapshot()).toContain('# Home');
});

test('an action meant for a tab that was closed from outside lands nowhere', async () => {
  await other.show(`<button onclick="report('wrong tab')">Go</button>`);
  await agent.show('<button>Go</button>');
  await (await agent.page()).close();
  expect(await agent.fails('interact_click', { target: 'button' })).toMatchObject({ code: 'tab_closed' });
  expect(await agent.call('nav_goto', { url: site.url('/b') })).toContain('# Pears');
  expect(await other.snapshot()).toContain('button "Go"');
  expect(site.reports).toEqual([]);
});

test('tabs are listed, chosen by number, title or URL, and closed', async () => {
  await agent.call('nav_goto', { url: site.url('/a') });
  await agent.call('nav_tabs', { action: 'new', url: site.url('/b') });
  expect(await agent.call('nav_tabs')).toBe(`1. Apples · ${site.url('/a')}\n2. Pears · ${site.url('/b')} (current)`);
  expect(await agent.call('nav_tabs', { action: 'select', tab: 'apples' })).toContain('link "To pears"');
  expect(await agent.fails('nav_tabs', { action: 'select', tab: '127.0' })).toMatchObject({ code: 'ambiguous' });
  expect(await agent.fails('nav_tabs', { action: 'select', tab: 7 })).toMatchObject({ code: 'not_found' });
  expect(await agent.call('nav_tabs', { action: 'close', tab: 2 })).not.toContain('Pears');
});

test('clients have their own tabs and refs, and one that only reads gets the tab last in use', async () => {
  const ref = refAfter(await agent.call('nav_goto', { url: site.url('/a') }), 'To pears');
  expect(refAfter(await other.snapshot(), 'To pears')).not.toBe(ref);
  expect(await other.call('nav_goto', { url: site.url('/b') })).toContain('tab 2 of 2');
  expect(await other.fails('interact_click', { target: ref })).toMatchObject({ code: 'dead_ref' });
  expect(await agent.snapshot()).toContain('Apples');
});

test('a process that attaches numbers the tabs as this one does', async () => {
  for (const name of 'abcde') await agent.call('nav_tabs', { action: 'new', url: site.url(`/b?${name}`) });
  const attached = await spawnClient({ command: [process.execPath, MCP_SERVER], cwd: sandbox.cwd, env: sandbox.env });
  try {
    expect((await attached.call('nav_tabs', {})).text).toBe((await agent.call('nav_tabs')).replace(' (current)', ''));
  } finally {
    await attached.close();
  }
});

test('calls sent together run in order', async () => {
  await agent.show(`<input oninput="document.title += this.value">`);
  await Promise.all(['a', 'b', 'c'].map((text) => agent.call('interact_type', { target: 'input', text })));
  expect(await agent.evaluate('document.title')).toBe('abc');
});

test('history goes back and forward, and says when it has no further page', async () => {
  await agent.call('nav_goto', { url: site.url('/a') });
  expect(await agent.fails('nav_back')).toMatchObject({ code: 'no_history' });
  await agent.click('To pears');
  expect(await agent.call('nav_back')).toContain('link "To pears"');
  expect(await agent.call('nav_forward')).toContain('# Pears');
  expect(await agent.call('nav_reload')).toContain('# Pears');
});

test('a navigation that fails is an error, and an error page shows its status', async () => {
  expect((await agent.fails('nav_goto', { url: site.url('/drop') })).message).toContain('ERR_EMPTY_RESPONSE');
  expect(await agent.call('nav_goto', { url: site.url('/missing') })).toContain('HTTP 404');
  await agent.show('<a href="/drop">Broken</a>');
  expect(await agent.fails('interact_click', { target: 'a' })).toMatchObject({ code: 'navigation_failed' });
  expect(await agent.fails('nav_goto', { url: 'not a url' })).toMatchObject({ code: 'usage' });
});

test('a navigation that failed stays a failure while a second try waits', async () => {
  site.routes['/shaky'] = site.routes['/drop'];
  await agent.show('<a href="/shaky">Shaky</a>');
  expect(await agent.fails('interact_click', { target: 'a' })).toMatchObject({ code: 'navigation_failed' });
  site.routes['/shaky'] = site.routes['/never'];
  const { traffic, page } = (await driver.client('agent').run((call) => call.tab())).shared;
  // Chromium would do this by itself, but only on a machine that is online.
  page.reload().catch(() => undefined);
  await expect.poll(() => traffic.navigation).toBe(site.url('/shaky'));
  expect(traffic.failure).toContain('ERR_EMPTY_RESPONSE');
});

test('a cancelled call frees its tab', async () => {
  const stop = new AbortController();
  const going = agent.fails('nav_goto', { url: site.url('/never') }, { signal: stop.signal });
  await expect.poll(() => site.requests).toContain('/never');
  stop.abort();
  expect(await going).toMatchObject({ code: 'cancelled' });
  expect(await agent.call('nav_goto', { url: site.url('/b') })).toContain('# Pears');
});

test('a navigation gets out of a page that hangs', { tags: ['long'] }, async () => {
  await agent.show(`<button onclick="for (;;);">Spin</button>`);
  expect(await agent.fails('interact_click', { target: 'button' })).toMatchObject({ code: 'hung' });
  expect(await agent.call('nav_goto', { url: site.url('/b') })).toContain('# Pears');
});

test('a navigation gets out of a page that crashed', { tags: ['long'] }, async () => {
  await agent.show('<h1>Doomed</h1>');
  const page = await agent.page();
  const crashed = page.waitForEvent('crash');
  (await page.context().newCDPSession(page)).send('Page.crash').catch(() => undefined);
  await crashed;
  expect(await agent.fails('extract_snapshot')).toMatchObject({ code: 'crashed' });
  expect(await agent.call('nav_goto', { url: site.url('/b') })).toContain('# Pears');
});

test('after the browser has gone the next call reopens it, and says so', async () => {
  await agent.call('nav_goto', { url: site.url('/b') });
  const session = await driver.open('default');
  session.cdp.send('Browser.crash').catch(() => undefined);
  await session.closed;
  const reply = await agent.snapshot();
  expect(reply).toMatch(/^.*browser/i);
  expect(reply).toContain('# Pears');
});

test('a client with no tab reads the one that the person has brought to the front', async () => {
  await agent.call('nav_goto', { url: site.url('/a') });
  const first = await agent.page();
  await first.evaluate(() => (document.title = 'The first of two'));
  await agent.call('nav_tabs', { url: site.url('/a') });
  await first.bringToFront();
  expect(await other.snapshot()).toMatch(/^The first of two/);
});
