// @module-tag long
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { setUpAgent } from './agent.ts';
import { play } from './player.ts';

/** A button that cannot be seen, with its middle at 200, 100. It turns the page from green to blue. */
const BUTTON = `<meta name="viewport" content="width=device-width"><body style="margin: 0; background: #0f0">
  <button aria-label="Paint" onclick="document.body.style.background = '#00f'"
    style="all: unset; position: absolute; left: 150px; top: 80px; width: 100px; height: 40px"></button>`;
const { agent, other, sandbox, driver } = await setUpAgent({ '/button': BUTTON });

const video = (action, path?) => agent.result('browser_video', { action, path });
async function watch(file, points) {
  await other.show('Player');
  return play(await other.page(), join(sandbox.cwd, file), points);
}

test(
  'it plays, with a ring at the click before its effect, across pages, and the page sees nothing',
  { tags: ['main'] },
  async () => {
    await agent.show(BUTTON);
    const traces = '[Object.keys(window), document.documentElement.outerHTML]';
    const before = await agent.evaluate(traces);
    await video('start', 'demo.webm');
    expect(await agent.evaluate(traces)).toEqual(before);
    expect((await agent.result('nav_tabs')).data.tabs).toHaveLength(1);
    await agent.click('Paint');
    await agent.show('<body style="background: #ff0">Next');
    expect(readdirSync(sandbox.cwd)).toEqual(['szkrabok.config.toml']);
    const { data } = await video('stop');
    expect(data).toMatchObject({ width: 1280, height: 720, clicks: 1 });

    const played = await watch('demo.webm', [
      [0.9, 0.9],
      [214 / 1280, 100 / 720],
    ]);
    expect(played).toMatchObject({ width: 1280, height: 720, duration: expect.closeTo(data.seconds, 1) });
    expect(played.colours[0].join()).toMatch(/^g,b,(rgb,)?rg$/);
    expect(played.colours[1].join()).toMatch(/^g,(.*,)?r,(.*,)?b,/);
  },
);

test('a click in a frame of another site is shown where it lands, on an emulated phone too', async () => {
  await agent.call('browser_emulate', { device: 'Pixel 7' });
  await agent.show(`<meta name="viewport" content="width=device-width"><body style="margin: 0">
    <iframe src="OTHER/button" style="position: absolute; left: 20px; top: 300px; border: 20px solid"></iframe>`);
  await video('start');
  await agent.click('Paint');
  const { data } = await video('stop', 'phone.webm');
  expect(
    await (await agent.page()).evaluate('[innerWidth, navigator.maxTouchPoints, /Pixel/.test(navigator.userAgent)]'),
  ).toEqual([412, 5, true]);
  expect(data.width / data.height).toBeCloseTo(412 / 839, 1);
  const radius = (14 * 412) / data.width;
  const { colours } = await watch('phone.webm', [
    [(240 + radius) / 412, 420 / 839],
    [240 / 412, (420 + radius) / 839],
  ]);
  for (const each of colours) expect(each.join()).toMatch(/^g,(.*,)?r,(.*,)?b$/);
});

test('a tab behind another is recorded too', async () => {
  await agent.show(BUTTON);
  await other.show('In front');
  await video('start', 'behind.webm');
  await agent.click('Paint');
  await video('stop');
  expect((await watch('behind.webm', [[0.9, 0.9]])).colours).toEqual([['g', 'b']]);
});

test('a bad path, a closed tab and a client that leaves lose no video', async () => {
  await agent.show(BUTTON);
  await video('start');
  writeFileSync(join(sandbox.cwd, 'taken.webm'), 'mine');
  expect((await agent.fails('browser_video', { action: 'stop', path: 'taken.webm' })).code).toBe('exists');
  await (await agent.page()).close();
  expect((await video('stop', 'closed.webm')).text).toContain('its tab closed');

  await agent.show(BUTTON);
  await video('start', 'left.webm');
  driver.client('agent').release();
  await expect.poll(() => existsSync(join(sandbox.cwd, 'left.webm'))).toBe(true);
  for (const file of ['closed.webm', 'left.webm']) expect((await watch(file, [[0.9, 0.9]])).colours).toEqual([['g']]);
});

test('mistakes are refused', async () => {
  await agent.show(BUTTON);
  const refusal = async (args, who = agent) => (await who.fails('browser_video', args)).message;
  expect(await refusal({ action: 'stop' })).toContain('Start one first');
  expect(await refusal({ action: 'start', path: 'a.mp4' })).toContain('.webm');
  await video('start');
  expect(await refusal({ action: 'start' })).toContain('already');
  expect(await refusal({ action: 'start', tab: (await agent.page()).url() }, other)).toContain('Another client');
  await video('stop');
});
