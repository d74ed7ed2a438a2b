// @module-tag long
import { expect, test } from 'vitest';
import { PHONE, setUp, useViewers } from './viewer.ts';

const openView = useViewers();
const WIDE = `<title>Wide</title><body style="margin:0;height:3000px">
<h1 style="position:absolute;left:600px;top:0;width:200px">Country</h1>
<select style="position:absolute;left:600px;top:100px;width:200px;height:40px" onchange="report(value)">
${Array.from({ length: 200 }, (_, index) => `<option>Country ${index}`).join('')}</select>
<script>addEventListener('scrollend', () => report('scrolled'))</script>`;

test('on a phone the page has its own size, a drag moves about it, and a long list leaves Cancel in sight', async () => {
  const { viewAt, reported } = await setUp({}, { '/wide': WIDE });
  const viewer = await viewAt(openView, '/wide', 'Wide', PHONE);
  const { page, picture } = viewer;
  const width = Number(await picture.evaluate(({ style }) => style.getPropertyValue('--width')));
  expect((await picture.boundingBox()).width).toBe(width);
  // It starts at the heading, and not at the empty margin.
  const middle = await page.locator('.pane').evaluate((pane) => pane.getBoundingClientRect().x + pane.clientWidth / 2);
  await expect.poll(async () => (await picture.boundingBox()).x + 700).toBeCloseTo(middle, -1);

  const { x, y } = await picture.boundingBox();
  await page.touchscreen.tap(x + 700, y + 120);
  await page.getByRole('dialog').waitFor();
  for (const height of [844, 260, 844]) {
    await page.setViewportSize({ width: 390, height });
    const cancel = await viewer.button('Cancel').boundingBox();
    const hit = await page.evaluate(
      ({ x, y, height }) => document.elementFromPoint(x + 20, y + height - 2)?.textContent,
      cancel,
    );
    expect(hit).toBe('Cancel');
  }
  await page.getByRole('option', { name: 'Country 150' }).click();
  await reported('Country 150');

  const cdp = await page.context().newCDPSession(page);
  async function drag(...points: [number, number][]) {
    for (const [index, [x, y]] of points.entries())
      await cdp.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints: [{ x, y }] });
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await drag([100, 500], [150, 500], [200, 500]);
  await expect.poll(async () => (await picture.boundingBox()).x).toBeCloseTo(x + 100, -1);
  for (let times = 0; times < 3; times++) await drag([100, 650], [100, 500], [100, 300]);
  await reported('scrolled');
});
