import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { HookName } from '../project/project.ts';

/** File times come from a coarser clock than Date.now(), and lag it. */
const CLOCK_LAG_MS = 10;
const REMEMBERED_RUNS = 8;
/** A file that the first build did not write counts as build output after this many changes, all during hooks. */
const CHANGES_OF_AN_OUTPUT = 3;

/** `saved`: by the person. `written`: by a hook. `unsure`: while a hook ran, so by either. */
export type Author = 'saved' | 'written' | 'unsure';

/**
 * Tells the person's saves from what the hooks write, so that a build starts no loop and a save during one is not lost.
 * It goes by the file's own time, since a watcher's events arrive late on a busy machine.
 */
export class Authorship {
  readonly #runs: { hook: HookName; isFirst: boolean; start: number; end: number }[] = [];
  /** The digest of each file's content at its last check. */
  readonly #digests = new Map<string, string | undefined>();
  /** Files that have changed while no hook ran. */
  readonly #sources = new Set<string>();
  /** For each hook, how often each other file has changed while it ran. */
  readonly #changes = { preBuild: new Map<string, number>(), postInject: new Map<string, number>() };

  async during<T>(hook: HookName, work: () => Promise<T>): Promise<T> {
    const run = { hook, isFirst: this.#runs.length === 0, start: Date.now() - CLOCK_LAG_MS, end: Infinity };
    if (this.#runs.push(run) > REMEMBERED_RUNS) this.#runs.shift();
    try {
      return await work();
    } finally {
      run.end = Date.now() + 1;
    }
  }

  /** Treats a file as build output until it changes while no hook runs. */
  expectOutput(file: string): void {
    this.#changes.preBuild.set(file, CHANGES_OF_AN_OUTPUT);
  }

  of(file: string): Author {
    const [changed, content] = [changeTime(file), digest(file)];
    const isSame = this.#digests.has(file) && this.#digests.get(file) === content;
    this.#digests.set(file, content);
    const run = this.#runs.find(({ start, end }) => changed >= start && changed <= end);
    if (!run) {
      this.#sources.add(file);
      return 'saved';
    }
    if (this.#sources.has(file)) return isSame ? 'written' : 'unsure';

    const changes = this.#changes[run.hook];
    const before = changes.get(file) ?? 0;
    changes.set(file, run.isFirst && run.hook === 'preBuild' ? CHANGES_OF_AN_OUTPUT : before + 1);
    return isSame || before >= CHANGES_OF_AN_OUTPUT ? 'written' : 'unsure';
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
