/** Moves a site's localStorage and IndexedDB into and out of a browser, with no request to the site. */
import type { Cdp } from '../cdp/client.ts';
import { type HiddenPage, withHiddenPage } from '../cdp/hidden-page.ts';
import type { State, StorageChange } from '../profile/formats.ts';
import changeScript from './page/apply-change.ts?script';
import type { SiteData } from './page/site-data.ts';
import script from './page/site-data.ts?script';
import { wholeLocalStorage } from './storage-change.ts';

export async function readSite(page: HiddenPage, origin: string): Promise<SiteData> {
  await page.visit(`${origin}/`);
  return page.call(script, 'read');
}

/** Gives the names of the stores that lack a record, because no export can carry it. */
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
  const { localStorage, indexedDB } = await withHiddenPage(cdp, (page) => readSite(page, origin));
  if (localStorage.length + indexedDB.length === 0) return;
  const write = async (page: HiddenPage): Promise<void> => {
    await writeLocalStorage(page, wholeLocalStorage(origin, localStorage));
    await writeDatabases(page, { origin, indexedDB });
  };
  await withHiddenPage(cdp, write, browserContextId);
}
