/** Netscape's cookies.txt, as curl, wget, yt-dlp and browser extensions write it. */
import { isIP, isIPv6 } from 'node:net';
import { SzkrabokError } from '../base/error.ts';
import { MAX_EXPIRES } from './storage-state.ts';

const HTTP_ONLY = '#HttpOnly_';
const FIELDS = 'domain, TRUE or FALSE for subdomains, path, TRUE or FALSE for secure, expiry, name and value';
const FLAG = /^(true|false)$/i;
const SECONDS_FROM_1601_TO_1970 = 11_644_473_600;

export const isCookiesTxt = (text: string): boolean =>
  /^# *(Netscape )?HTTP Cookie File|^[ \t]*\S+[ \t]+(true|false)[ \t]+\//im.test(text);

function fieldsOf(line: string, refuse: (problem: string) => never): string[] {
  const byTabs = line.split('\t');
  // An editor that trims lines takes the tab before an empty value.
  if (byTabs.length === 6 && !line.includes(' ')) return [...byTabs, ''];
  if (byTabs.length >= 7 && byTabs.slice(7).every((extra) => extra.trim() === '') && FLAG.test(byTabs[1] ?? ''))
    return byTabs;
  const bySpaces = line.trim().split(/\s+/);
  if (bySpaces.length === 7) return bySpaces;
  return refuse(
    byTabs.length === 1 && bySpaces.length > 5
      ? 'it has spaces in place of tabs, so its fields cannot be told apart. Import the file as it was saved, not a pasted copy'
      : `a cookie needs seven fields with a tab between them: ${FIELDS}`,
  );
}

/** The tools that write this format copy a browser's own number: Firefox counts milliseconds, and Chromium microseconds since 1601. */
function secondsOf(expiry: number): number {
  const fromChromium = expiry / 1e6 - SECONDS_FROM_1601_TO_1970;
  if (fromChromium > 0) return Math.min(Math.floor(fromChromium), MAX_EXPIRES);
  return expiry > MAX_EXPIRES ? Math.floor(expiry / 1000) : expiry || -1;
}

/** wget appends the port, but a cookie's domain has none. curl and wget write an IPv6 address without its brackets. */
function domainOf(written: string, hasSubdomains: boolean): string {
  const isWhole = isIPv6(written) && !written.startsWith('::1:');
  const host = isWhole ? written : written.replace(/:\d+$/, '');
  if (isIPv6(host)) return `[${host}]`;
  return hasSubdomains && /^[^.[]/.test(host) && !isIP(host) ? `.${host}` : host;
}

/** The cookies in `storageState` form, by line number. Errors never quote the file, which holds secrets. */
export function parseCookiesTxt(text: string, file: string): Map<number, object> {
  const cookies = new Map<number, object>();
  for (const [index, written] of text.split(/\r\n?|\n/).entries()) {
    // The cookie of a local file has an empty domain, so its line starts with a tab.
    const trimmed = /^\t(true|false)\t/i.test(written) ? written : written.trimStart();
    const httpOnly = trimmed.startsWith(HTTP_ONLY);
    const line = trimmed.slice(httpOnly ? HTTP_ONLY.length : 0);
    if (line === '' || line.startsWith('#')) continue;
    const refuse = (problem: string): never => {
      throw new SzkrabokError('bad_state', `${file}:${index + 1}: ${problem}.`);
    };
    const fields = fieldsOf(line, refuse).map((field) => field.trim());
    const [host = '', subdomains = '', path, secure = '', expiry = '', name, value] = fields;
    if (!FLAG.test(subdomains) || !FLAG.test(secure)) refuse('its second and fourth fields must be TRUE or FALSE');
    if (!/^(-1|\d+(\.\d+)?)?$/.test(expiry))
      refuse('its fifth field must be seconds since 1970, or 0 for a session cookie');
    cookies.set(index + 1, {
      name,
      value,
      domain: domainOf(host, /true/i.test(subdomains)),
      path,
      expires: secondsOf(Number(expiry)),
      httpOnly,
      secure: /true/i.test(secure),
    });
  }
  return cookies;
}
