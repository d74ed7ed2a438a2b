/**
 * Replaces a file whole or not at all. The content goes in through `tmpfileCreated`, because the library's own write takes
 * the short count of a full disk for success.
 */
import { writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';

interface Options {
  /** Left out, a file that is there keeps its own. */
  mode?: number;
  fsync?: boolean;
}

export function replaceFile(file: string, content: string | Buffer, options?: Options): Promise<void> {
  return writeFileAtomic(file, '', { ...options, tmpfileCreated: (draft) => writeFile(draft, content) });
}

export function replaceFileSync(file: string, content: string): void {
  writeFileAtomic.sync(file, '', { tmpfileCreated: (draft) => writeFileSync(draft, content) });
}
