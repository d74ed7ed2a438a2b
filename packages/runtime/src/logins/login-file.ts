/** Reads the files in which people bring their logins. Each is turned into a `storageState`, and checked as one. */
import { toDotPath } from 'zod/v4/core';
import { SzkrabokError } from '../base/error.ts';
import { readTextFile } from '../base/text-file.ts';
import { cookieListIn, parseCookieList } from './cookie-list.ts';
import { isCookiesTxt, parseCookiesTxt } from './cookies-txt.ts';
import { ORIGIN_KEYS, type StorageState, storageStateSchema } from './storage-state.ts';

const MAX_MEBIBYTES = 64;
const MAX_NAMED = 5;
const FORMS =
  "It must be what `szkrabok session export` or Playwright's storageState() wrote, a cookies.txt, or a cookie extension's JSON.";

export interface LoginFile {
  state: StorageState;
  /** Messages for the user about data in the file that was left out of `state`. */
  notices: string[];
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's message quotes the text, which holds credentials.
    const position = /position (\d+)/.exec((error as Error).message)?.[1];
    const line = position ? `:${text.slice(0, Number(position)).split('\n').length}` : '';
    throw new SzkrabokError('malformed_json', `${file}${line}: not valid JSON. ${FORMS}`);
  }
}

/** `placeOf` names the place in the file that a path in `values` came from. */
function checked(values: unknown, placeOf: (path: PropertyKey[]) => string): StorageState {
  const { data, error } = storageStateSchema.safeParse(values);
  if (data) return { origins: [], ...data };
  const [{ path, message } = { path: [], message: '' }] = error.issues;
  throw new SzkrabokError('bad_state', `${placeOf(path)} must be ${message}. ${FORMS}`);
}

/** Other programs keep cookies that Chromium cannot, such as one with a semicolon in its value. Those are left out. */
function onlyCookies(cookies: unknown[], file: string, placeOf: (path: PropertyKey[]) => string): LoginFile {
  if (cookies.length === 0)
    throw new SzkrabokError('bad_state', `${file} holds no cookies. Export them again while you are logged in.`);
  const issues = storageStateSchema.safeParse({ cookies }).error?.issues ?? [];
  const unfit = new Map(issues.filter(({ code }) => code === 'invalid_format').map((issue) => [issue.path[1], issue]));
  // With none left, the check below reports the first.
  const kept = [...cookies.keys()].filter((index) => unfit.size === cookies.length || !unfit.has(index));
  const state = checked({ cookies: kept.map((index) => cookies[index]) }, ([, index, ...path]) =>
    placeOf([kept[Number(index)] ?? 0, ...path]),
  );
  const notices = [...unfit.values()]
    .slice(0, MAX_NAMED)
    .map(({ path, message }) => `Left out a cookie. ${placeOf(path.slice(1))} must be ${message}.`);
  if (unfit.size > MAX_NAMED) notices.push(`Left out ${unfit.size - MAX_NAMED} more that the browser cannot hold.`);
  return { state, notices };
}

function leftOut(values: Record<string, unknown>): string[] {
  const { cookies: _, origins = [], credentials, ...others } = values;
  const holdsSomething = (value: unknown): boolean => value !== null && !(Array.isArray(value) && value.length === 0);
  const unknown = [others, ...(origins as object[])].flatMap((part) =>
    Object.entries(part).flatMap(([key, value]) =>
      (part === others || !ORIGIN_KEYS.includes(key)) && holdsSomething(value) ? JSON.stringify(key) : [],
    ),
  );
  const passkeys = Array.isArray(credentials) ? credentials.length : 0;
  return [
    passkeys > 0 &&
      `Left out ${passkeys} passkey(s) under "credentials": they work only in Playwright's virtual authenticator, ` +
        'which would switch off your real ones. A spec can use the file as its storageState.',
    unknown.length > 0 && `Left out ${[...new Set(unknown)].join(', ')}, which a profile has no place for.`,
  ].filter((notice) => notice !== false);
}

function parse(text: string, file: string): LoginFile {
  if (!/^\s*[[{]/.test(text) && isCookiesTxt(text)) {
    const byLine = parseCookiesTxt(text, file);
    const lineOf = (index: unknown): number | undefined => [...byLine.keys()][Number(index)];
    return onlyCookies([...byLine.values()], file, ([index, field]) => `${file}:${lineOf(index)}: ${String(field)}`);
  }
  const json = parseJson(text, file);
  const list = cookieListIn(json);
  if (list) return onlyCookies(parseCookieList(list, file), file, (path) => `${file}: ${toDotPath(path)}`);
  const state = checked(json, (path) => `${file}: ${toDotPath(path) || 'its content'}`);
  return { state, notices: leftOut(json as Record<string, unknown>) };
}

/** Given `text`, `file` is only the name in errors. */
export function readLoginFile(file: string, text = readTextFile(file, MAX_MEBIBYTES, 'bad_state')): LoginFile {
  const { state, notices } = parse(text, file);
  // Drop expired cookies, which would otherwise replace the profile's cookies for their host.
  const cookies = state.cookies.filter(({ expires = -1 }) => expires < 0 || expires > Date.now() / 1000);
  const expired = state.cookies.length - cookies.length;
  if (expired > 0) notices.push(`Left out ${expired} cookie(s) that have expired.`);
  return { state: { ...state, cookies }, notices };
}
