import { diskFull, SzkrabokError } from './error.ts';

/** Runs `work`, which must be brief, while no other process does so for the same file. */
export async function withLock<Result>(file: string, work: () => Promise<Result>): Promise<Result> {
  const { default: lockfile } = await import('proper-lockfile');
  const unlock = await lockfile
    .lock(file, {
      realpath: false,
      stale: 5000,
      retries: { retries: 600, minTimeout: 10, maxTimeout: 40, randomize: true },
      // Only a suspended holder loses the lock, and its work cannot be undone by then.
      onCompromised: () => {},
    })
    .catch((cause: NodeJS.ErrnoException) => {
      const message = `Cannot lock ${file} (${cause.code}). Check that its folder is writable.`;
      throw diskFull(cause) ?? new SzkrabokError(cause.code === 'ELOCKED' ? 'locked' : 'bad_state', message, { cause });
    });
  try {
    return await work();
  } finally {
    // It fails only for a lock that was lost, which is no longer ours to release.
    await unlock().catch(() => {});
  }
}
