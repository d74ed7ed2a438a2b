import { readFileSync, realpathSync, renameSync, writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { ChatError, codeOf, reasonOf } from '../format/error.ts';

const BUSY = { codes: ['EPERM', 'EBUSY', 'EACCES'], tries: 100, pauseMs: 50 };

/** Windows refuses to replace or move a file while an editor or a virus scanner has it open. */
function outwaitReaders(change: () => void, tries = process.platform === 'win32' ? BUSY.tries : 1): void {
  try {
    change();
  } catch (error) {
    if (tries === 1 || !BUSY.codes.includes(String(codeOf(error)))) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, BUSY.pauseMs);
    outwaitReaders(change, tries - 1);
  }
}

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

/** Writes in `tmpfileCreated`, because write-file-atomic treats a partial write to a full disk as success. */
export function replaceFile(file: string, text: string, mode = 0o600): void {
  outwaitReaders(() => writeFileAtomic.sync(file, '', { mode, tmpfileCreated: (draft) => writeFileSync(draft, text) }));
}

export function moveFile(from: string, to: string): void {
  outwaitReaders(() => renameSync(from, to));
}

/** The file's real path, with symbolic links resolved. */
export function canonical(file: string): string {
  try {
    return realpathSync(file);
  } catch {
    // A later read reports any problem with the file.
    return file;
  }
}
