import { getDomain, parse } from 'tldts';
import { SzkrabokError } from '../base/error.ts';
import type { Cookie } from '../profile/formats.ts';
import { hostOf } from './storage-state.ts';

/** Hosts under a suffix such as github.io have different owners too. */
const SUFFIXES = { allowPrivateDomains: true, validateHostname: false };

/** Whether `host` is `parent`, or a subdomain of it with the same owner. */
const isUnder = (host: string, parent: string): boolean =>
  host === parent || (host.endsWith(`.${parent}`) && getDomain(host, SUFFIXES) === getDomain(parent, SUFFIXES));

/** A site whose logins a person has asked for: a host and its subdomains. */
export class ChosenSite {
  private readonly host: string;
  /** Empty unless one was given. It narrows only the storage, because cookies have no port. */
  private readonly port: string;

  /** `written` is a host, a host with a port, or an address. */
  constructor(written: string) {
    const text = written.trim().replace(/^\*?\./, '');
    const url = URL.parse(/^[\w+.-]+:\/\//.test(text) ? text : `https://${text}`);
    if (!url || !/^https?:$/.test(url.protocol) || !/^([\w-]+(\.[\w-]+)*\.?|\[.+\])$/.test(url.hostname))
      throw new SzkrabokError(
        'usage',
        `"${written.replace(/[?#].*|[^/]*@/gs, '…')}" is no site. Give one host for each, such as example.com or localhost:3000, or an http(s) address.`,
      );
    [this.host, this.port] = [url.hostname.replace(/\.$/, ''), url.port];
    const { publicSuffix, isIcann, isPrivate } = parse(this.host, SUFFIXES);
    if (publicSuffix === this.host && (isIcann || isPrivate))
      throw new SzkrabokError(
        'usage',
        `"${this.host}" is a public suffix, under which sites have different owners. Name one site, such as example.${this.host}.`,
      );
  }

  get name(): string {
    return this.port ? `${this.host}:${this.port}` : this.host;
  }

  /** Whether the site or a subdomain would be sent the cookie. One that it set as a frame in another site is that site's. */
  hasCookie(cookie: Cookie): boolean {
    const host = hostOf(cookie);
    const top = cookie.partitionKey && URL.parse(cookie.partitionKey.topLevelSite)?.hostname;
    if (top && !isUnder(this.host, top) && !isUnder(top, this.host)) return false;
    return isUnder(host, this.host) || (cookie.domain.startsWith('.') && isUnder(this.host, host));
  }

  /** Where the site may have stored data. A browser does not list its origins, so the cookies and open pages are the clues. */
  origins(cookies: Cookie[], addresses: string[]): string[] {
    const hosts = new Set([this.host, `www.${this.host}`, ...cookies.map(hostOf)]);
    const guesses = [...hosts].flatMap((host) => ['https', 'http'].map((scheme) => `${scheme}://${host}:${this.port}`));
    const urls = [...guesses, ...addresses].flatMap((address) => URL.parse(address) ?? []);
    const isOwn = ({ protocol, hostname, port }: URL): boolean =>
      /^https?:$/.test(protocol) && isUnder(hostname, this.host) && (!this.port || port === this.port);
    return [...new Set(urls.filter(isOwn).map(({ origin }) => origin))];
  }
}
