import type { Cdp } from '../cdp/client.ts';
import { withHiddenPage } from '../cdp/hidden-page.ts';
import type { State } from '../profile/formats.ts';
import { restoreCookies } from './cookies.ts';
import { writeDatabases, writeLocalStorage } from './site-data.ts';

/** Brings a browser that has just started up to `state`, with no request to any site. */
export async function restoreLogins(cdp: Cdp, state: State, notices: string[]): Promise<void> {
  await restoreCookies(cdp, state.cookies, notices);
  if (state.databases.length + state.unflushed.length === 0) return;
  const failed = (what: string, origin: string) => async (error: Error) => {
    // If the browser itself has gone, this throws, and the state is kept for the next launch.
    await cdp.send('Browser.getVersion');
    notices.push(`The ${what} of ${origin} could not be restored: ${error.message}`);
  };
  await withHiddenPage(cdp, async (page) => {
    for (const entry of state.databases) {
      const problems = await writeDatabases(page, entry).catch(failed('IndexedDB or OPFS data', entry.origin));
      for (const problem of problems ?? []) notices.push(`${entry.origin} ${problem}. The site may ask you to log in.`);
    }
    for (const change of state.unflushed)
      await writeLocalStorage(page, change).catch(failed('localStorage', change.origin));
  });
}
