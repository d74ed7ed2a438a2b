import { readFileSync, realpathSync } from 'node:fs';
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

/** One name for a file, however it was reached. */
export function canonical(file: string): string {
  try {
    return realpathSync(file);
  } catch {
    // Reading the file says what is wrong with it.
    return file;
  }
}
