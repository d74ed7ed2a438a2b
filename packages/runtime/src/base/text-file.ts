import { readFileSync, statSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import type { ErrorCode } from './error-code.ts';
import { SzkrabokError } from './error.ts';

const MEBIBYTE = 1024 * 1024;

function notText(readable: string, where: string, code: ErrorCode, encoding: string, cause?: unknown): SzkrabokError {
  const line = readable.slice(0, readable.search(/[\uFFFD\0]|$/)).split('\n').length;
  const message = `${where} is not ${encoding.toUpperCase()} text (line ${line}). Save it as UTF-8.`;
  return new SzkrabokError(code, message, { cause });
}

/** Decodes text as a browser decodes a script, except that invalid bytes throw an error with `code`. */
export function decodeText(bytes: Uint8Array, where: string, code: ErrorCode, charset = 'utf-8'): string {
  const encoding = getBOMEncoding(bytes) ?? charset;
  try {
    // UTF-16 without a byte-order mark would decode as UTF-8 that is full of NULs.
    if (encoding === 'utf-8' && bytes.subarray(0, 2).includes(0)) throw new Error('It starts with a NUL.');
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw notText(new TextDecoder().decode(bytes), where, code, encoding, cause);
  }
}

/** As `decodeText`, for text that a person wrote. Unlike a bundled script, it may not contain NUL. */
export function decodeTyped(bytes: Uint8Array, where: string, code: ErrorCode): string {
  const text = decodeText(bytes, where, code);
  if (text.includes('\0')) throw notText(text, where, code, 'utf-8');
  return text;
}

/** Reads a file that a person wrote. Errors are thrown with `code`. */
export function readTextFile(file: string, maxMebibytes: number, code: ErrorCode): string {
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
  return decodeTyped(bytes, file, code).replace(/\r\n?/g, '\n');
}
