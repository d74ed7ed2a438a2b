import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ChatError, reasonOf } from '../format/error.ts';

const RETRY_MS = 20;

/**
 * Takes the operating system's lock on a file, and gives the function that releases it, or undefined if it was not had
 * in time. The system releases it when its holder dies, and never takes it from one that is only slow.
 */
export async function lockFile(file: string, timeoutMs: number): Promise<(() => void) | undefined> {
  const { tryLock } = await import('fs-native-extensions');
  const deadline = performance.now() + timeoutMs;
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    // Windows locks no file that is open for appending alone.
    const descriptor = openSync(file, 'a+', 0o600);
    while (!tryLock(descriptor)) {
      if (performance.now() >= deadline) return void closeSync(descriptor);
      await sleep(RETRY_MS);
    }
    return () => closeSync(descriptor);
  } catch (cause) {
    const problem = `Cannot lock ${file} (${reasonOf(cause)}). It must be a file that you can write: see STATE_LOCK_PATH.`;
    throw new ChatError('locked', problem, { cause });
  }
}
