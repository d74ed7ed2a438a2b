/** Netscape's cookies.txt, as curl, wget, yt-dlp and browser extensions write it. */
import { SzkrabokError } from '../base/error.ts';

const HTTP_ONLY = '#HttpOnly_';
const FIELDS = 'domain, TRUE or FALSE for subdomains, path, TRUE or FALSE for secure, expiry, name and value';
const FLAG = /^(true|false)$/i;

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

/** The cookies in `storageState` form, by line number. Errors never quote the file, which holds secrets. */
export function parseCookiesTxt(text: string, file: string): Map<number, object> {
  const cookies = new Map<number, object>();
  for (const [index, written] of text.split(/\r\n?|\n/).entries()) {
    const httpOnly = written.trimStart().startsWith(HTTP_ONLY);
    const line = written.trimStart().slice(httpOnly ? HTTP_ONLY.length : 0);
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
      // wget appends the port, but a cookie's domain has none.
      domain: host.replace(/:\d+$/, '').replace(/^(?!\.)/, /true/i.test(subdomains) ? '.' : ''),
      path,
      expires: Number(expiry) || -1,
      httpOnly,
      secure: /true/i.test(secure),
    });
  }
  return cookies;
}
