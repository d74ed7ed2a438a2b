import { readFileSync, realpathSync, writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { ChatError, codeOf, reasonOf } from '../format/error.ts';

/** A file's bytes, or undefined if there is no such file. */
export function readBytes(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch (cause) {
    if (codeOf(cause) === 'ENOENT') return undefined;
    throw new ChatError('bad_state', `Cannot read ${file} (${reasonOf(cause)}). It must be a readable file.`, {
      cause,
    });
  }
}

/** The text goes in through `tmpfileCreated`, because the library's own write takes the short count of a full disk for success. */
export function replaceFile(file: string, text: string, mode = 0o600): void {
  writeFileAtomic.sync(file, '', { mode, tmpfileCreated: (draft) => writeFileSync(draft, text) });
}

/** One name for a file, however it was reached. */
export function canonical(file: string): string {
  try {
    return realpathSync(file);
  } catch {
    // Reading the file says what is wrong with it.
    return file;
  }
}
