import type { Page } from 'playwright-core';
import type { Gesture } from './step.ts';

const byPage = new WeakMap<Page, Map<string, Gesture>>();

/** The gestures that would set the page's active mocks again, by their patterns. Any client may have set them. */
export const activeMocks = (page: Page): Map<string, Gesture> =>
  byPage.get(page) ?? (byPage.set(page, new Map()).get(page) as Map<string, Gesture>);
