import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { reasonOf } from '../calls/errors.ts';

/** Writes a file that a call asked for, whole or not at all. `path` comes from `call.writable()`. */
export async function saveFile(path: string, content: string | Buffer): Promise<void> {
  const { default: writeAtomically } = await import('write-file-atomic');
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeAtomically(path, content);
  } catch (cause) {
    throw new SzkrabokError('failed', `Could not write ${path}: ${reasonOf(cause)}. Choose another path.`, { cause });
  }
}
