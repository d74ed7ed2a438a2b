import type { IncomingMessage, ServerResponse } from 'node:http';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Backend } from '../protocol.ts';
import { readArguments } from './body.ts';
import { clientName, shellCaller } from './caller.ts';
import { IdleWatch } from './idle.ts';
import { createReply, type Reply } from './reply.ts';

const ROUTES = 'The routes are POST /browser/<operation> and GET /browser/state-snapshot.';

export interface BrowserHandlerOptions {
  /** Callers are the user's own shell, so they bring their folder and environment and may name any path. */
  shell?: boolean;
  /** Forget a client after this long without a request. Left out, clients are kept. */
  idleMs?: number;
}

/**
 * The `/browser` routes. The handler checks no credentials: serve it on a private socket, or behind a check.
 * @example createServer(createBrowserHandler(driver, { shell: true })).listen(socket);
 */
export function createBrowserHandler(
  driver: Backend,
  { shell = false, idleMs }: BrowserHandlerOptions = {},
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const idle = idleMs === undefined ? undefined : new IdleWatch(idleMs, (name) => driver.client(name).release());

  async function route(request: IncomingMessage, response: ServerResponse, reply: Reply): Promise<void> {
    const name = /^\/browser\/([\w.-]+)\/?(?:\?|$)/.exec(request.url ?? '')?.[1];
    if (name === undefined) throw new SzkrabokError('no_route', `There is no such route. ${ROUTES}`);
    const method = name === 'state-snapshot' ? 'GET' : 'POST';
    if (request.method !== method) {
      response.setHeader('allow', method);
      throw new SzkrabokError('bad_method', `/browser/${name} takes ${method}, not ${request.method}. ${ROUTES}`);
    }
    if (method === 'GET') return reply.end(await driver.stateSnapshot());

    const client = clientName(request);
    const hungUp = new AbortController();
    response.once('close', () => response.writableEnded || hungUp.abort());
    if (idle) response.once('close', idle.hold(client));
    const outcome = await driver.client(client).call(name, await readArguments(request), {
      ...(shell && shellCaller(request)),
      shell,
      signal: hungUp.signal,
      onProgress: reply.progress,
    });
    const code = 'error' in outcome ? outcome.error.code : undefined;
    reply.end(outcome, code === 'usage' && !driver.has(name.replaceAll('.', '_')) ? 'no_route' : code);
  }

  return async (request, response) => {
    const reply = createReply(request, response);
    try {
      await route(request, response, reply);
    } catch (error) {
      // Drain the rest of a refused body. Otherwise a caller that is still sending never sees the answer.
      request.resume();
      const code = error instanceof SzkrabokError ? error.code : 'failed';
      reply.end({ error: { code, message: error instanceof Error ? error.message : String(error) } }, code);
    }
  };
}
