import { createRequire } from 'node:module';
import type { BrowserContext, BrowserType } from 'playwright-core';

/** They fill in `window.chrome`. The plugin's other evasions break pages or give the browser away. */
const EVASIONS = ['chrome.app', 'chrome.csi', 'chrome.loadTimes'];

type Options = NonNullable<Parameters<BrowserType['launchPersistentContext']>[1]>;
type Plugins = { dispatchBlocking(event: string, page: object): Promise<unknown> };

/**
 * Only the headless shell lacks `window.chrome`. In a whole Chromium the evasions would change nothing, while
 * playwright-extra would run them in every frame and keep every closed page in memory.
 */
export async function launchWithStealth(folder: string, options: Options): Promise<BrowserContext> {
  const { chromium } = await import('playwright-core');
  if (!/headless[-_]shell[^\\/]*$/.test(options.executablePath ?? ''))
    return chromium.launchPersistentContext(folder, options);
  const load = createRequire(import.meta.url);
  const launcher = (await import('playwright-extra')).addExtra(chromium);
  for (const name of EVASIONS) launcher.use(load(`puppeteer-extra-plugin-stealth/evasions/${name}`)());
  const context = await launcher.launchPersistentContext(folder, options);
  // The plugins hear of no page that a persistent context starts with.
  for (const page of context.pages())
    await (launcher.plugins as unknown as Plugins).dispatchBlocking('onPageCreated', page);
  return context;
}
