/** Reads some sites' logins from the person's everyday Chrome, and changes nothing there. */
import { SzkrabokError } from '../base/error.ts';
import { Cdp } from '../cdp/client.ts';
import { withHiddenPage } from '../cdp/hidden-page.ts';
import type { ChosenSite } from '../logins/chosen-site.ts';
import { readCookies } from '../logins/cookies.ts';
import { originRead, readSite } from '../logins/site-data.ts';
import { fromCookie, type StorageState } from '../logins/storage-state.ts';
import type { Environment } from '../profile/paths.ts';
import { dialEverydayChrome } from './existing.ts';

function readStorage(cdp: Cdp, origins: Set<string>, notices: string[]): Promise<StorageState['origins']> {
  return withHiddenPage(cdp, async (page) => {
    const found: StorageState['origins'] = [];
    for (const origin of origins) {
      try {
        const { leftOut, ...data } = await readSite(page, origin);
        if ((await originRead(page)) !== origin) continue;
        if (data.localStorage.length + data.indexedDB.length > 0) found.push({ origin, ...data });
        if (leftOut.length > 0) notices.push(`Left out of ${origin}: ${leftOut.join(', and ')}.`);
      } catch (error) {
        // If Chrome itself has gone, this throws, and nothing is imported.
        await cdp.send('Browser.getVersion');
        notices.push(`The storage of ${origin} could not be read: ${(error as Error).message}`);
      }
    }
    return found;
  });
}

/** `notices` names the sites that have nothing there, and what was left out. It throws if no site has anything. */
export async function readChromeLogins(
  sites: ChosenSite[],
  env: Environment,
  notices: string[],
): Promise<StorageState> {
  const cdp = new Cdp(await dialEverydayChrome(env));
  try {
    const cookies = (await readCookies(cdp)).filter((cookie) => sites.some((site) => site.hasCookie(cookie)));
    const addresses = (await cdp.send('Target.getTargets')).targetInfos.map(({ url }) => url);
    const originsOf = (site: ChosenSite): string[] => site.origins(cookies, addresses);
    const origins = await readStorage(cdp, new Set(sites.flatMap(originsOf)), notices);
    const empty = sites.filter(
      (site) =>
        !cookies.some((cookie) => site.hasCookie(cookie)) &&
        !origins.some(({ origin }) => originsOf(site).includes(origin)),
    );
    const missing = `Chrome has no login for ${empty.map(({ name }) => name).join(', ')}: no cookie and no stored data. Log in there, and try again.`;
    if (empty.length === sites.length) throw new SzkrabokError('not_found', [missing, ...notices].join('\n'));
    if (empty.length > 0) notices.push(missing);
    return { cookies: cookies.map(fromCookie), origins };
  } finally {
    cdp.close();
  }
}
