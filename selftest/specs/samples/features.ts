// Copied into a project and run there by Playwright Test, in a browser that is logged in as ada.
import { readFileSync } from 'node:fs';
import { expect, test } from 'szkrabok/test';

test('page and page.request are logged in, under baseURL', async ({ page, context }) => {
  await page.goto('/whoami');
  await expect(page).toHaveURL('/whoami');
  await expect(page.locator('body')).toHaveText('user=ada');
  expect(await (await page.request.get('/whoami')).text()).toBe('user=ada');
  expect(await context.cookies()).toMatchObject([{ name: 'user', value: 'ada' }]);
});

test("the identity is the profile's", async ({ page }) => {
  await page.goto('/headers');
  expect(JSON.parse(await page.innerText('body'))['user-agent']).toBe(process.env.TEST_USER_AGENT);
  expect(await page.evaluate(() => navigator.webdriver)).toBe(false);
  expect(page.viewportSize()).toBeNull();
});

test('context holds only what the test opened, and its routes and scripts reach popups', async ({ page, context }) => {
  await context.addInitScript('window.planted = true');
  await context.route('/whoami', (route) => route.fulfill({ body: 'routed' }));
  await page.goto('/app');
  await expect(page.getByTestId('title')).toHaveText('App');
  const [popup] = await Promise.all([page.waitForEvent('popup'), page.click('text=Popup')]);
  await expect(popup.locator('body')).toHaveText('routed');
  expect(await popup.evaluate('window.planted')).toBe(true);
  expect(context.pages()).toEqual([page, popup]);
});

test('routes end with their test, and a modified click opens a tab in context', async ({ page, context }) => {
  await page.goto('/app');
  const [tab] = await Promise.all([
    context.waitForEvent('page'),
    page.click('text=Plain', { modifiers: ['ControlOrMeta'] }),
  ]);
  await expect(tab.locator('body')).toHaveText('user=ada');
});

test('downloads, uploads and dialogs', async ({ page }) => {
  await page.goto('/app');
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('text=Save')]);
  const saved = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(saved);
  expect(readFileSync(saved, 'utf8')).toBe('A');
  await page.setInputFiles('input', saved);
  expect(await page.evaluate('document.querySelector("input").files[0].text()')).toBe('A');
  expect(await page.evaluate('confirm("Unheard?")')).toBe(false);
  page.once('dialog', (dialog) => dialog.accept('yes'));
  expect(await page.evaluate('prompt("Heard?")')).toBe('yes');
});

test('closing the context closes only its own tabs', async ({ page, context, browser }) => {
  await context.close();
  expect([page.isClosed(), browser.isConnected()]).toEqual([true, true]);
});

test("a new context starts logged out, and its cookies never replace the profile's", async ({ browser, page }) => {
  const other = await browser.newPage();
  await other.goto('/whoami');
  await expect(other.locator('body')).toHaveText('nobody');
  await other.context().clearCookies();
  await other.close();
  await page.goto('/whoami');
  await expect(page.locator('body')).toHaveText('user=ada');
});

test.describe(() => {
  test.use({ storageState: { cookies: [], origins: [] } });

  test('storageState takes the place of the profile', async ({ page }) => {
    await page.goto('/whoami');
    await expect(page.locator('body')).toHaveText('nobody');
  });
});

test.describe(() => {
  test.use({
    viewport: { width: 500, height: 400 },
    colorScheme: 'dark',
    extraHTTPHeaders: { 'x-run': '7' },
    permissions: ['geolocation'],
    geolocation: { latitude: 52, longitude: 21 },
  });

  test('options apply', async ({ page }) => {
    await page.goto('/headers');
    expect(JSON.parse(await page.innerText('body'))).toMatchObject({ 'x-run': '7', cookie: 'user=ada' });
    const seen = await page.evaluate(async () => [
      innerWidth,
      matchMedia('(prefers-color-scheme: dark)').matches,
      await new Promise((resolve) =>
        navigator.geolocation.getCurrentPosition(({ coords }) => resolve(coords.latitude)),
      ),
    ]);
    expect(seen).toEqual([500, true, 52]);
  });
});

test.describe(() => {
  test.use({ deviceScaleFactor: 2 });

  test('a scale factor brings the viewport that it needs', async ({ page }) => {
    expect(await page.evaluate('[innerWidth, devicePixelRatio]')).toEqual([1280, 2]);
  });
});
