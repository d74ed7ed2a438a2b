import type { IncomingMessage } from 'node:http';
import { SzkrabokError } from '@szkrabok/runtime/admin';

/** The same as the MCP SDK's limit on one message over stdio. */
export const MAX_BODY_BYTES = 10 * 1024 * 1024;

function tooLarge(): SzkrabokError {
  const limit = `${MAX_BODY_BYTES / 1024 / 1024} MiB`;
  return new SzkrabokError('too_large', `The request body is over ${limit}. Send less, or name a file instead.`);
}

export async function readBody(request: IncomingMessage): Promise<string> {
  if (Number(request.headers['content-length']) > MAX_BODY_BYTES) throw tooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  // Destroying the request would close the connection before the caller is told why.
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks));
  } catch (cause) {
    throw new SzkrabokError('malformed_json', 'The request body is not UTF-8. Send JSON encoded as UTF-8.', { cause });
  }
}

/** An operation's arguments: a JSON object, or an empty body for none. */
export async function readArguments(request: IncomingMessage): Promise<Record<string, unknown>> {
  const text = await readBody(request);
  let value: unknown;
  try {
    value = text.trim() === '' ? {} : JSON.parse(text);
  } catch (cause) {
    // The parser's own message quotes the body, which may hold a password.
    const advice = 'Send the arguments as a JSON object, such as {"url":"https://example.com"}.';
    throw new SzkrabokError('malformed_json', `The request body is not valid JSON. ${advice}`, { cause });
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new SzkrabokError('usage', 'The request body must be a JSON object of named arguments.');
  }
  return value as Record<string, unknown>;
}
