// @module-tag long
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { setUpAgent } from './agent.ts';

const text =
  (body, type = 'text/plain') =>
  (_, response) =>
    response.writeHead(200, { 'content-type': type }).end(body);
const { agent, other, site, sandbox, driver } = await setUpAgent({
  '/agent': (request, response) =>
    response.end(`${request.headers['user-agent']} ${request.headers['sec-ch-ua-mobile']}`),
  '/ping': text('pong'),
  '/worker/sw.js': text(
    'onactivate = () => clients.claim(); onfetch = (event) => event.respondWith(fetch(event.request))',
    'text/javascript',
  ),
  '/worker/': '<script>navigator.serviceWorker.register("sw.js")</script>',
  '/frame': '<p>Inside</p>',
});

const PHONE_PAGE = '<meta name="viewport" content="width=device-width">';
const emulate = (args = {}) => agent.call('browser_emulate', args);
const matches = (query) => `matchMedia('${query}').matches`;
const DARK = matches('(prefers-color-scheme: dark)');
const FETCHES = `fetch('/ping').then(() => true, () => false)`;
const ALL = `({ ...Object.fromEntries(['innerWidth', 'innerHeight', 'outerWidth', 'devicePixelRatio'].map((key) => [key, window[key]])),
  screen: [screen.width, screen.height, screen.orientation.type], agent: navigator.userAgent, platform: navigator.platform,
  hints: navigator.userAgentData.toJSON(), touch: navigator.maxTouchPoints, online: navigator.onLine,
  media: [${['(prefers-color-scheme: dark)', '(prefers-reduced-motion)', 'print', '(pointer: coarse)', '(hover)'].map(matches)}] })`;
const permission = (name) => `navigator.permissions.query({ name: '${name}' }).then(({ state }) => state)`;

test('media hold for one tab and its frames, across loads, and later replies say so', async () => {
  await agent.show('<iframe src="OTHER/frame"></iframe>');
  expect(await emulate({ colorScheme: 'dark', reducedMotion: true, media: 'print' })).toContain(
    'Tab emulates dark, reduced motion, print.',
  );
  expect(await agent.call('nav_reload')).toContain('(emulating: dark, reduced motion, print)');
  const all = `[${DARK}, ${matches('(prefers-reduced-motion)')}, ${matches('print')}]`;
  for (const frame of (await agent.page()).frames()) expect(await frame.evaluate(all)).toEqual([true, true, true]);
  expect(await other.show('Other')).not.toContain('emulating');
  expect(await other.evaluate(all)).toEqual([false, false, false]);

  await emulate({ media: 'screen' });
  expect(await agent.evaluate(all)).toEqual([true, true, false]);
  expect(await emulate()).toBe('Tab emulates dark, reduced motion.');
});

test(
  'a device has its screen, touch and user agent, and reset leaves no trace of anything',
  { tags: ['main'] },
  async () => {
    await agent.show(`${PHONE_PAGE}<button onclick="report('pressed')">Buy</button>`);
    const before = await agent.evaluate(ALL);
    await emulate({ device: 'pixel7', colorScheme: 'dark', network: 'fast-4g', cpu: 2 });
    await agent.call('nav_reload');
    expect(await agent.evaluate(ALL)).toMatchObject({
      ...{ innerWidth: 412, devicePixelRatio: 2.625, touch: 5, hints: { mobile: true, platform: 'Android' } },
      media: [true, false, false, true, false],
    });
    expect(await agent.evaluate(`fetch('/agent').then((answer) => answer.text())`)).toMatch(/Pixel 7.* \?1$/);
    await agent.click('Buy');
    await expect.poll(() => site.reports).toEqual(['pressed']);

    await emulate({ device: 'iPhone 15 landscape' });
    expect(await agent.evaluate('[navigator.platform, screen.orientation.type]')).toEqual([
      'iPhone',
      'landscape-primary',
    ]);
    expect(await emulate({ reset: true })).toContain('Tab emulates nothing. Reload');
    // A headless browser gets its mouse back with the next document.
    expect(await agent.evaluate(ALL)).toEqual({ ...before, media: expect.anything() });
    expect(await agent.call('nav_reload')).not.toContain('emulating');
    expect(await agent.evaluate(ALL)).toEqual(before);
  },
);

test('a page that is not made for phones is zoomed out, and can still be clicked and pictured', async () => {
  await emulate({ device: 'iPhone 15' });
  await agent.show(`<button style="margin: 1200px 0 0 800px" onclick="report('pressed')">Buy</button>`);
  await agent.click('Buy');
  await expect.poll(() => site.reports).toEqual(['pressed']);
  const { data, images } = await agent.result('extract_screenshot');
  expect(Math.abs(Buffer.from(images[0].data, 'base64').readUInt32BE(16) - data.width)).toBeLessThanOrEqual(1);
});

test("a screenshot has the device's pixels, and leaves the device on", async () => {
  await emulate({ device: 'iPhone 15' });
  await agent.show(`${PHONE_PAGE}<body style="margin: 0; height: 2000px">Tall`);
  const sizeOf = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];
  const { images } = await agent.result('extract_screenshot');
  expect(sizeOf(Buffer.from(images[0].data, 'base64'))).toEqual([393, 659]);
  await agent.call('extract_screenshot', { path: 'phone.png', fullPage: true });
  expect(sizeOf(readFileSync(join(sandbox.cwd, 'phone.png')))).toEqual([1179, 6000]);
  expect(await (await agent.page()).evaluate('[innerWidth, innerHeight, devicePixelRatio]')).toEqual([393, 659, 3]);
});

test("resize leaves the window and other tabs alone, and ends with reset or its client's leaving", async () => {
  await agent.show('Sized');
  const page = await agent.page();
  const before = await page.evaluate(ALL);
  await agent.call('browser_resize', { width: 390, height: 844 });
  expect(await page.evaluate('[innerWidth, innerHeight]')).toEqual([390, 844]);
  await other.show('Other');
  expect(await other.evaluate('innerWidth')).toBe(before.innerWidth);
  await emulate({ reset: true });
  expect(await page.evaluate(ALL)).toEqual(before);

  await agent.call('browser_resize', { width: 390, height: 844 });
  await emulate({ network: 'offline' });
  await other.call('browser_emulate', { colorScheme: 'dark', tab: page.url() });
  driver.client('agent').release();
  await expect.poll(() => page.evaluate(ALL)).toEqual({ ...before, media: before.media.with(0, true) });
});

test('offline reaches frames of other sites and service workers, but no other tab', async () => {
  await other.show('Other');
  await agent.show('<iframe src="OTHER/frame"></iframe>');
  await emulate({ network: 'offline' });
  for (const frame of (await agent.page()).frames()) expect(await frame.evaluate(FETCHES)).toBe(false);
  expect(await agent.evaluate('navigator.onLine')).toBe(false);
  expect(await other.evaluate(FETCHES)).toBe(true);
  expect((await agent.fails('nav_reload')).message).toContain('(emulating: offline)');

  await emulate({ network: 'online' });
  await agent.call('nav_goto', { url: site.url('/worker/') });
  await expect.poll(() => agent.evaluate('!!navigator.serviceWorker.controller')).toBe(true);
  expect(await emulate({ network: 'offline' })).toContain('service worker');
  expect(await agent.evaluate(FETCHES)).toBe(false);
  await emulate({ reset: true });
  expect(await agent.evaluate(FETCHES)).toBe(true);
});

test('a slow network holds each request for its latency', async () => {
  await agent.show('Slow');
  await emulate({ network: 'slow-4g' });
  const took = `const start = performance.now(); await ${FETCHES}; performance.now() - start`;
  expect(await agent.evaluate(took)).toBeGreaterThan(500);
});

test('on a slow network, an answer gets longer to come', async () => {
  site.routes['/late'] = (_, response) => void setTimeout(() => response.end('The late answer'), 6_000);
  await agent.show(
    `<button onclick="fetch('/late').then((got) => got.text()).then((text) => this.after(text))">Ask</button>`,
  );
  expect(await agent.click('Ask')).toContain('No whole answer yet');
  await agent.call('nav_reload');
  await emulate({ network: 'slow-3g' });
  expect(await agent.click('Ask')).toContain('The late answer');
});

test('on a slow CPU, a target gets longer to appear', async () => {
  const appear = (name) =>
    agent.evaluate(`setTimeout(() => document.body.innerHTML = '<button>${name}</button>', 4000)`);
  await agent.show('Empty');
  await appear('One');
  expect(await agent.fails('interact_click', { target: 'button "One"' })).toMatchObject({ code: 'not_found' });
  await agent.show('Empty');
  await emulate({ cpu: 10 });
  await appear('Two');
  expect(await agent.call('interact_click', { target: 'button "Two"' })).toContain('Clicked');
});

test('reset works while the tab waits for a page', async () => {
  site.routes['/never'] = () => {};
  await agent.show('Waiting');
  await emulate({ network: 'slow-3g', colorScheme: 'dark' });
  await agent.evaluate(`location.assign('/never')`);
  await expect.poll(() => site.requests).toContain('/never');
  await agent.outcome('browser_emulate', { reset: true });
  expect(await agent.show('Next')).not.toContain('emulating');
  expect(await agent.evaluate(DARK)).toBe(false);
});

test('a location comes with its permission, and permissions go back to asking', async () => {
  await agent.show('Here');
  const reply = await emulate({ location: '52.23, 21.01', permissions: ['notifications'], deny: ['camera'] });
  expect(reply).toContain(`Permissions hold for ${site.url('')} in every tab.`);
  const position = `new Promise((resolve, reject) => navigator.geolocation.getCurrentPosition(({ coords }) => resolve([coords.latitude, coords.longitude]), reject))`;
  expect(await agent.evaluate(position)).toEqual([52.23, 21.01]);
  const states = `Promise.all([${['geolocation', 'notifications', 'camera'].map(permission)}])`;
  expect(await agent.evaluate(states)).toEqual(['granted', 'granted', 'denied']);
  await emulate({ location: 'none' });
  expect(await agent.evaluate(states)).toEqual(['prompt', 'granted', 'denied']);
  await other.show('Other');
  await (await agent.page()).close();
  await expect.poll(() => other.evaluate(states)).toEqual(['prompt', 'prompt', 'prompt']);
});

test("it is back at the next call after another program's session has come and gone", async () => {
  await agent.show(PHONE_PAGE);
  await emulate({ device: 'Pixel 7', colorScheme: 'dark' });
  const page = await agent.page();
  const before = await agent.evaluate(ALL);
  await (await page.context().newCDPSession(page)).detach();
  expect(await agent.evaluate(ALL)).toEqual(before);
  await page.screenshot({ fullPage: true });
  expect(await agent.evaluate(ALL)).toEqual(before);
});

test('later calls do not disturb the page', async () => {
  await emulate({ device: 'iPhone 15 landscape', colorScheme: 'dark', network: 'fast-4g' });
  await agent.show(`${PHONE_PAGE}<button>Buy</button>`);
  await agent.evaluate(`window.heard = [];
    for (const type of ['resize', 'orientationchange', 'online', 'offline']) addEventListener(type, () => heard.push(type));
    matchMedia('(prefers-color-scheme: dark)').onchange = () => heard.push('scheme')`);
  await agent.click('Buy');
  expect(await agent.evaluate('heard')).toEqual([]);
});

test('bad arguments are refused, and change nothing', async () => {
  expect((await agent.fails('browser_emulate', { permissions: ['camera'] })).message).toContain('nav_goto first');
  await agent.show('Plain');
  const refusal = async (args) => (await agent.fails('browser_emulate', { colorScheme: 'dark', ...args })).message;
  expect(await refusal({ device: 'iPhone 99' })).toMatch(/No device is called "iPhone 99"\. Try .*iPhone 1/);
  expect(await refusal({ location: 'Warsaw' })).toContain('latitude');
  expect(await refusal({ cpu: 0 })).toContain('cpu');
  expect(await emulate()).toBe('Tab emulates nothing.');
});
