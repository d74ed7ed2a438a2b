import type { Page } from 'playwright-core';

const ids = new WeakMap<Page, string>();

/** The name by which all processes know a tab. */
export async function targetIdOf(page: Page): Promise<string> {
  const known = ids.get(page);
  if (known) return known;
  const cdp = await page.context().newCDPSession(page);
  const { targetInfo } = await cdp.send('Target.getTargetInfo');
  // Not awaited, because it waits for a page that is busy. It fails only when the page has closed.
  cdp.detach().catch(() => undefined);
  ids.set(page, targetInfo.targetId);
  return targetInfo.targetId;
}
