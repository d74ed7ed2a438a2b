import { expect, test } from 'szkrabok/test';

// `page` is a tab of a profile's browser, so a site that you logged in to there is logged in here.
test('the browser takes a click', async ({ page }) => {
  // Put `await page.goto('https://your.site/')` in place of this line.
  await page.setContent('<label><input type="checkbox"> Ready</label>');
  await page.getByLabel('Ready').click();
  await expect(page.getByLabel('Ready')).toBeChecked();
});
