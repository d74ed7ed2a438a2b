// @module-tag long
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { sitDown } from '../annotate/studio.ts';
import { PASSWORD } from './pages.ts';
import { setUp, useViewers } from './viewer.ts';

const openView = useViewers();

test(
  'takes keys, any script, an input method, paste and the wheel, and has an address bar and tabs',
  { tags: ['main'] },
  async () => {
    const { site, startView, reported } = await setUp();
    const viewer = await openView((await startView()).address, { permissions: ['clipboard-read', 'clipboard-write'] });
    const { page } = viewer;
    await viewer.sees('This tab is blank');
    await viewer.go(site.url('/note'));
    await viewer.seesTab('Note');
    await viewer.clickRow(0);
    await page.keyboard.type('Zażółć x');
    await page.keyboard.press('Backspace');
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Input.imeSetComposition', { text: 'ni', selectionStart: 2, selectionEnd: 2 });
    await reported('text Zażółć ni');
    await cdp.send('Input.insertText', { text: '你好' });
    await reported('text Zażółć 你好');
    await page.evaluate(() => navigator.clipboard.writeText(' pasted'));
    await page.keyboard.press('ControlOrMeta+v');
    await viewer.clickRow(1);
    await reported('sent Zażółć 你好 pasted');

    await viewer.clickRow(0);
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.press('ControlOrMeta+c');
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('Zażółć 你好 pasted');
    await page.keyboard.press('F6');
    await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toBe('Take over');

    await viewer.clickRow(3);
    await expect.poll(() => page.getByLabel('Address').inputValue()).toBe(site.url('/account'));
    await viewer.button('Back').click();
    await viewer.seesTab('Note');
    await viewer.picture.hover();
    await page.mouse.wheel(0, 400);
    await reported('scrolled 400');
    await viewer.button('Reload').click();
    await expect.poll(() => site.requests.filter((path) => path === '/note').length).toBeGreaterThan(1);

    await viewer.button('Open a tab').click();
    await viewer.seesTab('New tab');
    await viewer.go('file:///etc/passwd');
    await viewer.sees('http: and https: addresses only');
    await viewer.button('Close Note').click();
    await expect.poll(() => page.locator('.tab').count()).toBe(1);
  },
);

test.for([
  { name: 'a large window', viewport: { width: 2400, height: 1300 } },
  { name: 'a phone', viewport: { width: 375, height: 700 }, hasTouch: true, deviceScaleFactor: 2 },
  { name: 'a window, of a profile that is a phone', viewport: { width: 1000, height: 600 }, preset: 'phone' },
])('a click lands where it is aimed in $name', async ({ name: _, preset, ...options }) => {
  const { site, startAgent, startView } = await setUp();
  const agent = await startAgent();
  await agent.call('session_open', { url: site.url('/spots'), preset });
  const viewer = await openView((await startView()).address, options);
  await expect.poll(async () => (await viewer.colour())[0]).toBeGreaterThan(190);
  if (options.hasTouch) await viewer.button('Show the whole page').click();
  const box = await viewer.picture.boundingBox();
  expect(await viewer.page.evaluate(() => document.documentElement.scrollWidth)).toBe(options.viewport.width);
  const [x, y] = [box.x + 0.9 * box.width, box.y + 0.7 * box.height];
  await (options.hasTouch ? viewer.page.touchscreen.tap(x, y) : viewer.page.mouse.click(x, y));
  await expect.poll(() => site.reports.map(JSON.parse)).toEqual([[expect.closeTo(0.9, 1.7), expect.closeTo(0.7, 1.7)]]);
});

test('stands in for lists, calendars, dialogs, permissions, file choosers, popups, downloads and sign-in', async () => {
  const { site, startView, reported } = await setUp();
  const viewer = await openView((await startView()).address);
  const { page } = viewer;
  await viewer.sees('This tab is blank');
  await viewer.go(site.url('/controls'));
  await viewer.seesTab('Controls');

  await viewer.clickRow(0);
  await page.getByRole('option', { name: 'Large' }).click();
  await reported('size Large');

  await viewer.clickRow(7, 138);
  await page.getByLabel('Value').fill('2031-05-17');
  await viewer.button('Set').click();
  await reported('day 2031-05-17');

  await viewer.clickRow(1);
  await viewer.sees('Your name?');
  expect(await page.getByRole('textbox', { name: 'Answer' }).inputValue()).toBe('Ann');
  await page.getByRole('textbox', { name: 'Answer' }).fill('Bo');
  await page.keyboard.press('Enter');
  await reported('name Bo');
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await viewer.clickRow(2);
  await viewer.button('Allow').click();
  await reported('permission granted');
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await viewer.clickRow(3);
  await page
    .getByLabel('File', { exact: true })
    .setInputFiles({ name: 'żółw.txt', mimeType: 'text/plain', buffer: Buffer.from('hi') });
  await reported('żółw.txt holds hi');

  await viewer.clickRow(4);
  await viewer.seesTab('Popup');
  await viewer.clickRow(0);
  await reported('signed in');
  await viewer.seesTab('Controls');

  await viewer.clickRow(5);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'faktura' }).click(),
  ]);
  expect([download.suggestedFilename(), readFileSync(await download.path(), 'utf8')]).toEqual([
    'faktura-ż.txt',
    '12 PLN',
  ]);

  await viewer.clickRow(6);
  await page.getByLabel('User name').fill('ann');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await viewer.seesTab('Inside');
});

test('a person annotates a headless profile through the view', async () => {
  const { site, startAgent } = await setUp();
  const agent = await startAgent();
  const { view } = (await agent.call('annotate', { action: 'start', url: site.url('/note') })).data;
  const viewer = await openView(view);
  await viewer.seesTab('Note');
  const seat = await sitDown((await agent.call('session_endpoint')).text.match(/(ws|http):\/\/\S+/)[0]);
  onTestFinished(seat.leave);
  await viewer.clickRow(1);
  await (await seat.at(site.url('/note'))).sees('composer', 'button#send');
  await viewer.page.keyboard.type('Make it żółty');
  await viewer.page.keyboard.press('Control+Enter');
  expect((await agent.call('annotate', { action: 'wait' })).text).toMatch(/Make it żółty\n- button "Send"/);
  expect(site.reports).toEqual([]);

  const person = await seat.at(site.url('/note'));
  await person.sees('chat', 'Make it żółty');
  const detail = (await person.panel('chat')).getByLabel('Detail');
  const { x, y } = await detail.boundingBox();
  const last = await detail.locator('option').last().textContent();
  expect(await detail.inputValue()).not.toBe(last);
  await viewer.clickAt(x + 10, y + 10);
  await viewer.page.getByRole('option', { name: last }).click();
  await expect.poll(() => detail.inputValue()).toBe(last);
  await person.sees('chat', 'Make it żółty');
});
