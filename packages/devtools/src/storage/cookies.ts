import { type CookieAttributes, cookieValue, isClosedError, type Tab } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Cookie } from '../protocol.ts';
import { type Entry, showing, type Store } from './store.ts';

/** A domain with a leading dot takes in its subdomains. */
const covers = (domain: string, host: string): boolean =>
  domain.startsWith('.') ? `.${host}`.endsWith(domain) : domain === host;

/** The cookies that the tab's host gets, under any path. */
export class Cookies implements Store {
  readonly kind = 'cookies';

  constructor(
    private readonly tab: Tab,
    private readonly url: URL,
  ) {}

  private async all(): Promise<Cookie[]> {
    const { hostname } = this.url;
    const { cookies } = await (await this.tab.cdp()).send('Storage.getCookies', {});
    const isOwn = ({ domain, partitionKey }: Cookie): boolean =>
      covers(domain, hostname) &&
      (!partitionKey || covers(`.${URL.parse(partitionKey.topLevelSite)?.hostname}`, hostname));
    return cookies.filter(isOwn).sort((a, b) => a.name.localeCompare(b.name));
  }

  async list(): Promise<Entry[]> {
    const { showLogins } = this.tab.call.settings.policy;
    return (await this.all()).map((cookie) => {
      const { name, value, domain, path, httpOnly, secure, sameSite, partitionKey } = cookie;
      const expires = cookie.expires > 0 ? new Date(cookie.expires * 1000).toISOString() : undefined;
      const remarks = [
        domain.startsWith('.') && domain,
        path !== '/' && path,
        httpOnly && 'HttpOnly',
        secure && 'Secure',
        sameSite && `SameSite=${sameSite}`,
        partitionKey && 'Partitioned',
        expires && `until ${expires.slice(0, 10)}`,
      ];
      return {
        name,
        ...showing(value, showLogins ? value : cookieValue(cookie)),
        remarks: remarks.filter((remark) => typeof remark === 'string'),
        details: { domain, path, httpOnly, secure, sameSite, expires },
      };
    });
  }

  /** A cookie that is there already keeps the attributes that are not given. */
  async set(name: string, value: string, { maxAge, ...given }: CookieAttributes): Promise<void> {
    const { hostname, origin, protocol } = this.url;
    const wide = given.domain?.toLowerCase().replace(/^\.?/, '.');
    if (wide && !covers(wide, hostname))
      throw new SzkrabokError('usage', `${given.domain} is not this site's domain. Go there to set its cookies.`);
    const old = (await this.all()).find(
      (each) => each.name === name && each.path === (given.path ?? each.path) && each.domain === (wide ?? each.domain),
    );
    const domain = wide ?? (old?.domain.startsWith('.') ? old.domain : undefined);
    const {
      path = old?.path ?? '/',
      httpOnly = old?.httpOnly,
      sameSite = old?.sameSite,
      secure = old?.secure ?? (protocol === 'https:' || sameSite === 'None'),
    } = given;
    const expires = maxAge ? Date.now() / 1000 + maxAge : old && old.expires > 0 ? old.expires : undefined;
    const cookie = { name, value, domain, path, httpOnly, sameSite, secure, expires, partitionKey: old?.partitionKey };
    const cdp = await this.tab.cdp();
    // Chromium refuses some cookies with an error, and others in silence.
    await cdp.send('Network.setCookie', { ...cookie, url: origin }).catch((error: unknown) => {
      if (isClosedError(error)) throw error;
    });
    if ((await this.all()).some((each) => each.name === name && each.value === value && each.path === path)) return;
    throw new SzkrabokError(
      'not_taken',
      'The browser refused the cookie. It may hold no ; or control character, no space at either end, and 4,096 bytes at most. Its path starts with /. SameSite=None, and a name that starts with __Secure- or __Host-, need secure.',
    );
  }

  async clear(wanted?: string): Promise<void> {
    const cdp = await this.tab.cdp();
    const doomed = (await this.all()).filter(({ name }) => name === (wanted ?? name));
    await Promise.all(
      doomed.map(({ name, domain, path, partitionKey }) =>
        cdp.send('Network.deleteCookies', { name, domain, path, partitionKey }),
      ),
    );
  }
}
