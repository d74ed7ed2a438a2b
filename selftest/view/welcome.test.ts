// @module-tag long
import { expect, onTestFinished, test } from 'vitest';
import { sitDown, szkrabok } from '../annotate/studio.ts';
import { createStage, startDisplay } from '../runtime/processes.ts';

test('a new window names its profile to the person, and is blank to an agent', async () => {
  const display = await startDisplay();
  onTestFinished(() => void display.stop());
  const stage = createStage({ DISPLAY: display.DISPLAY, SZKRABOK_HEADLESS: 'false', WAYLAND_DISPLAY: undefined });
  const endpoint = (await szkrabok(stage, 'launch', 'shop')).stdout.trim();
  onTestFinished(async () => void (await szkrabok(stage, 'close', 'shop')));
  const seat = await sitDown(endpoint);
  onTestFinished(seat.leave);
  const person = await seat.at('about:blank');
  await expect.poll(() => person.drawnTexts()).toContain('This is the profile “shop”');
  expect(await szkrabok(stage, 'snapshot')).toMatchObject({ code: 0, stdout: expect.not.stringContaining('profile') });
  await person.page.evaluate(() => document.body.append('Mine'));
  await expect.poll(() => person.drawnTexts()).not.toContain('This is the profile');
});
