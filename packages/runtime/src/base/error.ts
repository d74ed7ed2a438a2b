import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { distFile } from './dist-file.ts';
import type { ErrorCode } from './error-code.ts';

/** An error for a person or a model to read: the message gives the cause and what to do, and the code is for programs. */
export class SzkrabokError extends Error {
  override readonly name: string = 'SzkrabokError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function warn(message: string): void {
  console.warn(`szkrabok: ${message}`);
}

/** A clear error if `thrown` is Node's or Chromium's report of a full disk. */
export function diskFull(thrown: unknown): SzkrabokError | undefined {
  if (thrown instanceof SzkrabokError) return undefined;
  const { message = '', path, address } = Object(thrown) as { message?: string; path?: string; address?: string };
  if (!/no space left on device|disk quota exceeded|\bEDQUOT\b/i.test(message)) return undefined;
  const place = path ?? address ?? /ENOSPC: .*?'(.+?)'/.exec(message)?.[1];
  const problem = place ? `Cannot write ${place}: the disk is full` : 'The disk is full';
  return new SzkrabokError('bad_state', `${problem}. Free some space, and try again.`, { cause: thrown });
}

/**
 * A clear error if `thrown` reports, or quotes, that a file of szkrabok's own is missing. Most of its code is loaded at first use,
 * and an upgrade removes the files of the build that is running.
 */
export function filesReplaced(thrown: unknown): SzkrabokError | undefined {
  const { message } = Object(thrown) as { message?: unknown };
  const missing = /Cannot find (?:module|package) '(.+)'/.exec(String(message))?.[1];
  if (missing === undefined) return undefined;
  const stamp = distFile('build.txt');
  if (!missing.startsWith(dirname(stamp)) && existsSync(stamp)) return undefined;
  const advice = 'restart the MCP server, or the command or program that uses it. Your logins are kept.';
  return new SzkrabokError('bad_state', `szkrabok was upgraded or removed while it ran: ${advice}`, { cause: thrown });
}

export function describeError(thrown: unknown): { code: ErrorCode; message: string } {
  const { code, message = String(thrown) } = Object(filesReplaced(thrown) ?? diskFull(thrown) ?? thrown) as {
    code?: unknown;
    message?: string;
  };
  // Node's own codes, such as ENOENT, are reported as `failed`.
  return { code: typeof code === 'string' && /^[a-z_]+$/.test(code) ? (code as ErrorCode) : 'failed', message };
}
