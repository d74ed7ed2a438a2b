import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createBrowserHandler, type Backend } from '@szkrabok/keeper';
import type { Exit } from '../exit.ts';
import { refusalOf, type Refusal } from './gate.ts';
import { createMcpHandler } from './mcp.ts';

function refuse(response: ServerResponse, { status, code, message }: Refusal): void {
  response.writeHead(status, {
    'content-type': 'application/json',
    ...(status === 401 && { 'www-authenticate': 'Bearer' }),
  });
  response.end(`${JSON.stringify({ error: { code, message } })}\n`);
}

/** Serves `/mcp` and `/browser` on loopback, and prints the address and, if it made the token, the header to send. */
export async function serveHttp(
  driver: Backend,
  { port, idleMs }: { port: number; idleMs: number },
  exit: Exit,
): Promise<void> {
  const givenToken = process.env.SZKRABOK_TOKEN?.trim();
  if (givenToken && !/^[!-~]+$/.test(givenToken)) {
    console.error(
      'szkrabok-mcp: SZKRABOK_TOKEN cannot go in a header. Use ASCII letters, digits and signs, no spaces.',
    );
    return exit(2);
  }
  const token = givenToken || randomBytes(24).toString('base64url');
  const mcp = createMcpHandler(driver, idleMs);
  const browser = createBrowserHandler(driver, { idleMs });

  const server = createServer((request, response) => {
    const refusal = refusalOf(request, token);
    if (refusal) return refuse(response, refusal);
    return /^\/mcp\/?(\?|$)/.test(request.url ?? '') ? mcp(request, response) : browser(request, response);
  });
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    const advice = 'Choose another with --http <port>, or any free one with --http 0.';
    console.error(`szkrabok-mcp: cannot use port ${port} (${(error as Error).message}). ${advice}`);
    return exit(1);
  }
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`;
  console.log(givenToken ? address : `${address}\nAuthorization: Bearer ${token}`);
}
