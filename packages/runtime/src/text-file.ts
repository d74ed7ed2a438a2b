import { readFileSync, statSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { SzkrabokError } from './error.ts';

const MEBIBYTE = 1024 * 1024;

/** As a browser decodes a script, except that bytes which do not fit are an error with `code`, not a wrong character. */
export function decodeText(bytes: Uint8Array, where: string, code: string, charset = 'utf-8'): string {
  const encoding = getBOMEncoding(bytes) ?? charset;
  try {
    // UTF-16 with no mark passes for UTF-8 that is full of NULs.
    if (encoding === 'utf-8' && bytes.subarray(0, 2).includes(0)) throw new Error('It starts with a NUL.');
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    const line = new TextDecoder()
      .decode(bytes)
      .split(/[\uFFFD\0]/, 1)
      .join()
      .split('\n').length;
    throw new SzkrabokError(code, `${where} is not ${encoding.toUpperCase()} text (line ${line}). Save it as UTF-8.`, {
      cause,
    });
  }
}

/** Reads a file that a person wrote. `code` is that of any error. */
export function readTextFile(file: string, maxMebibytes: number, code: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile())
    throw new SzkrabokError(code, `${file} ${stats ? 'is not a file' : 'does not exist'}. Check the path.`);
  if (stats.size > maxMebibytes * MEBIBYTE) {
    throw new SzkrabokError(code, `${file} is over the limit of ${maxMebibytes} MiB. Check that it is the right file.`);
  }
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (cause) {
    throw new SzkrabokError(code, `Cannot read ${file}: ${(cause as Error).message}. Check its permissions.`, {
      cause,
    });
  }
  return decodeText(bytes, file, code).replace(/\r\n?/g, '\n');
}
