/** The JSON list that cookie extensions export. Its fields are those of the `chrome.cookies` API, or of a driver's own. */
import { SzkrabokError } from '../base/error.ts';

type Entry = Record<string, unknown>;

const SAME_SITE = new Map([
  ['strict', 'Strict'],
  ['lax', 'Lax'],
  ['none', 'None'],
  ['no_restriction', 'None'],
  ['unspecified', undefined],
]);

const isEntry = (value: unknown): value is Entry => typeof value === 'object' && value !== null;

/** The list in parsed JSON, if it is one. Some extensions put it beside the site's address, under `cookies`. */
export function cookieListIn(json: unknown): unknown[] | undefined {
  if (Array.isArray(json)) return json;
  if (!isEntry(json) || 'origins' in json || !Array.isArray(json.cookies)) return undefined;
  const isExtensions = (entry: unknown): boolean =>
    isEntry(entry) && ('hostOnly' in entry || 'expirationDate' in entry);
  return json.cookies.some(isExtensions) ? json.cookies : undefined;
}

function domainOf({ domain, hostOnly }: Entry): unknown {
  if (typeof domain !== 'string' || typeof hostOnly !== 'boolean') return domain;
  return domain.replace(/^\.?/, hostOnly ? '' : '.');
}

function sameSiteOf({ sameSite, secure }: Entry): unknown {
  const word = String(sameSite ?? 'unspecified').toLowerCase();
  const meaning = SAME_SITE.has(word) ? SAME_SITE.get(word) : sameSite;
  // Firefox reports no_restriction for a cookie with no SameSite. Chromium rejects None unless the cookie is secure.
  return meaning === 'None' && !secure ? undefined : meaning;
}

function partitionOf({ partitionKey }: Entry): object {
  if (!isEntry(partitionKey)) return partitionKey ? { partitionKey } : {};
  return { partitionKey: partitionKey.topLevelSite, _crHasCrossSiteAncestor: partitionKey.hasCrossSiteAncestor };
}

/** Firefox's containers and private windows have separate cookie stores. A profile has one, so conflicts are refused. */
function refuseRivalStores(entries: Entry[], file: string): void {
  const seen = new Map<string, Entry>();
  for (const entry of entries) {
    const key = JSON.stringify([domainOf(entry), entry.path, entry.name, entry.partitionKey]);
    const rival = seen.get(key) ?? entry;
    if (rival.storeId !== entry.storeId && rival.value !== entry.value) {
      const clash = `${entry.name} of ${entry.domain} differs between the stores ${rival.storeId} and ${entry.storeId}`;
      throw new SzkrabokError('bad_state', `${file}: ${clash}. Export the cookies of one store.`);
    }
    seen.set(key, entry);
  }
}

/** Converts the list to `storageState` cookies. Invalid values are kept, for the schema check to report. */
export function parseCookieList(list: unknown[], file: string): unknown[] {
  refuseRivalStores(list.filter(isEntry), file);
  return list.map((entry) => {
    if (!isEntry(entry)) return entry;
    const { name, value, path, httpOnly, secure, session, expirationDate, expires, expiry } = entry;
    return {
      name,
      value,
      domain: domainOf(entry),
      path,
      expires: (session !== true && (expirationDate ?? expires ?? expiry)) || -1,
      httpOnly,
      secure,
      sameSite: sameSiteOf(entry),
      ...partitionOf(entry),
    };
  });
}
