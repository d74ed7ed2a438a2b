// These specs run unchanged in a live browser and in one that they launch. Each attaches what it read from the
// browser, so that the two runs can be compared.
import { expect, test } from 'szkrabok/test';

const record = (facts: object) => test.info().attach('facts', { body: JSON.stringify(facts) });

test.beforeEach(async ({ context }) => {
  await context.route('/', (route) => route.fulfill({ contentType: 'text/html', body: '<h1>Parity</h1>' }));
});

test('presents an ordinary browser', async ({ page }) => {
  const response = await page.goto('/');
  const facts = await page.evaluate(() => ({ userAgent: navigator.userAgent, webdriver: navigator.webdriver }));

  expect(facts.webdriver).toBe(false);
  expect(facts.userAgent).not.toContain('Headless');
  expect(await response?.request().headerValue('user-agent')).toBe(facts.userAgent);
  await record(facts);
});

test('keeps a session cookie', async ({ page }) => {
  await page.goto('/');
  await page.evaluate(() => (document.cookie ||= `visitor=${crypto.randomUUID()}`));
  await page.reload();
  const cookie = await page.evaluate(() => document.cookie);

  expect(cookie).toMatch(/^visitor=/);
  await record({ cookie });
});

test('runs in a profile', async ({ page, browser }) => {
  await page.goto('chrome://version');
  const profilePath = page.locator('#profile_path');
  await expect(profilePath).toContainText('profiles');
  const commandLine = await page.locator('#command_line').innerText();
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');

  await record({
    profileFolder: await profilePath.innerText(),
    headless: commandLine.includes('--headless'),
    pid: processInfo.find(({ type }) => type === 'browser')?.id,
  });
});
