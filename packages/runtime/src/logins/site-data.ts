/** Moves a site's localStorage and IndexedDB into and out of a browser, with no request to the site. */
import type { Cdp } from '../cdp/client.ts';
import { type HiddenPage, withHiddenPage } from '../cdp/hidden-page.ts';
import type { State, StorageChange } from '../profile/formats.ts';
import changeScript from './page/apply-change.ts?script';
import type { SiteData } from './page/site-data.ts';
import script from './page/site-data.ts?script';
import { wholeLocalStorage } from './storage-change.ts';

/** Larger IndexedDB data is not copied, because a test waits for the copy. */
const MOST_COPIED_BYTES = 16 * 2 ** 20;

export async function readSite(page: HiddenPage, origin: string, mostBytes?: number): Promise<SiteData> {
  await page.visit(`${origin}/`);
  return page.call(script, 'read', mostBytes);
}

/** The origin that `readSite` has read. A browser may turn a visit over HTTP into one over HTTPS. */
export const originRead = (page: HiddenPage): Promise<string> => page.call(script, 'origin');

/** Returns messages for the user about what could not be written. */
export async function writeDatabases(page: HiddenPage, databases: State['databases'][number]): Promise<string[]> {
  await page.visit(`${databases.origin}/`);
  return page.call(script, 'write', databases);
}

export async function writeLocalStorage(page: HiddenPage, change: StorageChange): Promise<void> {
  await page.visit(`${change.origin}/`);
  await page.call(changeScript, 'apply', change);
}

/** Gives another context of the browser what the profile has stored for one origin. */
export async function copySite(cdp: Cdp, origin: string, browserContextId: string): Promise<void> {
  const { localStorage, indexedDB } = await withHiddenPage(cdp, (page) => readSite(page, origin, MOST_COPIED_BYTES));
  if (localStorage.length + indexedDB.length === 0) return;
  const write = async (page: HiddenPage): Promise<void> => {
    await writeLocalStorage(page, wholeLocalStorage(origin, localStorage));
    await writeDatabases(page, { origin, indexedDB });
  };
  await withHiddenPage(cdp, write, browserContextId);
}
