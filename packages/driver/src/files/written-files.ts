/** Which files a profile's calls have saved. It is on disk, so that a nightly job may replace last night's result. */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { storedFile, withLock } from '@szkrabok/runtime/admin';
import * as z from 'zod/mini';

const KEPT = 1_000;

const writtenFile = storedFile(z.object({ files: z.array(z.object({ path: z.string(), stamp: z.string() })) }), {
  fsync: false,
});

const listIn = (profileFolder: string): string => join(profileFolder, 'written-files.json');

function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats ? `${stats.size} ${stats.mtimeMs}` : '';
}

/** Whether the file is as a call left it. */
export async function wasWritten(profileFolder: string, path: string): Promise<boolean> {
  const { files = [] } = (await writtenFile.read(listIn(profileFolder))) ?? {};
  return files.some((file) => file.path === path && file.stamp === stampOf(path));
}

export function noteWritten(profileFolder: string, path: string): Promise<void> {
  const list = listIn(profileFolder);
  return withLock(list, async () => {
    const others = (await writtenFile.read(list))?.files.filter((file) => file.path !== path) ?? [];
    await writtenFile.write(list, { files: [...others, { path, stamp: stampOf(path) }].slice(-KEPT) });
  });
}
