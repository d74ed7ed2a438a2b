/** Who may use a view. */
import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { isLoopbackName, VIEW_PATH } from '@szkrabok/driver';

export interface Access {
  port: number;
  /** Part of the address. It allows only loading the view's page. Agents get it to pass on to the person. */
  token: string;
  /** Embedded in the view's page and required by all other routes. Agents never get it: their browser cannot load that page. */
  key: string;
}

const secret = (): string => randomBytes(16).toString('hex');

export const newAccess = (port = 0): Access => ({ port, token: secret(), key: secret() });

export const addressOf = ({ port, token }: Access): string => `http://127.0.0.1:${port}${VIEW_PATH}?token=${token}`;

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

const matches = (given: string | null, wanted: string): boolean => timingSafeEqual(digest(given ?? ''), digest(wanted));

export interface Admitted {
  /** What follows the view's path: nothing for the page, or else `/socket`, `/download` or `/upload`. */
  route: string;
  query: URLSearchParams;
}

/**
 * What a request asks for, or why it is refused. A web page can reach loopback directly, which shows in Origin, or under
 * its own name by DNS rebinding, which shows in Host. The port in Host is not checked, since a tunnel may have another.
 */
export function admit({ url = '', headers }: IncomingMessage, { token, key }: Access): Admitted | string {
  const { host = '', origin, 'sec-fetch-dest': destination = 'document' } = headers;
  if (!isLoopbackName(host.replace(/:\d+$/, '').toLowerCase())) return 'Open the view at 127.0.0.1 or localhost.';
  if (origin !== undefined && origin !== `http://${host}`) return 'Web pages may not use the view.';
  const [path = '', search] = url.split('?');
  const query = new URLSearchParams(search);
  // The path is not decoded, because the profile's browser blocks view addresses by their raw path too.
  const route = path.startsWith(VIEW_PATH) ? path.slice(VIEW_PATH.length) : undefined;
  const isPage = route === '' && /^(document|iframe)$/.test(destination) && matches(query.get('token'), token);
  if (isPage || (route && matches(query.get('key'), key))) return { route, query };
  return 'This address is incomplete or out of date. Run `szkrabok view`, and open the whole address that it prints.';
}
