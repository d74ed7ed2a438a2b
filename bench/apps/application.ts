import { randomUUID } from 'node:crypto';
import type { Sandbox } from './sandbox.ts';

export const USER = 'ada';
export const PASSWORD = randomUUID();

/** A started application, with the same content at every start. */
export interface Instance {
  origin: string;
  /** The Set-Cookie lines of a login. */
  cookies: string[];
  /** Asks the application's own API. With a body, it sends a POST. */
  get<T>(path: string, body?: unknown): Promise<T>;
}

export interface Application {
  name: string;
  /** What this machine lacks to run it. */
  missing(): string[];
  /** How to get it. */
  install: string;
  refusesRoot?: boolean;
  start(sandbox: Sandbox, port: number): Promise<Instance>;
}

export const originAt = (port: number): string => `http://127.0.0.1:${port}`;

/** A client of a JSON API, which sends a POST when it is given a body. */
export function apiAt(base: string, headers: Record<string, string> = {}) {
  return async <T>(path: string, body?: unknown): Promise<T> => {
    const response = await fetch(base + path, {
      headers: { accept: 'application/json', 'content-type': 'application/json', ...headers },
      ...(body !== undefined && { method: 'POST', body: JSON.stringify(body) }),
    });
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return (await response.json()) as T;
  };
}

export const cookieHeader = (cookies: string[]): string => cookies.map((line) => line.split(';')[0]).join('; ');

/** Sends a login form, with the hidden fields of its page, and gives the cookies. */
export async function logIn(url: string, fields: Record<string, string>): Promise<string[]> {
  const page = await fetch(url);
  const hidden = (await page.text()).matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g);
  const cookies = page.headers.getSetCookie();
  const answer = await fetch(url, {
    method: 'POST',
    redirect: 'manual',
    headers: { cookie: cookieHeader(cookies) },
    body: new URLSearchParams({ ...Object.fromEntries([...hidden].map((match) => match.slice(1))), ...fields }),
  });
  if (!answer.headers.has('location')) throw new Error(`The login at ${url} answered ${answer.status}.`);
  return [...cookies, ...answer.headers.getSetCookie()];
}
