import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { CallTool } from './call.ts';
import { McpCallError } from './error.ts';

const LOG_VERSION = 1;

/** Only the server knows which fields are passwords, so the log hides every key that could hold a credential. */
const PRIVATE_KEYS = new Set(['text', 'value', 'password', 'params', 'headers']);
const SECRET_NAME = /^\{\{\w+\}\}$/;

const hidePrivate = (key: string, value: unknown): unknown =>
  PRIVATE_KEYS.has(key) && !(typeof value === 'string' && SECRET_NAME.test(value)) ? '[hidden]' : value;

/** Opens a JSON Lines file, and returns a wrapper that appends a line for each call. */
export function openCallLog(file: string): (call: CallTool) => CallTool {
  const path = resolve(file);
  const append = (text: string): void => appendFileSync(path, text, { mode: 0o600 });
  try {
    mkdirSync(dirname(path), { recursive: true });
    append('');
  } catch (cause) {
    const message = `Cannot write the call log: ${(cause as Error).message}. Name another file as \`log\`.`;
    throw new McpCallError('usage', message, { cause });
  }

  return (call) =>
    async (tool, args = {}, options) => {
      const started = new Date();
      const record = (outcome: object): void => {
        const entry = { version: LOG_VERSION, time: started, tool, args, ms: Date.now() - +started, ...outcome };
        try {
          append(`${JSON.stringify(entry, hidePrivate)}\n`);
        } catch (error) {
          // Only warn: throwing would suggest that the call itself had failed.
          process.emitWarning(`Cannot write the call log: ${(error as Error).message}`);
        }
      };
      try {
        const result = await call(tool, args, options);
        record({ ok: true, reply: result.text });
        return result;
      } catch (error) {
        const { code, message } = error as McpCallError;
        record({ ok: false, error: { code, message } });
        throw error;
      }
    };
}
