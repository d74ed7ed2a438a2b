import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

export interface Refusal {
  status: number;
  code: string;
  message: string;
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/**
 * The reason to refuse a request, if any. A web page can reach loopback directly, which shows in Origin, or by DNS rebinding,
 * which shows in Host. The token keeps other local users out.
 */
export function refusalOf({ headers, socket }: IncomingMessage, token: string): Refusal | undefined {
  const hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  if (!hosts.includes(headers.host?.toLowerCase() ?? '')) {
    return { status: 403, code: 'denied', message: `The Host header must be ${hosts.join(' or ')}.` };
  }
  if (headers.origin !== undefined && !hosts.some((host) => headers.origin === `http://${host}`)) {
    return { status: 403, code: 'denied', message: 'Web pages may not call this server. Send no Origin header.' };
  }
  const offered = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
  if (!timingSafeEqual(digest(offered), digest(token))) {
    const advice = 'Send "Authorization: Bearer <token>", with SZKRABOK_TOKEN or the token that the server printed.';
    return { status: 401, code: 'denied', message: `The token is missing or wrong. ${advice}` };
  }
  return undefined;
}
