import type { IncomingMessage } from 'node:http';
import { copyEnvironment, SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';

const MAX_NAME_LENGTH = 200;

const caller = z.object({
  cwd: z.string().optional(),
  config: z.string().optional(),
  env: z
    .record(z.string(), z.string())
    .transform((env) => copyEnvironment(env))
    .optional(),
});

/** Who is calling. Each name has its own current tab and refs. */
export function clientName(request: IncomingMessage): string {
  const name = String(request.headers['szkrabok-client'] ?? '') || 'http';
  if (name.length > MAX_NAME_LENGTH) {
    throw new SzkrabokError('usage', `Szkrabok-Client is over ${MAX_NAME_LENGTH} characters. Use a shorter name.`);
  }
  return name;
}

/** The folder, config file and environment of the shell that a command was typed in. */
export function shellCaller(request: IncomingMessage): z.infer<typeof caller> {
  const header = request.headers['szkrabok-caller'];
  if (header === undefined) return {};
  try {
    return caller.parse(JSON.parse(Buffer.from(String(header), 'base64').toString()));
  } catch (cause) {
    throw new SzkrabokError('usage', 'Szkrabok-Caller must be the base64 of JSON {cwd, config?, env?}.', { cause });
  }
}
