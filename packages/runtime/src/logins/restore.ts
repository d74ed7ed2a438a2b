import type { BrowserContext } from 'playwright-core';
import { bestEffort, type Cdp } from '../cdp/client.ts';
import { withHiddenPage } from '../cdp/hidden-page.ts';
import type { State } from '../profile/formats.ts';
import { restoreCookies } from './cookies.ts';
import script from './page/apply-change.ts?script';

/** Playwright alone reads its own encoding of IndexedDB. It also wipes all cookies, and these origins' localStorage. */
async function restoreDatabases(
  context: BrowserContext,
  cdp: Cdp,
  { databases }: State,
  notices: string[],
): Promise<void> {
  // Its page would reach the sites through their service workers, and for their icons.
  await withHiddenPage(cdp, async (page) => {
    for (const { origin } of databases) await page.clear(origin, 'service_workers');
  });
  const stopRefusing = cdp.on('Fetch.requestPaused', ({ requestId }) => {
    cdp.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' }).catch(bestEffort);
  });
  await cdp.send('Fetch.enable', { patterns: [{ urlPattern: '*/favicon.ico' }] });
  const origins = databases.map((entry) => ({ ...entry, localStorage: [] }));
  await context.setStorageState({ cookies: [], origins }).catch((error: Error) => {
    notices.push(
      `Some imported IndexedDB or OPFS data could not be restored: ${error.message.split('\n').slice(0, 2).join(' ')}`,
    );
  });
  await cdp.send('Fetch.disable');
  stopRefusing();
}

/** Brings a browser that has just started up to `state`, with no request to any site. */
export async function restoreLogins(context: BrowserContext, cdp: Cdp, state: State, notices: string[]): Promise<void> {
  if (state.databases.length > 0) await restoreDatabases(context, cdp, state, notices);
  await restoreCookies(cdp, state.cookies, notices);
  if (state.unflushed.length === 0) return;
  await withHiddenPage(cdp, async (page) => {
    for (const change of state.unflushed) {
      try {
        await page.visit(`${change.origin}/`);
        await page.call(script, 'apply', change);
      } catch (error) {
        // If the browser itself has gone, this throws, and the state is kept for the next launch.
        await cdp.send('Browser.getVersion');
        notices.push(`The localStorage of ${change.origin} could not be restored: ${(error as Error).message}`);
      }
    }
  });
}
