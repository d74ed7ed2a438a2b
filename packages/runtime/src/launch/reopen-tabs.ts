import type { BrowserContext } from 'playwright-core';
import type { OpenTabs } from '../cdp/open-tabs.ts';
import { targetIdOf } from '../cdp/target-id.ts';

const REOPEN_TIMEOUT_MS = 3000;

/** Opens `urls` in a browser that has just started, using up its blank tabs first. */
export async function reopenTabs(context: BrowserContext, tabs: OpenTabs, urls: string[]): Promise<void> {
  const blank = context.pages();
  const loading: Promise<unknown>[] = [];
  for (const url of urls) {
    const page = blank.shift() ?? (await context.newPage());
    tabs.expect(await targetIdOf(page), url);
    // A site that is down or slow shows that in its own tab, and must not keep the profile from opening.
    loading.push(page.goto(url, { waitUntil: 'commit', timeout: REOPEN_TIMEOUT_MS }).catch(() => {}));
  }
  await Promise.all(loading);
}
