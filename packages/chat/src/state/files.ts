import { chmodSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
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

/** For a holder of the lock. write-file-atomic would take the short write of a full disk for a whole one. */
export function replaceFile(file: string, text: string, mode = 0o600): void {
  const unfinished = `${file}.writing`;
  try {
    writeFileSync(unfinished, text, { mode: 0o600, flush: true });
    chmodSync(unfinished, mode);
    renameSync(unfinished, file);
  } catch (error) {
    rmSync(unfinished, { force: true });
    throw error;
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
