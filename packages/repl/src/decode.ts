import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { SzkrabokError } from '@szkrabok/driver';

/** As a browser decodes a script, except that bytes which do not fit are an error with `code`, not a wrong character. */
export function decodeText(bytes: Uint8Array, where: string, code: string, charset = 'utf-8'): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? charset, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new SzkrabokError(code, `${where} is not ${charset.toUpperCase()} text. Save it as UTF-8.`, { cause });
  }
}
