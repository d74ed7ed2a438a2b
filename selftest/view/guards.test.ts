// @module-tag long
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from '@szkrabok/runtime';
import { expect, onTestFinished, test } from 'vitest';
import { startDisplay } from '../runtime/processes.ts';
import { rows } from './pages.ts';
import { setUp, useViewers } from './viewer.ts';

const openView = useViewers();
const UPGRADE = {
  connection: 'upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': 'AAAAAAAAAAAAAAAAAAAAAA==',
};

async function statusOf(url: string, headers = {}) {
  const sent = request(url, { headers, agent: false }).end();
  const [{ statusCode }] = await Promise.race([once(sent, 'response'), once(sent, 'upgrade')]);
  sent.on('error', () => {}).socket.destroy();
  return statusCode;
}

test('serves nothing without the token, or to a foreign Host or Origin', async () => {
  const { startView } = await setUp();
  const { address } = await startView();
  const { origin, pathname, searchParams } = new URL(address);
  const page = await openView(address);
  const [, key] = /"key":"(\w+)"/.exec(await page.page.content());
  const socket = `${origin}${pathname}/socket?key=${key}`;
  expect([await statusOf(address), await statusOf(socket, { ...UPGRADE, origin })]).toEqual([200, 101]);
  const refused = [
    [origin],
    [`${origin}${pathname}`],
    [`${address}0`],
    [address, { host: 'rebound.example' }],
    [address, { origin: 'http://127.0.0.1:1' }],
    [address, { 'sec-fetch-dest': 'script' }],
    [`${origin}${pathname}/download?name=x`],
    [`${origin}${pathname}/socket`, UPGRADE],
    [`${origin}${pathname}/socket?key=${searchParams.get('token')}`, UPGRADE],
    [socket, { ...UPGRADE, origin: 'https://site.example' }],
    [socket, { ...UPGRADE, origin: 'null' }],
    [socket, { ...UPGRADE, host: 'rebound.example' }],
  ];
  for (const [url, headers] of refused) expect(await statusOf(url, headers), JSON.stringify([url, headers])).toBe(403);
  expect(await statusOf(`${origin}${pathname}/download?key=${key}&name=../state.json`)).toBe(404);
});

test('neither the agent nor a page can open the view, and their words stay text', async () => {
  const markup = '<img src=x onerror="document.title=1">';
  const { startAgent } = await setUp({}, { '/evil': `<title>${markup}</title><button>&lt;i&gt;Go</button>` });
  const agent = await startAgent();
  await agent.goto('/evil');
  await agent.call('interact_click', { target: 'button' });
  const { address } = (await agent.call('session_ask', { text: markup })).data;
  const viewer = await openView(address);
  await viewer.seesTab(markup);
  await viewer.sees('Clicked button "<i>Go"');
  expect(await viewer.page.locator('img, p i:not(.dot)').count()).toBe(0);

  expect((await agent.fails('nav_goto', { url: address })).message).toContain('for the person');
  const url = JSON.stringify(address);
  const fetched = `fetch(${url}).then((response) => response.text(), () => 'refused')`;
  expect((await agent.call('extract_evaluate', { code: fetched })).data.value).toBe('refused');
  for (const code of [`void open(${url})`, `location = ${url}`]) {
    let told = (await agent.call('extract_evaluate', { code })).text;
    await expect.poll(async () => (told += (await agent.call('nav_tabs')).text)).toMatch(/Blocked.*for the person/);
  }
  expect(await viewer.page.getByRole('status').first().innerText()).not.toContain('viewers');

  // A person may use another profile's window to look at this one, so that loads the view. No agent gets at that tab.
  const other = await startAgent({ SZKRABOK_PROFILE: 'other' });
  expect((await other.fails('nav_goto', { url: address })).message).toContain('for the person');
  await other.goto('/evil');
  await other.call('extract_evaluate', { code: `void setTimeout(() => (location = ${url}), 500)` });
  await viewer.sees('2 viewers');
  const attempts = {
    extract_html: {},
    extract_screenshot: {},
    extract_evaluate: { code: '1' },
    interact_click: { target: '.question .primary' },
    interact_press: { key: 'Enter' },
  };
  for (const [name, args] of Object.entries(attempts))
    expect((await other.fails(name, args)).message, name).toContain('for the person');
  expect((await agent.call('session_ask', { text: markup, timeout: 0 })).data.status).toBe('waiting');
});

test('in a window, only the person can answer, and what they type there is masked', async () => {
  const display = await startDisplay();
  onTestFinished(() => void display.stop());
  const env = { DISPLAY: display.DISPLAY, SZKRABOK_HEADLESS: 'false', WAYLAND_DISPLAY: undefined };
  const { startAgent } = await setUp(env, { '/pin': rows('<input autocomplete="one-time-code" aria-label="Code">') });
  const agent = await startAgent();
  await agent.goto('/pin');
  const ask = (timeout: number) => agent.call('session_ask', { text: 'Enter the code', timeout });
  expect((await ask(0)).text).toContain("in the browser's window");

  const { browser, context } = await connect((await agent.call('session_endpoint')).text.match(/(ws|http):\/\/\S+/)[0]);
  onTestFinished(() => browser.close());
  const page = context.pages().find((each) => each.url().endsWith('/pin'));
  await expect.poll(() => page.frames()).toHaveLength(2);
  const done = page.frames()[1].getByRole('button', { name: 'Done' });
  const { x, y } = await done.boundingBox();

  expect((await agent.call('extract_snapshot')).text).not.toContain('Done');
  await agent.call('interact_click', { target: 'html', x: x + 5, y: y + 5 }).catch(() => {});
  for (const key of ['Tab', 'Shift+Tab', 'Shift+Tab', 'Enter']) await agent.call('interact_press', { key });
  await done.evaluate((button) => button.click());
  expect((await ask(1)).data.status).toBe('waiting');

  await page.getByLabel('Code').pressSequentially('771204');
  await page.mouse.click(x + 5, y + 5);
  const answer = await ask(20);
  expect(answer.data.status).toBe('done');
  expect(JSON.stringify(answer)).not.toContain('771204');
  await expect.poll(() => page.frames()).toHaveLength(1);
});
