import { placeOf, type SharedTab } from '@szkrabok/driver';
import type { Locator } from 'playwright-core';
import { nameAt } from './history/naming.ts';
import { locatorCode } from './spec/locator-code.ts';

/** How an exported spec would name the locator's first element, as the code that follows `page.`. */
export async function lastingLocator(tab: SharedTab, locator: Locator): Promise<string | undefined> {
  const place = await placeOf(tab, locator);
  const name = place && (await nameAt(place));
  return name && locatorCode('page', name).code.slice('page.'.length);
}
