/** Changes to a site's storage, as steps of a spec. */
import { literal, optionsCode } from '../spec/literal.ts';
import type { CookieAttributes, Store } from './store.ts';

/** `value` is an expression. */
export function setStep(
  page: string,
  kind: Store['kind'],
  name: string,
  value: string,
  attributes: CookieAttributes,
): string {
  if (kind !== 'cookies')
    return `await ${page}.evaluate((value) => ${kind}.setItem(${literal(name)}, value), ${value});`;
  const { domain, path = '/', maxAge, ...flags } = attributes;
  const fields = [
    `name: ${literal(name)}, value: ${value}`,
    `domain: ${domain ? literal(domain) : `new URL(${page}.url()).hostname`}, path: ${literal(path)}`,
    maxAge && `expires: Date.now() / 1000 + ${maxAge}`,
    optionsCode(flags).slice(2, -2),
  ];
  return `await ${page}.context().addCookies([{ ${fields.filter(Boolean).join(', ')} }]);`;
}

export function clearStep(page: string, kind: Store['kind'], name: string | undefined): string {
  const only = name === undefined ? '' : `if (name === ${literal(name)}) `;
  if (kind === 'cookies')
    return `for (const { name, domain } of await ${page}.context().cookies(${page}.url())) ${only}await ${page}.context().clearCookies({ name, domain });`;
  if (kind === 'localStorage' || kind === 'sessionStorage')
    return `await ${page}.evaluate(() => ${kind}.${name === undefined ? 'clear()' : `removeItem(${literal(name)})`});`;
  return `await ${page}.evaluate(async () => { for (const { name = '' } of await indexedDB.databases()) ${only}indexedDB.deleteDatabase(name); });`;
}
