import { stripVTControlCharacters } from 'node:util';
import { SzkrabokError } from '@szkrabok/runtime/admin';

/** A failure that still has data for programs, such as the counts of a test run. */
export class OperationError extends SzkrabokError {
  readonly data: Record<string, unknown>;

  constructor(code: string, message: string, data: Record<string, unknown>) {
    super(code, message);
    this.data = data;
  }
}

/** Playwright's message without its method prefix and call log. */
export function reasonOf(error: unknown): string {
  const message = stripVTControlCharacters(error instanceof Error ? error.message : String(error));
  return (message.split(/\n+Call log:/)[0] ?? '').replace(/^\w+\.\w+: (Error: )?/, '').trim();
}

export const hasCode = (error: unknown, ...codes: string[]): boolean =>
  error instanceof SzkrabokError && codes.includes(error.code);

export const isClosedError = (error: unknown): boolean =>
  /has been closed|Target closed|Session closed/i.test(reasonOf(error));

export function explainError(error: unknown): SzkrabokError {
  if (error instanceof SzkrabokError) return error;
  if (isClosedError(error)) {
    return new SzkrabokError(
      'tab_closed',
      'The tab or the browser closed during this call. Look at nav_tabs, then try again.',
      { cause: error },
    );
  }
  const timedOut = error instanceof Error && error.name === 'TimeoutError';
  return new SzkrabokError(timedOut ? 'timeout' : 'failed', reasonOf(error), { cause: error });
}

/** For `.catch()` on work that matters only while its page or browser lives. */
export const unlessGone = (): undefined => undefined;
