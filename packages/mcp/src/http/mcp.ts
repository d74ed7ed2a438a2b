import type { IncomingMessage, ServerResponse } from 'node:http';
import { toWebRequest } from '@modelcontextprotocol/node';
import { INVALID_REQUEST, isLegacyRequest, PARSE_ERROR } from '@modelcontextprotocol/server';
import { type Backend, readBody } from '@szkrabok/keeper';
import { SzkrabokError } from '@szkrabok/operations';
import { createSessionlessHandler } from './sessionless.ts';
import { createSessionHandler } from './sessions.ts';

async function readMessage(request: IncomingMessage): Promise<unknown> {
  const text = await readBody(request);
  try {
    return JSON.parse(text);
  } catch (cause) {
    // The parser's own message quotes the body, which may hold a password.
    throw new SzkrabokError('malformed_json', 'The request body is not valid JSON. Send a JSON-RPC message.', {
      cause,
    });
  }
}

function refuse(response: ServerResponse, { code, message }: SzkrabokError): void {
  const error = { code: code === 'malformed_json' ? PARSE_ERROR : INVALID_REQUEST, message };
  response.writeHead(code === 'too_large' ? 413 : 400, { 'content-type': 'application/json' });
  response.end(JSON.stringify({ jsonrpc: '2.0', id: null, error }));
}

/** `/mcp`: passes each request to the handler for its revision of the protocol. */
export function createMcpHandler(
  driver: Backend,
  idleMs: number,
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const inSession = createSessionHandler(driver, idleMs);
  const sessionless = createSessionlessHandler(driver, idleMs);

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method !== 'POST') return inSession(request, response, undefined);
    const body = await readMessage(request);
    if (await isLegacyRequest(await toWebRequest(request, body), body)) return inSession(request, response, body);
    return sessionless(request, response, body);
  }

  return (request, response) =>
    route(request, response).catch((error: SzkrabokError) => {
      // Drain the rest of a refused body. Otherwise a caller that is still sending never sees the answer.
      request.resume();
      refuse(response, error);
    });
}
