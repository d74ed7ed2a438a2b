import type { BrowserContext } from 'playwright-core';
import type { OpenTabs } from '../cdp/open-tabs.ts';
import { targetIdOf } from '../cdp/target-id.ts';
import type { ReopenedTab, State } from '../profile/formats.ts';

const REOPEN_TIMEOUT_MS = 3000;

/** Opens the recorded tabs in a browser that has just started, using up its blank tabs first. */
export async function reopenTabs(context: BrowserContext, tabs: OpenTabs, state: State): Promise<ReopenedTab[]> {
  const reopened: ReopenedTab[] = [];
  const blank = context.pages();
  const loading: Promise<unknown>[] = [];
  for (const [index, url] of state.tabs.entries()) {
    const page = blank.shift() ?? (await context.newPage());
    const [target, id] = [await targetIdOf(page), state.tabIds?.[index]];
    tabs.expect(target, url, id);
    reopened.push({ target, url, id });
    // A site that is down or slow shows that in its own tab, and must not keep the profile from opening.
    loading.push(page.goto(url, { waitUntil: 'commit', timeout: REOPEN_TIMEOUT_MS }).catch(() => {}));
  }
  await Promise.all(loading);
  return reopened;
}
