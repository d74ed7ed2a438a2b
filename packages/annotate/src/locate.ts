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
