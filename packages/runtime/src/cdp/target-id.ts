import type { Page } from 'playwright-core';

const ids = new WeakMap<Page, string>();

/** The tab's CDP target id, which is the same in every process. */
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
