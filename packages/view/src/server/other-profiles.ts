/** Each keeper serves its own profile's view and proxies the others, so that a tunnel needs only one port. */
import { type IncomingMessage, request, type ServerResponse } from 'node:http';
import { connect } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';
import { logFailure, VIEW_PATH } from '@szkrabok/driver';
import { findKeepers } from '@szkrabok/runtime/admin';
import type { Access, Admitted } from './access.ts';

/** Undefined if the profile has no keeper that can serve a view. */
export async function accessTo(profile: string): Promise<Access | undefined> {
  const keepers = await findKeepers(profile);
  const access = await keepers[0]?.request<Access>('viewAccess').catch(logFailure);
  for (const keeper of keepers) keeper.disconnect();
  return access;
}

function forwardedPath({ route, query }: Admitted, { key }: Access): string {
  query.set('key', key);
  return `${VIEW_PATH}${route}?${query}`;
}

export function forwardRequest(from: IncomingMessage, response: ServerResponse, asked: Admitted, access: Access): void {
  const path = forwardedPath(asked, access);
  const options = {
    host: '127.0.0.1',
    port: access.port,
    agent: false,
    method: from.method,
    path,
    headers: from.headers,
  };
  const sent = request(options, (answer) =>
    pipeline(answer, response.writeHead(answer.statusCode ?? 502, answer.headers), logFailure),
  );
  from.pipe(sent.on('error', () => response.destroy()));
}

export function forwardSocket(from: IncomingMessage, socket: Duplex, asked: Admitted, access: Access): void {
  const path = forwardedPath(asked, access);
  const other = connect({ host: '127.0.0.1', port: access.port, noDelay: true });
  const lines = Object.entries(from.headers).map(([name, value]) => `${name}: ${String(value)}`);
  other.write([`GET ${path} HTTP/1.1`, ...lines, '', ''].join('\r\n'));
  pipeline(socket, other, socket, logFailure);
  socket.once('close', () => other.destroy());
}
