import type { FrameLocator, Locator, Page } from 'playwright-core';

export function locate(page: Page, frames: string[], selector: string): Locator {
  return frames.reduce<Page | FrameLocator>((scope, frame) => scope.frameLocator(frame), page).locator(selector);
}

/** Runs an export of a page script on an element, in the page's own world. */
export async function runOn<Exports, Result>(
  element: Locator,
  script: string,
  run: (element: Element, exports: Exports) => Result | Promise<Result>,
): Promise<Result> {
  const options = { timeout: 2000 };
  const exports = await element.evaluateHandle(script, undefined, options);
  try {
    return await element.evaluate(run as (element: Element, exports: unknown) => Result, exports, options);
  } finally {
    await exports.dispose();
  }
}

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
