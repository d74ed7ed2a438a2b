import type { Locator } from 'playwright-core';
import { nameAt } from '../browser/locator-root.ts';
import type { SharedTab } from '../browser/shared-tab.ts';
import { locatorCode } from '../spec/locator-code.ts';
import { placeOf } from './resolve.ts';

/** How an exported spec would name the locator's first element, as the code that follows `page.`. */
export async function lastingLocator(tab: SharedTab, locator: Locator): Promise<string | undefined> {
  const place = await placeOf(tab, locator);
  const named = place && (await nameAt('page', place));
  return named && locatorCode(named.root, named.naming.parts).code.slice('page.'.length);
}
