/** Who may use a view. */
import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { isLoopbackName, VIEW_PATH } from '@szkrabok/driver';

export interface Access {
  port: number;
  /** In the address, and good for the page alone. An agent is told it, to pass it on. */
  token: string;
  /** In the page, and needed for all else. An agent never has it, since no page that it drives can load this one. */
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
  // As it was sent, not decoded: that is how a profile's browser knows the view's addresses.
  const route = path.startsWith(VIEW_PATH) ? path.slice(VIEW_PATH.length) : undefined;
  const isPage = route === '' && /^(document|iframe)$/.test(destination) && matches(query.get('token'), token);
  if (isPage || (route && matches(query.get('key'), key))) return { route, query };
  return 'This address is incomplete or out of date. Run `szkrabok view`, and open the whole address that it prints.';
}
