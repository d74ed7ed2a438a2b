import { mkdir } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { replaceFile, SzkrabokError } from '@szkrabok/runtime/admin';
import type { Call } from '../calls/call.ts';
import { reasonOf } from '../calls/errors.ts';

/** Writes a file that a call asked for, whole or not at all. `path` comes from `call.writable()`. */
export async function saveFile(path: string, content: string | Buffer): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await replaceFile(path, content, { fsync: false });
  } catch (cause) {
    throw new SzkrabokError('failed', `Could not write ${path}: ${reasonOf(cause)}. Choose another path.`, { cause });
  }
}

/** Where to save: the path that the call gave, or a new name among the profile's downloads. The ending keeps a slip from replacing a source file. */
export async function outputPath(call: Call, given: string | undefined, name: string, ending: string): Promise<string> {
  if (given === undefined)
    return join(
      (await call.session()).paths.downloads,
      `${name}-${new Date().toISOString().replace(/\D/g, '')}${ending}`,
    );
  const path = call.writable(given);
  if (extname(path).toLowerCase() !== ending) throw new SzkrabokError('usage', `${given} has to end in ${ending}.`);
  return path;
}
