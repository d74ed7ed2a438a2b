import { createReadStream } from 'node:fs';
import { decodeTyped, SzkrabokError } from '@szkrabok/runtime/admin';
import { getStreamAsBuffer, MaxBufferError } from 'get-stream';

const MAX_MEBIBYTES = 8;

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
  return decodeTyped(bytes, name, 'usage');
}
