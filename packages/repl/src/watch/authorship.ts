import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

/** File times come from a coarser clock than Date.now(), and lag it. */
const CLOCK_LAG_MS = 10;
const REMEMBERED_RUNS = 8;

/** `saved`: by the person. `written`: by a hook. `unsure`: while a hook ran, so by either. */
export type Author = 'saved' | 'written' | 'unsure';

/**
 * Tells the person's saves from what the hooks write, so that a build starts no loop and a save during one is not lost.
 * It goes by the file's own time, since a watcher's events arrive late on a busy machine.
 */
export class Authorship {
  readonly #runs: { start: number; end: number }[] = [];
  /** Files that have changed while no hook ran, with the content that was last built. */
  readonly #sources = new Map<string, string | undefined>();
  readonly #outputs = new Set<string>();

  async during<T>(hook: () => Promise<T>): Promise<T> {
    const run = { start: Date.now() - CLOCK_LAG_MS, end: Infinity };
    if (this.#runs.push(run) > REMEMBERED_RUNS) this.#runs.shift();
    try {
      return await hook();
    } finally {
      run.end = Date.now() + 1;
    }
  }

  /** Takes a file for the hooks' output until it is seen to change without them. */
  expectOutput(file: string): void {
    this.#outputs.add(file);
  }

  of(file: string): Author {
    const changed = changeTime(file);
    if (!this.#runs.some(({ start, end }) => changed >= start && changed <= end)) {
      this.#sources.set(file, digest(file));
      return 'saved';
    }
    if (this.#sources.has(file)) {
      const [before, now] = [this.#sources.get(file), digest(file)];
      this.#sources.set(file, now);
      return before === now ? 'written' : 'unsure';
    }
    if (this.#outputs.has(file)) return 'written';
    this.#outputs.add(file);
    return 'unsure';
  }
}

/** A deleted file has no time of its own, but its removal changed its folder. */
function changeTime(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? changeTime(dirname(path));
}

function digest(file: string): string | undefined {
  const exists = statSync(file, { throwIfNoEntry: false })?.isFile();
  return exists ? createHash('sha256').update(readFileSync(file)).digest('hex') : undefined;
}
