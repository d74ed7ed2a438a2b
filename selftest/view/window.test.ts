// @module-tag long
import { execFileSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { sitDown } from '../annotate/studio.ts';
import { startDisplay } from '../runtime/processes.ts';
import { PASSWORD } from './pages.ts';
import { setUp } from './viewer.ts';

/** An agent whose browser has a window, and a person who uses that with the system's mouse and keys. */
async function setUpWindow() {
  const { DISPLAY, stop } = await startDisplay();
  onTestFinished(() => void stop());
  const { site, startAgent } = await setUp({ DISPLAY, SZKRABOK_HEADLESS: 'false', WAYLAND_DISPLAY: undefined });
  const agent = await startAgent();
  await agent.goto('/login');
  const seat = await sitDown((await agent.call('session_endpoint')).data.cdpEndpoint);
  onTestFinished(seat.leave);
  const { page } = await seat.at(site.url('/login'));
  const xdotool = (...args: unknown[]) =>
    execFileSync('xdotool', args.map(String), { env: { ...process.env, DISPLAY } });
  async function click(locator) {
    const box = await locator.boundingBox();
    const [left, top] = await page.evaluate(() => {
      const edge = (outerWidth - innerWidth) / 2;
      return [screenX + edge, screenY + outerHeight - innerHeight - edge];
    });
    const [x, y] = [left + box.x + box.width / 2, top + box.y + box.height / 2].map(Math.round);
    xdotool('mousemove', x - 2, y, 'mousemove', x, y, 'click', 1);
  }
  async function card(text: string) {
    await expect.poll(() => page.frames()[1]?.getByText(text).isVisible()).toBe(true);
    return page.frames()[1];
  }
  async function fill(field, text: string) {
    await click(field);
    await expect.poll(() => field.evaluate((element) => element.matches(':focus'))).toBe(true);
    xdotool('type', text);
    await expect.poll(() => field.inputValue()).toBe(text);
  }
  return { agent, page, xdotool, click, card, fill };
}

test('the question stays in the window through a login, and takes Enter and Decline', async () => {
  const { agent, page, xdotool, click, card, fill } = await setUpWindow();
  const asked = agent.call('session_ask', { text: 'Please log in' });
  await card('Please log in');
  await fill(page.getByLabel('Password'), PASSWORD);
  xdotool('key', 'Return');
  await page.getByLabel('Code').waitFor();
  await fill((await card('Please log in')).getByLabel('Your message'), 'No code came');
  xdotool('key', 'Return');
  const answer = await asked;
  expect(answer.data).toMatchObject({ status: 'done', words: 'No code came' });
  expect(answer.text).toContain('button "Verify"');
  expect(JSON.stringify([answer, await agent.call('extract_network')])).not.toContain('horse');

  const again = agent.call('session_ask', { text: 'Try once more?' });
  await click((await card('Try once more?')).getByRole('button', { name: 'Decline' }));
  expect((await again).data.status).toBe('declined');
  await expect.poll(() => page.frames()).toHaveLength(1);
});

test('closing the window ends the wait', async () => {
  const { agent, page, xdotool, card, fill } = await setUpWindow();
  const asked = agent.fails('session_ask', { text: 'Please log in' });
  await card('Please log in');
  await fill(page.getByLabel('User'), 'ann');
  xdotool('key', 'ctrl+shift+w');
  expect(await asked).toMatchObject({
    code: 'tab_closed',
    message: expect.stringContaining('before the person answered'),
  });
});
