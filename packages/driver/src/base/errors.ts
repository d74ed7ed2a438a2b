import { stripVTControlCharacters } from 'node:util';
import { diskFull, type ErrorCode, filesReplaced, SzkrabokError } from '@szkrabok/runtime/admin';
import { debug } from './debug-log.ts';

/** A failure that still has data for programs, such as the counts of a test run. */
export class OperationError extends SzkrabokError {
  constructor(
    code: ErrorCode,
    message: string,
    readonly data: Record<string, unknown>,
  ) {
    super(code, message);
  }
}

/** A target that matches nothing, or too much. */
export class MissedTarget extends SzkrabokError {
  constructor(
    code: ErrorCode,
    message: string,
    readonly target: string,
    readonly isField: boolean,
  ) {
    super(code, message);
  }
}

/** A page that gives no answer, but runs. */
export class StillLogging extends SzkrabokError {
  constructor() {
    super('hung', 'The page is still busy writing to its console. Use nav_wait; nav_goto gets out of it.');
  }
}

/** Playwright's message without its method prefix and call log. */
export function reasonOf(error: unknown): string {
  const message = stripVTControlCharacters(
    error instanceof Error ? (filesReplaced(error) ?? error).message : String(error),
  );
  return (message.split(/\n+Call log:/)[0] ?? '').replace(/^\w+\.\w+: (Error: )?/, '').trim();
}

export const hasCode = (error: unknown, ...codes: ErrorCode[]): boolean =>
  error instanceof SzkrabokError && codes.includes(error.code);

/** For `.catch()`: gives `value` in place of an error that has one of the codes. */
export const orWhen =
  <Value>(value: Value, ...codes: ErrorCode[]) =>
  (error: unknown): Value => {
    if (hasCode(error, ...codes)) return value;
    throw error;
  };

/** Runs `work` again if its document is replaced meanwhile, up to `attempts` times in all. */
export const retryInNewDocument = <Value>(attempts: number, work: () => Promise<Value>): Promise<Value> =>
  work().catch((error: unknown) => {
    if (attempts <= 1 || !hasCode(error, 'document_gone')) throw error;
    return retryInNewDocument(attempts - 1, work);
  });

export const isClosedError = (error: unknown): boolean =>
  /has been closed|Target closed|Session closed/i.test(reasonOf(error));

export const isTimeoutError = (error: unknown): error is Error =>
  error instanceof Error && error.name === 'TimeoutError';

export function explainError(error: unknown): SzkrabokError {
  const replaced = filesReplaced(error);
  if (replaced) return replaced;
  if (error instanceof SzkrabokError) return error;
  if (isClosedError(error)) {
    return new SzkrabokError(
      'tab_closed',
      'The tab or the browser closed during this call. Look at nav_tabs, then try again.',
      { cause: error },
    );
  }
  return (
    diskFull(error) ??
    new SzkrabokError(isTimeoutError(error) ? 'timeout' : 'failed', reasonOf(error), { cause: error })
  );
}

/** How Chromium and Playwright say that a document is no longer there. */
export const CONTEXT_LOST =
  /Cannot find (default execution )?context|context was destroyed|Could not find object|navigated or closed|No frame for given id|Invalid remote object/i;
const PART_LOST =
  /(Target|Page) crashed|Frame (was|has been) detached|Not attached to an active page|No (node|session|target) with given id|given id (not found|does not belong)/i;

const isGone = (error: unknown): boolean =>
  hasCode(error, 'tab_closed', 'crashed', 'document_gone', 'dead_ref') ||
  isClosedError(error) ||
  [CONTEXT_LOST, PART_LOST].some((wording) => wording.test(reasonOf(error)));

/** For `.catch()`: swallows any error for the given reason, and notes it in the debug log. */
export const ignoreBecause =
  (reason: string) =>
  (error: unknown): undefined =>
    void debug(() => `ignored, because ${reason}: ${reasonOf(error)}`);

/** For `.catch()` on work that no call waits for. The error goes only to the debug log. */
export const logFailure = ignoreBecause('nothing waits for it');

/** For `.catch()` on work that matters only while its element, document, tab or browser lives. Other errors pass. */
export function unlessGone(error: unknown): undefined {
  if (!isGone(error)) throw error;
  return ignoreBecause('the page has gone')(error);
}
