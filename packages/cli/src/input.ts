import { createReadStream } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { getStreamAsBuffer, MaxBufferError } from 'get-stream';

const MAX_MEBIBYTES = 8;

function decode(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    // The decoder's own error says no more than the caller's.
    return undefined;
  }
}

/** The text of a file, or of stdin for `-`: UTF-8, or whatever its byte-order mark says. */
export async function readInput(file: string): Promise<string> {
  const name = file === '-' ? 'Standard input' : file;
  const stream = file === '-' ? process.stdin : createReadStream(file);
  const bytes = await getStreamAsBuffer(stream, { maxBuffer: MAX_MEBIBYTES * 1024 * 1024 }).catch((cause: Error) => {
    const why =
      cause instanceof MaxBufferError
        ? `is over the limit of ${MAX_MEBIBYTES} MiB`
        : `cannot be read (${cause.message})`;
    throw new SzkrabokError('usage', `${name} ${why}. Check that it is the right file.`, { cause });
  });
  const text = decode(bytes);
  // UTF-16 with no mark passes for UTF-8 that is full of NULs.
  if (text === undefined || text.includes('\0'))
    throw new SzkrabokError('usage', `${name} is not UTF-8 text. Save it as UTF-8.`);
  return text;
}
