// Copied into a project and run there by Playwright Test, in a browser that is logged in as ada.
import { pathToFileURL } from 'node:url';
import { expect, test } from 'szkrabok/test';

const whoami = (page) => page.evaluate(() => fetch('/whoami').then((response) => response.text()));
/** Called through this, the clearing is not known before the test starts. */
const logOut = (context, filter?) => context.clearCookies(filter);
/** Has the person's own tab say what it sees now. */
const askPerson = async (request, what) => (await request.get(`/ask-person?${what}`)).text();

test.describe(() => {
  test.beforeEach(({ page }) => page.context().clearCookies());

  test('starts logged out, and logs in as someone else, while the person stays in', async ({
    page,
    context,
    request,
  }) => {
    await page.goto('/app');
    expect([await whoami(page), await context.cookies()]).toEqual(['nobody', []]);
    expect(await page.evaluate(() => localStorage.theme)).toBe('dark');
    await page.evaluate(() => localStorage.removeItem('theme'));
    await page.goto('/login?bob');
    expect([await whoami(page), await (await page.request.get('/whoami')).text()]).toEqual(['user=bob', 'user=bob']);
    expect(await askPerson(request, 'whoami')).toBe('user=ada; consent=yes');
  });
});

test('the next test is logged in again', async ({ page }) => {
  await page.goto('/app');
  expect(await whoami(page)).toBe('user=ada; consent=yes');
});

test('clearing halfway keeps the page, its fields, scripts, routes, size and popups', async ({ page, context }) => {
  await page.addInitScript('window.planted = true');
  await page.exposeFunction('double', (number) => number * 2);
  await page.route('/mocked', (route) => route.fulfill({ body: 'routed' }));
  await page.setViewportSize({ width: 600, height: 400 });
  await page.goto('/account?once');
  await page.getByLabel('Note').fill('unsent');
  await page.getByLabel('Urgent').check();
  await page.evaluate(() => (sessionStorage.step = '2'));
  const [popup] = await Promise.all([page.waitForEvent('popup'), page.click('text=Popup')]);
  await popup.waitForLoadState();

  await logOut(context);

  await expect(page.getByRole('heading')).toHaveText('user=ada; consent=yes');
  await expect(page.getByLabel('Note')).toHaveValue('unsent');
  await expect(page.getByLabel('Urgent')).toBeChecked();
  await expect(page.frameLocator('iframe').getByRole('heading')).toHaveText('App');
  const seen = await page.evaluate(async () => [
    [window.planted, await window.double(2), sessionStorage.step, innerWidth, document.cookie],
    await (await fetch('/mocked')).text(),
  ]);
  expect(seen).toEqual([[true, 4, '2', 600, ''], 'routed']);
  expect([await whoami(page), await whoami(popup)]).toEqual(['nobody', 'nobody']);
  await page.goto('/account');
  await expect(page.getByRole('heading')).toHaveText('nobody');
  expect(context.pages()).toEqual([page, popup]);
  await popup.close();
  expect(context.pages()).toEqual([page]);
});

test('clearing one cookie leaves the test the others', async ({ page, context }) => {
  await page.setContent('<h1>Drawn</h1>');
  await logOut(context, { name: 'user' });
  await expect(page.getByRole('heading')).toHaveText('Drawn');
  await page.goto(process.env.TEST_DETOUR);
  expect([await whoami(page), await page.evaluate(() => localStorage.theme)]).toEqual(['consent=yes', 'dark']);
});

test('a test that clears by itself keeps its pages just as they are', async ({ page, context }) => {
  await page.goto('/app');
  await page.evaluate(() => (window.kept = localStorage.theme));
  await context.clearCookies();
  expect([await page.evaluate(() => window.kept), await whoami(page)]).toEqual(['dark', 'nobody']);
});

test('clearing through DevTools is kept from the profile too', async ({ page, context }) => {
  await page.goto('/app');
  const cdp = await context.newCDPSession(page);
  await cdp.send('Network.deleteCookies', { name: 'consent', url: page.url() });
  expect(await whoami(page)).toBe('user=ada');
  await cdp.send('Network.clearBrowserCookies');
  expect(await whoami(page)).toBe('nobody');
});

test('setStorageState and localStorage.clear take effect for the test alone', async ({ page, context }) => {
  test.skip(!page.localStorage, 'This Playwright has neither.');
  await page.goto('/app');
  const storage = page.localStorage;
  await storage.clear();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await context['setStorageState']({ cookies: [], origins: [] });
  expect(await whoami(page)).toBe('nobody');
});

test("the browser's default context refuses to be cleared", async ({ browser }) => {
  await expect(logOut(browser.contexts()[0])).rejects.toThrow("the profile's own logins");
});

test.describe(() => {
  test.use({ permissions: ['camera'] });

  test('a permission holds on the sites that the test visits, and on no other', async ({ page, context, request }) => {
    const camera = () => page.evaluate(async () => (await navigator.permissions.query({ name: 'camera' })).state);
    await page.goto('/app');
    expect([await camera(), await askPerson(request, 'camera')]).toEqual(['granted', 'prompt']);
    await page.goto('/redirect');
    await expect.poll(camera).toBe('granted');
    await page.goto(pathToFileURL(test.info().file).href);
    expect(await camera()).toBe('granted');
    await page.goto('/app');
    await logOut(context);
    expect(await camera()).toBe('granted');
  });
});
