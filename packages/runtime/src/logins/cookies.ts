import type { Protocol } from 'devtools-protocol';
import type { Cdp } from '../cdp/client.ts';
import { withHiddenPage } from '../cdp/hidden-page.ts';
import { type Cookie, cookieKey } from '../profile/formats.ts';

/** Above 3,300 cookies Chromium evicts the least recently used, and it counts those set through CDP as never used. */
const SAFE_JAR_SIZE = 3000;

const contentOf = ({ value, expires, httpOnly, secure, sameSite }: Cookie): string =>
  JSON.stringify([value, Math.round(expires), httpOnly, secure, sameSite]);

export async function readCookies(cdp: Cdp): Promise<Cookie[]> {
  const { cookies } = await cdp.send('Storage.getCookies');
  // A cookie under an opaque partition belongs to one document and cannot be set again.
  return cookies
    .filter((cookie) => !cookie.partitionKeyOpaque)
    .map(({ name, value, domain, path, expires, httpOnly, secure, sameSite, priority, partitionKey }) => ({
      name,
      value,
      domain,
      path,
      expires,
      httpOnly,
      secure,
      sameSite,
      priority,
      partitionKey,
    }));
}

/** Returns the cookies that the browser refused. One bad cookie fails a whole batch, so a failed batch is split. */
async function setCookies(cdp: Cdp, cookies: Cookie[], browserContextId?: string): Promise<Cookie[]> {
  if (cookies.length === 0) return [];
  const params = cookies.map((cookie): Protocol.Network.CookieParam => ({
    ...cookie,
    expires: cookie.expires < 0 ? undefined : cookie.expires,
  }));
  try {
    await cdp.send('Storage.setCookies', { cookies: params, browserContextId });
    return [];
  } catch (error) {
    if (!/cookie/i.test((error as Error).message.replace('Storage.setCookies', ''))) throw error;
    if (cookies.length === 1) return cookies;
    const half = cookies.length >> 1;
    const refusedOf = (part: Cookie[]): Promise<Cookie[]> => setCookies(cdp, part, browserContextId);
    return [...(await refusedOf(cookies.slice(0, half))), ...(await refusedOf(cookies.slice(half)))];
  }
}

/** Gives another context of the browser the profile's cookies. */
export async function copyCookies(cdp: Cdp, browserContextId: string): Promise<void> {
  await setCookies(cdp, await readCookies(cdp), browserContextId);
}

function setCookieLine({ name, value, domain, path, expires, httpOnly, secure, sameSite, priority }: Cookie): string {
  return [
    `${name}=${value}`,
    `Path=${path}`,
    domain.startsWith('.') && `Domain=${domain}`,
    expires >= 0 && `Max-Age=${Math.ceil(expires - Date.now() / 1000)}`,
    httpOnly && 'HttpOnly',
    secure && 'Secure',
    sameSite && `SameSite=${sameSite}`,
    priority && `Priority=${priority}`,
  ]
    .filter(Boolean)
    .join('; ');
}

/** Sets cookies as their sites would, one response for each host, which keeps them from eviction. */
async function setAsResponses(cdp: Cdp, cookies: Cookie[]): Promise<void> {
  const byHost = new Map<string, string[]>();
  for (const cookie of cookies.filter(({ partitionKey }) => !partitionKey)) {
    const host = cookie.domain.replace(/^\./, '');
    byHost.set(host, [...(byHost.get(host) ?? []), setCookieLine(cookie)]);
  }
  await withHiddenPage(cdp, async (page) => {
    // Whatever fails here is still missing afterwards, and is then set the ordinary way.
    for (const [host, lines] of byHost) await page.visit(`https://${host}/`, lines).catch(() => {});
  });
}

/**
 * Makes the browser's cookies exactly `saved`. After a kill, Chromium's own database lacks recent logins and still holds
 * those that a logout removed. Cookies that are right already are left alone, and keep their age and order.
 */
export async function restoreCookies(cdp: Cdp, saved: Cookie[], notices: string[]): Promise<void> {
  const wanted = saved.filter(({ expires }) => expires < 0 || expires > Date.now() / 1000);
  const wantedKeys = new Set(wanted.map(cookieKey));
  const present = await readCookies(cdp);
  const surplus = present.filter((cookie) => !wantedKeys.has(cookieKey(cookie)));
  const undeletable = await setCookies(
    cdp,
    surplus.map((cookie) => ({ ...cookie, expires: 1 })),
  );
  if (undeletable.length > 0) await cdp.send('Storage.clearCookies');

  const contents = new Map(
    undeletable.length > 0 ? [] : present.map((cookie) => [cookieKey(cookie), contentOf(cookie)]),
  );
  let missing = wanted.filter((cookie) => contents.get(cookieKey(cookie)) !== contentOf(cookie));
  if (missing.length > 0 && wanted.length > SAFE_JAR_SIZE) {
    await setAsResponses(cdp, missing);
    const values = new Map((await readCookies(cdp)).map((cookie) => [cookieKey(cookie), cookie.value]));
    missing = missing.filter((cookie) => values.get(cookieKey(cookie)) !== cookie.value);
  }
  const refused = await setCookies(cdp, missing);
  if (refused.length > 0) {
    const names = refused.slice(0, 5).map(({ name, domain }) => `${name} of ${domain}`);
    notices.push(`The browser refused ${refused.length} saved cookie(s) as invalid, among them: ${names.join(', ')}.`);
  }
}
