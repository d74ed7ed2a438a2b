/** Windows refuses to replace or move a file that is open elsewhere: in a reader, a virus scanner or the indexer. */
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 5000;
const PAUSE_MS = 25;

export const isBusy = (error: unknown): boolean =>
  process.platform === 'win32' && ['EPERM', 'EBUSY', 'EACCES'].includes((error as NodeJS.ErrnoException).code ?? '');

/** Repeats `work` for as long as its file is busy, up to a few seconds. */
export async function whenFree<Result>(work: () => Promise<Result>): Promise<Result> {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(PAUSE_MS)) {
    try {
      return await work();
    } catch (error) {
      if (!isBusy(error) || Date.now() > deadline) throw error;
    }
  }
}

export function whenFreeSync(work: () => void): void {
  const pause = (): unknown => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
  for (const deadline = Date.now() + PATIENCE_MS; ; pause()) {
    try {
      return work();
    } catch (error) {
      if (!isBusy(error) || Date.now() > deadline) throw error;
    }
  }
}
