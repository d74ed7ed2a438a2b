import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { SzkrabokError } from './error.ts';

const MEBIBYTE = 1024 * 1024;

/** Reads a file that a person wrote: UTF-8, or whatever its byte-order mark says. `code` is that of any error. */
export function readTextFile(file: string, maxMebibytes: number, code: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile())
    throw new SzkrabokError(code, `${file} ${stats ? 'is not a file' : 'does not exist'}. Check the path.`);
  if (stats.size > maxMebibytes * MEBIBYTE) {
    throw new SzkrabokError(code, `${file} is over the limit of ${maxMebibytes} MiB. Check that it is the right file.`);
  }
  let text: string;
  try {
    text = legacyHookDecode(readFileSync(file), 'utf-8');
  } catch (cause) {
    throw new SzkrabokError(code, `Cannot read ${file}: ${(cause as Error).message}. Check its permissions.`, {
      cause,
    });
  }
  const undecoded = text.search(/[\uFFFD\0]/);
  if (undecoded >= 0) {
    const line = text.slice(0, undecoded).split('\n').length;
    throw new SzkrabokError(code, `${file}:${line}: this line is not UTF-8 text. Save the file as UTF-8.`);
  }
  return text.replace(/\r\n?/g, '\n');
}
