import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ChatError, reasonOf } from '../format/error.ts';

const RETRY_MS = 20;

/**
 * Takes an operating-system lock on a file. Returns the lock, or undefined on timeout.
 * The system releases the lock when its holder dies, and never takes it from a holder that is merely slow.
 */
export async function lockFile(file: string, timeoutMs: number): Promise<Disposable | undefined> {
  const { tryLock } = await import('fs-native-extensions');
  const deadline = performance.now() + timeoutMs;
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    // Windows cannot lock a file that is open only for appending.
    const descriptor = openSync(file, 'a+', 0o600);
    while (!tryLock(descriptor)) {
      if (performance.now() >= deadline) return void closeSync(descriptor);
      await sleep(RETRY_MS);
    }
    return { [Symbol.dispose]: () => closeSync(descriptor) };
  } catch (cause) {
    const problem = `Cannot lock ${file} (${reasonOf(cause)}). It must be a file that you can write: see STATE_LOCK_PATH.`;
    throw new ChatError('locked', problem, { cause });
  }
}
