import type { IncomingMessage, ServerResponse } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { type Backend, clientName, IdleWatch } from '@szkrabok/keeper';
import { createServer, logError, type ServerOptions } from '../server.ts';
import { clientsByHandle } from './handles.ts';

/** Revision 2026-07-28. A client is named by a header or else by a handle, and lasts until it has been idle for `idleMs`. */
export function createSessionlessHandler(
  driver: Backend,
  idleMs: number,
): (request: IncomingMessage, response: ServerResponse, body: unknown) => Promise<void> {
  const byHandle = clientsByHandle(driver, idleMs);
  const idle = new IdleWatch(idleMs, (name) => driver.client(name).release());

  const named = (name: string): Omit<ServerOptions, 'era'> => ({
    call: (...call) =>
      driver
        .client(name)
        .call(...call)
        .finally(idle.hold(name)),
  });

  return (request, response, body) => {
    const client = request.headers['szkrabok-client'] ? named(`mcp-named-${clientName(request)}`) : byHandle;
    const handler = createMcpHandler(({ era }) => createServer(driver, { era, ...client }), {
      legacy: 'reject',
      // A stream carries keep-alive lines. Without them, Node's fetch gives up on a call after five minutes.
      responseMode: 'sse',
      onerror: logError,
    });
    return toNodeHandler(handler, { onerror: logError })(request, response, body);
  };
}
