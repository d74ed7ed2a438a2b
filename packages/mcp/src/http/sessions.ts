import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { NodeStreamableHTTPServerTransport as Transport } from '@modelcontextprotocol/node';
import { IdleWatch, type Backend } from '@szkrabok/keeper';
import { closesTabs, createServer } from '../server.ts';

const SESSION_NOT_FOUND = {
  jsonrpc: '2.0',
  id: null,
  error: { code: -32001, message: 'This session has ended or was idle too long. Initialize a new one.' },
};

/** The revisions that have sessions. Each session is a client of its own, until it ends or has no request open for `idleMs`. */
export function createSessionHandler(
  driver: Backend,
  idleMs: number,
): (request: IncomingMessage, response: ServerResponse, body: unknown) => Promise<void> {
  const sessions = new Map<string, Transport>();
  const programs = new WeakSet<Transport>();
  const idle = new IdleWatch(idleMs, (id) => void sessions.get(id)?.close());

  async function startSession(response: ServerResponse): Promise<Transport> {
    const id = randomUUID();
    const transport = new Transport({
      sessionIdGenerator: () => id,
      onsessioninitialized() {
        sessions.set(id, transport);
        response.once('close', idle.hold(id));
      },
    });
    const clientName = `mcp-${id}`;
    const server = createServer(driver, { era: 'legacy', call: (...call) => driver.client(clientName).call(...call) });
    server.oninitialized = () => closesTabs(server.getClientCapabilities()) && programs.add(transport);
    server.onclose = () => {
      sessions.delete(id);
      driver.client(clientName).release();
    };
    await server.connect(transport);
    return transport;
  }

  return async (request, response, body) => {
    const id = request.headers['mcp-session-id']?.toString();
    if (id === undefined) return (await startSession(response)).handleRequest(request, response, body);
    const transport = sessions.get(id);
    if (!transport) {
      response.writeHead(404, { 'content-type': 'application/json' }).end(JSON.stringify(SESSION_NOT_FOUND));
      return;
    }
    response.once('close', idle.hold(id));
    // The typed client holds its event stream open for as long as its process lives.
    if (request.method === 'GET' && programs.has(transport)) response.once('close', () => void transport.close());
    return transport.handleRequest(request, response, body);
  };
}
