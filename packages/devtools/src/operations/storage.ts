import {
  type Action,
  type CookieAttributes,
  cursor,
  definePageOperation,
  execute,
  type Result,
  type StorageKind,
  type Tab,
  textValue,
  typedText,
} from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { Cookies } from '../storage/cookies.ts';
import { Databases } from '../storage/databases.ts';
import { type Contents, listing, nameOf } from '../storage/listing.ts';
import { KINDS, type Store } from '../storage/store.ts';
import { WebStorage } from '../storage/web-storage.ts';

declare module '@szkrabok/driver' {
  interface Actions {
    store: { storage?: StorageKind; name: string; value: string; cookie: CookieAttributes };
    clearStorage: { storage?: StorageKind; name?: string };
  }
}

interface Site {
  origin: string;
  stores: Store[];
}

const missing = (argument: string, advice: string): SzkrabokError =>
  new SzkrabokError('usage', `browser_storage: "${argument}" is missing. ${advice}`);

function siteOf(tab: Tab, kind: StorageKind | undefined): Site {
  const url = URL.parse(tab.page.url());
  if (!url || !/^https?:$/.test(url.protocol))
    throw new SzkrabokError('usage', 'Storage belongs to a site, and this tab shows none. Use nav_goto first.');
  const all = [
    new Cookies(tab, url),
    new WebStorage(tab, 'localStorage'),
    new WebStorage(tab, 'sessionStorage'),
    new Databases(tab, url.origin),
  ];
  return { origin: url.origin, stores: all.filter((store) => store.kind === (kind ?? store.kind)) };
}

/** What each store holds under that name, or else all. */
const contentsOf = ({ stores }: Site, name?: string): Promise<Contents[]> =>
  Promise.all(
    stores.map(async (store) => ({
      kind: store.kind,
      entries: (await store.list()).filter((entry) => entry.name === (name ?? entry.name)),
    })),
  );

const filled = (contents: Contents[]): Contents[] => contents.filter(({ entries }) => entries.length > 0);

async function find(site: Site, name: string): Promise<Contents[]> {
  const found = filled(await contentsOf(site, name));
  if (found.length > 0) return found;
  const where = site.stores.length === 1 ? ` in ${site.stores[0]?.kind}` : '';
  throw new SzkrabokError('not_found', `${site.origin} has no ${nameOf(name)}${where}. List what it has first.`);
}

export async function planStore(tab: Tab, { storage, name, value, cookie }: Action<'store'>): Promise<Result> {
  const site = siteOf(tab, storage);
  const { origin, stores } = site;
  const holders = stores.length === 1 ? stores : filled(await contentsOf(site, name));
  const store = holders.length === 1 ? stores.find(({ kind }) => kind === holders[0]?.kind) : undefined;
  if (!store) throw missing('kind', 'Say where to set it: cookies, localStorage or sessionStorage.');
  const text = await typedText(tab, { origin, password: false }, value);
  await store.set(name, text.value, cookie);
  tab.record({ kind: 'store', storage: store.kind, name, value: text.recorded(), cookie });
  await tab.browser.saveLogins();
  return { text: `Set ${nameOf(name)} in the ${store.kind} of ${origin}.`, data: { origin, kind: store.kind, name } };
}

export async function planClearStorage(tab: Tab, { storage, name }: Action<'clearStorage'>): Promise<Result> {
  const site = siteOf(tab, storage);
  const { origin, stores } = site;
  const before = name === undefined ? filled(await contentsOf(site)) : await find(site, name);
  for (const store of stores) if (before.some(({ kind }) => kind === store.kind)) await store.clear(name);
  for (const { kind } of before) tab.record({ kind: 'clearStorage', storage: kind, name });
  const back = filled(await contentsOf(site, name));
  await tab.browser.saveLogins();
  const what = before
    .map(({ kind, entries }) => (name === undefined ? `${kind} (${entries.length})` : kind))
    .join(', ');
  const again = back.flatMap(({ entries }) => entries.map((entry) => nameOf(entry.name))).slice(0, 10);
  const isShared = new URL(origin).port !== '' && before.some(({ kind }) => kind === 'cookies');
  const lines = [
    what
      ? `Cleared ${name === undefined ? '' : `${nameOf(name)} from `}${what} of ${origin}. Reload for the page to notice.`
      : `${origin} had nothing to clear.`,
    ...(isShared ? ['The cookies were those of every port of this host.'] : []),
    ...(again.length > 0 ? [`The page has already stored again: ${again.join(', ')}.`] : []),
  ];
  const cleared = Object.fromEntries(before.map(({ kind, entries }) => [kind, entries.length]));
  return { text: lines.join('\n'), data: { origin, cleared } };
}

export const storage = definePageOperation({
  name: 'browser_storage',
  description:
    "List, get, set or clear this site's cookies, localStorage and sessionStorage, and list or clear its IndexedDB. Values that may be logins are hidden. clear with no name and no kind clears all, which logs out. maxAge: a cookie's life, in seconds.",
  input: {
    action: z.enum(['list', 'get', 'set', 'clear']).optional(),
    name: z.string().optional(),
    value: textValue.optional(),
    kind: z.enum(KINDS).optional(),
    domain: z.string().min(1).optional(),
    path: z.string().min(1).optional(),
    maxAge: z.number().positive().optional(),
    httpOnly: z.boolean().optional(),
    secure: z.boolean().optional(),
    sameSite: z.enum(['Strict', 'Lax', 'None']).optional(),
    cursor,
  },
  help: {
    name: 'the name of a cookie, a key or a database',
    value: 'the value to set',
    domain: "the cookie's domain",
    path: "the cookie's path",
    httpOnly: "hide the cookie from the page's scripts",
    secure: 'send the cookie over HTTPS only',
    maxAge: 'seconds until the cookie expires',
  },
  effect: 'destructive',
  feed: ({ action = 'list', name, kind = 'cookies and storage' }) =>
    ({
      list: { did: `Listed the site's ${kind}`, tried: `list the site's ${kind}` },
      get: { did: `Read “${name}” in the site's ${kind}`, tried: `read the site's ${kind}` },
      set: { did: `Set “${name}” in the site's ${kind}`, tried: `change the site's ${kind}` },
      clear: { did: `Cleared ${name ? `“${name}” from ` : ''}the site's ${kind}`, tried: `clear the site's ${kind}` },
    })[action],
  command: {
    name: 'storage',
    positional: ['action', 'name', 'value'],
    examples: [
      'szkrabok storage',
      'szkrabok storage set theme dark --kind localStorage',
      'szkrabok storage clear --kind cookies',
    ],
  },
  async run(tab, args) {
    const { action = 'list', name, value, domain, path, maxAge, httpOnly, secure, sameSite } = args;
    if (args.cursor) return tab.client.cursors.follow(args.cursor);
    const attributes = { domain, path, maxAge, httpOnly, secure, sameSite };
    const [attribute] = Object.entries(attributes).find(([, given]) => given !== undefined) ?? [];
    const { kind = attribute ? 'cookies' : undefined } = args;
    // Ignoring an attribute such as `path` would clear more than was meant.
    if (attribute && (action !== 'set' || kind !== 'cookies'))
      throw new SzkrabokError('usage', `browser_storage: "${attribute}" is only for setting a cookie. Leave it out.`);
    if (value !== undefined && action !== 'set')
      throw new SzkrabokError(
        'usage',
        'browser_storage: "value" is only for the action set. Give that, or leave it out.',
      );

    if (action === 'clear') return execute(tab, { kind: 'clearStorage', storage: kind, name });
    const site = siteOf(tab, kind);
    if (action === 'list') return listing(tab, site.origin, await contentsOf(site, name), false);
    if (name === undefined) throw missing('name', `Give the cookie or key to ${action}.`);
    if (action === 'get') return listing(tab, site.origin, await find(site, name), true);
    if (value === undefined) throw missing('value', 'To remove an entry, use clear.');
    return execute(tab, { kind: 'store', storage: kind, name, value, cookie: attributes });
  },
});
