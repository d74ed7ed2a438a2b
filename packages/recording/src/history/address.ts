import { type Effect, escapePattern } from '@szkrabok/driver';
import { holdsGenerated } from '../varying/varying.ts';

/** What to expect of an address that an action led to. Undefined where only what varies has changed. */
export function expectedAddress(from: string, to: string, typed: string[]): Effect | undefined {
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
  if (!url.search && !url.href.includes('?') && !parts.some(varies)) return { kind: 'address', url: url.href };
  const pattern = patternOf(url);
  return before && new RegExp(pattern).test(before.href)
    ? undefined
    : { kind: 'addressPattern', pattern, matches: true };
}
