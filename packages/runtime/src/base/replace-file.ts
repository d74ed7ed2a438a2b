/**
 * Replaces a file atomically. The content is written in `tmpfileCreated`, because write-file-atomic's own write treats a partial
 * write to a full disk as success.
 */
import { renameSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';
import { whenFree, whenFreeSync } from './busy-file.ts';

interface Options {
  /** Default: the mode of the existing file. */
  mode?: number;
  fsync?: boolean;
}

/** The latest write to each file. One that waits for a busy file must not land after a newer one. */
const latest = new Map<string, Promise<void>>();

export function replaceFile(file: string, content: string | Buffer, options?: Options): Promise<void> {
  const write = (): Promise<void> =>
    whenFree(() => writeFileAtomic(file, '', { ...options, tmpfileCreated: (draft) => writeFile(draft, content) }));
  const writing = latest.get(file)?.then(write, write) ?? write();
  latest.set(file, writing);
  return writing.finally(() => latest.get(file) === writing && latest.delete(file));
}

export function replaceFileSync(file: string, content: string): void {
  whenFreeSync(() => writeFileAtomic.sync(file, '', { tmpfileCreated: (draft) => writeFileSync(draft, content) }));
}

export function renameFileSync(from: string, to: string): void {
  whenFreeSync(() => renameSync(from, to));
}
