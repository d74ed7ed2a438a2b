import { createRequire } from 'node:module';
import type { BrowserContext, BrowserType } from 'playwright-core';
import script from './page/chrome-app.ts?script';

/** These evasions imitate `window.chrome`. The plugin's others break pages or can be detected. */
const EVASIONS = ['chrome.app', 'chrome.csi', 'chrome.loadTimes'];

type Options = NonNullable<Parameters<BrowserType['launchPersistentContext']>[1]>;
type Plugins = { dispatchBlocking(event: string, page: object): Promise<unknown> };

async function launchWithEvasions(chromium: BrowserType, folder: string, options: Options): Promise<BrowserContext> {
  const load = createRequire(import.meta.url);
  const launcher = (await import('playwright-extra')).addExtra(chromium);
  for (const name of EVASIONS) launcher.use(load(`puppeteer-extra-plugin-stealth/evasions/${name}`)());
  const context = await launcher.launchPersistentContext(folder, options);
  // playwright-extra does not run its plugins on the pages that a persistent context starts with.
  for (const page of context.pages())
    await (launcher.plugins as unknown as Plugins).dispatchBlocking('onPageCreated', page);
  return context;
}

/**
 * Only the headless shell lacks `window.chrome`, and needs the plugin's imitation. A whole Chromium has the real one,
 * and there playwright-extra would only run its evasions in every frame and keep every closed page in memory.
 */
export async function launchWithStealth(folder: string, options: Options): Promise<BrowserContext> {
  const { chromium } = await import('playwright-core');
  if (/headless[-_]shell[^\\/]*$/.test(options.executablePath ?? ''))
    return launchWithEvasions(chromium, folder, options);
  const context = await chromium.launchPersistentContext(folder, options);
  await context.addInitScript(`${script}.borrowChromeApp()`);
  return context;
}
