import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataFolder, replaceFile, SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';

const VERSION = 1;
const BLOCK = { first: 100, largest: 5_000 };
const stored = z.object({ version: z.number(), next: z.number().int().positive() });

function readNext(file: string): number {
  if (!existsSync(file)) return 1;
  let record: z.output<typeof stored>;
  try {
    record = stored.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch (cause) {
    throw new SzkrabokError('bad_state', `${file} is damaged. Delete it: it only counts the refs given out so far.`, {
      cause,
    });
  }
  if (record.version > VERSION)
    throw new SzkrabokError('bad_state', `${file} was written by a newer szkrabok. Upgrade this one.`);
  return record.next;
}

/** Hands out numbers that no process of this user has used, by reserving blocks of them in a file. */
export class RefNumbers {
  private next = 1;
  private end = 1;
  private block = BLOCK.first;
  private reserving: Promise<void> | undefined;

  async take(): Promise<number> {
    while (this.next === this.end)
      await (this.reserving ??= this.reserve().finally(() => (this.reserving = undefined)));
    return this.next++;
  }

  private async reserve(): Promise<void> {
    const { default: lockfile } = await import('proper-lockfile');
    mkdirSync(dataFolder(), { recursive: true, mode: 0o700 });
    const file = join(dataFolder(), 'refs.json');
    const release = await lockfile.lock(file, {
      realpath: false,
      stale: 5_000,
      retries: { retries: 200, minTimeout: 10, maxTimeout: 50 },
    });
    try {
      const next = Math.max(readNext(file), this.end);
      await replaceFile(file, JSON.stringify({ version: VERSION, next: next + this.block }), { mode: 0o600 });
      [this.next, this.end, this.block] = [next, next + this.block, Math.min(this.block * 2, BLOCK.largest)];
    } finally {
      await release();
    }
  }
}
