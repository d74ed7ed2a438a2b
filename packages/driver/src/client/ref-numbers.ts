import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { dataFolder, storedFile, withLock } from '@szkrabok/runtime/admin';
import * as z from 'zod';

const BLOCK = { first: 100, largest: 5_000 };
const refsFile = storedFile(z.object({ next: z.number().int().positive() }));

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
    mkdirSync(dataFolder(), { recursive: true, mode: 0o700 });
    const file = join(dataFolder(), 'refs.json');
    await withLock(file, async () => {
      const stored = await refsFile.readSound(file, 'Delete it: it only counts the refs given out so far.');
      const next = Math.max(stored?.next ?? 1, this.end);
      await refsFile.write(file, { next: next + this.block });
      [this.next, this.end, this.block] = [next, next + this.block, Math.min(this.block * 2, BLOCK.largest)];
    });
  }
}
