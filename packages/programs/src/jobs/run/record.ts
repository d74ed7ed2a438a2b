/** What has become of each row of a job. It is a file of lines that only grows, so a kill can damage no line but the last. */
import { createHash } from 'node:crypto';
import { appendFile, type FileHandle, mkdir, open, readFile, truncate } from 'node:fs/promises';
import { dirname } from 'node:path';
import { diskFull, SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import type { InputRow } from '../input/rows.ts';

const VERSION = 1;

/** `writing` is noted before a write leaves. A row that is still so when its run is over was cut off. */
const state = z.enum(['open', 'writing', 'done', 'failed', 'unsure']);
export type RowState = z.output<typeof state>;

const entry = z.object({ version: z.number(), row: z.string(), state: z.string() });

/** A row is known by its values, so it may move in its file, or to another. The second of two equal rows is another row. */
export function keysOf(site: string, rows: InputRow[]): string[] {
  const met = new Map<string, number>();
  return rows.map(({ number, args }) => {
    const values = Object.entries(args).sort(([a], [b]) => (a < b ? -1 : 1));
    const hash = createHash('sha256')
      .update(
        JSON.stringify([new URL(site).origin, values])
          .normalize()
          .replaceAll('\u00a0', ' '),
      )
      .digest('hex')
      .slice(0, 24);
    met.set(hash, (met.get(hash) ?? 0) + 1);
    return `${hash}.${number === undefined ? 0 : met.get(hash)}`;
  });
}

function parseLine(line: string, where: string): [string, RowState] {
  let parsed: z.output<typeof entry>;
  try {
    parsed = entry.parse(JSON.parse(line));
    if (parsed.version <= VERSION) return [parsed.row, state.parse(parsed.state)];
  } catch (cause) {
    const advice = 'Mend or delete that line. Without it, a row that is done may run again.';
    throw new SzkrabokError('bad_state', `${where} is damaged, so nothing was run. ${advice}`, { cause });
  }
  throw new SzkrabokError(
    'bad_state',
    `${where} was written by a newer szkrabok (version ${parsed.version}). Upgrade szkrabok.`,
  );
}

export class RowRecord {
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly handle: FileHandle,
    /** Each row's state before this run. */
    readonly earlier: Map<string, RowState>,
  ) {}

  static async open(file: string): Promise<RowRecord> {
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    await appendFile(file, '', { mode: 0o600 });
    const bytes = await readFile(file);
    const whole = bytes.subarray(0, bytes.lastIndexOf('\n') + 1);
    const states = whole
      .toString()
      .split('\n')
      .flatMap((line, index) => (line.trim() ? [parseLine(line, `${file}:${index + 1}`)] : []));
    // A line that was cut off was never on the disk whole, so its write did not leave.
    if (whole.length < bytes.length) await truncate(file, whole.length);
    return new RowRecord(await open(file, 'a'), new Map(states));
  }

  /** After a failure every later note fails too, since part of a line may have been written. */
  async note(rows: string[], state: RowState): Promise<void> {
    if (rows.length === 0) return;
    const time = new Date().toISOString();
    const lines = rows.map((row) => `${JSON.stringify({ version: VERSION, row, state, time })}\n`);
    this.queue = this.queue.then(async () => {
      await this.handle.appendFile(lines.join(''));
      if (state === 'writing') await this.handle.datasync();
    });
    await this.queue.catch((cause: Error) => {
      throw (
        diskFull(cause) ??
        new SzkrabokError('bad_state', `The record of the job's rows cannot be written: ${cause.message}`, { cause })
      );
    });
  }

  close(): Promise<void> {
    return this.handle.close();
  }
}
