// @module-tag long
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { play } from '../driver/player.ts';
import { CODE, rows } from './pages.ts';
import { setUp, useViewers } from './viewer.ts';

const openView = useViewers();

const PAGES = {
  // The whole page is red for as long as the code can be read.
  '/second-step': `<title>Second step</title><form action="/done">${rows(
    `<input autocomplete="one-time-code" aria-label="Code" oninput="document.body.style.background = '#f00'">`,
  )}</form><body style="background: #0f0">`,
  '/done': '<title>Done</title><body style="background: #00f">',
  '/paint': `<title>Paint</title><meta name="viewport" content="width=device-width">
    <body style="margin: 0; height: 100vh; background: #0f0" onclick="style.background = '#00f'; report([event.x, event.y].map((n) => Math.round(n / 10)))">
    <script>setInterval(() => report([innerWidth, navigator.maxTouchPoints, /Pixel/.test(navigator.userAgent), matchMedia('(prefers-color-scheme: dark)').matches]), 100)</script>`,
};

/** Records a person who types a code and sends it. `colours` plays the video, once it has been stopped. */
async function recordCode(pages) {
  const { stage, site, startAgent, startView } = await setUp({}, pages);
  const agent = await startAgent();
  await agent.goto('/second-step');
  const viewer = await openView((await startView()).address);
  await viewer.seesTab('Second step');
  await agent.call('browser_video', { action: 'start', path: 'login.webm' });
  await viewer.clickRow(0);
  await viewer.page.keyboard.type(CODE, { delay: 150 });
  await expect.poll(async () => (await viewer.colour())[0]).toBeGreaterThan(200);
  await viewer.page.keyboard.press('Enter');
  const colours = async () =>
    (await play(await viewer.page.context().newPage(), join(stage.cwd, 'login.webm'), [[0.9, 0.9]])).colours;
  return { site, agent, viewer, colours };
}

test('a video leaves out the time in which a typed code shows, and goes on after it', async () => {
  const { agent, viewer, colours } = await recordCode(PAGES);
  await expect.poll(async () => (await viewer.colour())[2]).toBeGreaterThan(200);
  expect((await agent.call('browser_video', { action: 'stop' })).text).toContain('It leaves out the time');
  expect(await colours()).toEqual([['g', 'b']]);
});

test('a video that is stopped before the page after a code has drawn ends with that page', async () => {
  const { site, agent, colours } = await recordCode({
    ...PAGES,
    '/done': '<title>Done</title><link rel="stylesheet" href="/late.css"><body>',
    '/late.css': (_, response) =>
      setTimeout(() => response.writeHead(200, { 'content-type': 'text/css' }).end('body{background:#00f}'), 1000),
  });
  await expect.poll(() => site.requests).toContain('/late.css');
  await agent.call('browser_video', { action: 'stop' });
  expect(await colours()).toEqual([['g', 'b']]);
});

test('a view and a video share a tab that emulates a phone, and the phone outlasts both', async () => {
  const { stage, site, startAgent, startView, reported } = await setUp({}, PAGES);
  const agent = await startAgent();
  await agent.call('browser_emulate', { device: 'Pixel 7', colorScheme: 'dark' });
  await agent.goto('/paint');
  /** By the page's own word, since any call would set the phone again. */
  async function isStillPhone() {
    site.reports.length = 0;
    await expect.poll(() => site.reports.slice(-5)).toEqual(Array(5).fill('412,5,true,true'));
  }
  await agent.call('browser_video', { action: 'start', path: 'phone.webm' });
  const view = await startView();
  const viewer = await openView(view.address);
  await viewer.seesTab('Paint');
  await isStillPhone();
  await viewer.clickAt(200, 400);
  await reported('20,40');
  await expect.poll(async () => (await viewer.colour())[2]).toBeGreaterThan(200);

  const { data } = await agent.call('browser_video', { action: 'stop' });
  expect(data.clicks).toBe(1);
  await agent.call('extract_evaluate', { code: `document.body.style.background = '#f00'` });
  await expect.poll(async () => (await viewer.colour())[0]).toBeGreaterThan(200);
  const player = await viewer.page.context().newPage();
  await viewer.page.close();
  await view.stop();
  await isStillPhone();

  const { colours } = await play(player, join(stage.cwd, 'phone.webm'), [
    [0.9, 0.9],
    [200 / 412 + 14 / data.width, 400 / 839],
  ]);
  expect(colours[0]).toEqual(['g', 'b']);
  expect(colours[1]).toContain('r');
});
