import * as z from 'zod/mini';
import { type Cookie, EMPTY_STATE, type State } from '../profile/formats.ts';
import { wholeLocalStorage } from './storage-change.ts';

/** The year 9999 in seconds. A larger number is a date in milliseconds. */
export const MAX_EXPIRES = 253_402_300_799;

const text = z.string('a string');
const flag = z.optional(z.boolean('true or false'));
const seconds = 'seconds since 1970, or -1 for a session cookie';
const list = <Item extends z.core.SomeType>(item: Item): z.ZodMiniArray<Item> => z.array(item, 'a list');

const cookie = z.object(
  {
    name: text.check(z.regex(/^[^;=\p{Cc}]*$/u, 'free of semicolons, equals signs and control characters')),
    value: text.check(z.regex(/^[^;\p{Cc}]*$/u, 'free of semicolons and control characters')),
    domain: text.check(z.regex(/^[^\s/;]+$/, 'a host name, such as "example.com" or ".example.com"')),
    path: z.optional(text.check(z.regex(/^\/[^;\p{Cc}]*$/u, 'a path that starts with /'))),
    expires: z.optional(z.number(seconds).check(z.gte(-1, seconds), z.lte(MAX_EXPIRES, seconds))),
    httpOnly: flag,
    secure: flag,
    sameSite: z.optional(z.enum(['Strict', 'Lax', 'None'], '"Strict", "Lax" or "None"')),
    partitionKey: z.optional(text),
    _crHasCrossSiteAncestor: flag,
  },
  'an object',
);

const database = z.looseObject({ name: text, version: z.number('a number'), stores: list(z.unknown()) }, 'an object');

const opfsEntry = z.object(
  { path: text, type: z.enum(['file', 'directory'], '"file" or "directory"'), base64: z.optional(z.base64('base64')) },
  'an object',
);

const origin = z.object(
  {
    origin: text.check(
      z.refine(
        (value) => /^https?:\/\//.test(value) && URL.canParse(value),
        'an origin, such as "https://example.com"',
      ),
    ),
    localStorage: list(z.object({ name: text, value: text }, 'an object')),
    indexedDB: z.optional(list(database)),
    opfs: z.optional(list(opfsEntry)),
  },
  'an object',
);

export const ORIGIN_KEYS = Object.keys(origin.shape);

export const storageStateSchema = z.object(
  { cookies: list(cookie), origins: z.optional(list(origin)) },
  'an object with "cookies" and "origins"',
);

/** Playwright's `storageState` format. */
export type StorageState = Required<z.infer<typeof storageStateSchema>>;

function toCookie({ partitionKey, _crHasCrossSiteAncestor = true, ...rest }: StorageState['cookies'][number]): Cookie {
  const partition = partitionKey && {
    partitionKey: { topLevelSite: partitionKey, hasCrossSiteAncestor: _crHasCrossSiteAncestor },
  };
  const { path = '/', expires = -1, httpOnly = false, secure = false } = rest;
  return { ...rest, path, expires, httpOnly, secure, ...partition };
}

export function fromCookie({ partitionKey, priority: _priority, ...rest }: Cookie): StorageState['cookies'][number] {
  if (!partitionKey) return rest;
  return {
    ...rest,
    partitionKey: partitionKey.topLevelSite,
    _crHasCrossSiteAncestor: partitionKey.hasCrossSiteAncestor,
  };
}

export const hostOf = ({ domain }: { domain: string }): string => domain.replace(/^\./, '');

/** Merges `incoming` into `state`, replacing the hosts and origins that it names. Logins to other sites stay. */
export function overlay(incoming: StorageState, state: State = EMPTY_STATE): State {
  const hosts = new Set(incoming.cookies.map(hostOf));
  const origins = incoming.origins.map((entry) => ({ ...entry, origin: new URL(entry.origin).origin }));
  const databases = origins.flatMap(({ origin, indexedDB = [], opfs = [] }) =>
    indexedDB.length + opfs.length > 0 ? [{ origin, indexedDB, ...(opfs.length > 0 && { opfs }) }] : [],
  );
  const notIn = (list: { origin: string }[]) => (entry: { origin: string }) =>
    !list.some(({ origin }) => origin === entry.origin);
  return {
    cookies: [...state.cookies.filter((kept) => !hosts.has(hostOf(kept))), ...incoming.cookies.map(toCookie)],
    origins: [...new Set([...state.origins, ...origins.map(({ origin }) => origin)])],
    unflushed: [
      ...state.unflushed.filter(notIn(origins)),
      ...origins.map(({ origin, localStorage }) => wholeLocalStorage(origin, localStorage)),
    ],
    databases: [...state.databases.filter(notIn(databases)), ...databases],
    tabs: state.tabs,
  };
}
