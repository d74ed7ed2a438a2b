/** Addresses as a spec writes them. */
import { escapePattern } from '../guards/spellings.ts';
import { holdsGenerated } from '../meaning/varying.ts';
import { literal, patternLiteral } from './literal.ts';

const ADDRESS = /^(await \w+\.goto\(|await expect\(\w+\)\.toHaveURL\()'(https?:[^']*)'/;

/** The argument of toHaveURL() for an address that an action led to. Undefined where only what varies has changed. */
export function expectedAddress(from: string, to: string, typed: string[]): string | undefined {
  const [before, url] = [URL.parse(from), URL.parse(to)];
  if (!url || !/^https?:$/.test(url.protocol) || from === to) return undefined;
  const varies = (part: string): boolean =>
    !typed.includes(part) && (/^\d+$|-\d+$/.test(part) || holdsGenerated(part) || /^\w{24,}$/.test(part));
  const patternOf = ({ pathname, hash }: URL): string => {
    const open = (path: string): string =>
      path
        .split('/')
        .map((part) => (!varies(part) ? escapePattern(part) : /^\d+$/.test(part) ? '\\d+' : '[^/]+'))
        .join('\\/');
    const [route = ''] = /^#!?\//.test(hash) ? hash.split('?') : [];
    return route ? `${open(route)}(\\?|$)` : `${open(pathname)}([?#]|$)`;
  };
  const parts = [...url.pathname.split('/'), ...url.hash.slice(1).split('/')];
  if (!url.search && !url.href.includes('?') && !parts.some(varies)) return literal(url.href);
  const pattern = patternOf(url);
  return before && new RegExp(pattern).test(before.href) ? undefined : patternLiteral(pattern);
}

/** The step with its address written from `baseURL`, if it is on that site. */
export function withRelativeAddress(step: string, base: URL | undefined): string {
  return step.replace(ADDRESS, (written, call: string, address: string) => {
    const isOnSite = base && (address === base.origin || address.startsWith(`${base.origin}/`));
    const path = isOnSite && (address.slice(base.origin.length) || '/');
    if (!base || !path || path.startsWith('//')) return written;
    const isUnder = base.pathname.length > 1 && base.pathname.endsWith('/') && path.startsWith(base.pathname);
    return `${call}'${isUnder ? `./${path.slice(base.pathname.length)}` : path}'`;
  });
}
