import { constants, copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ChatError } from '../format/error.ts';
import { formatJson, type Json } from '../format/json.ts';
import type { Assembly } from './assemble.ts';
import { commit, journalOf, recover } from './commit.ts';
import { canonical, moveFile, replaceFile } from './files.ts';
import { lockFile } from './lock.ts';
import { Reading } from './reading.ts';
import { emptyState, validate, type State } from './schema.ts';
import { split } from './split.ts';

const LOCK_TIMEOUT_MS = 10_000;

/** The state document and its shards, as one value. */
export class Store {
  readonly file: string;
  readonly #lock: string;
  readonly #timeoutMs: number;

  constructor({ dataFolder, cwd, env }: { dataFolder: string; cwd: string; env: NodeJS.ProcessEnv }) {
    this.file = canonical(resolve(cwd, env.CHAT_STATE_PATH || join(dataFolder, 'chat', 'state.json')));
    this.#lock = canonical(resolve(cwd, env.STATE_LOCK_PATH || `${this.file}.lock`));
    this.#timeoutMs = Number(env.STATE_LOCK_TIMEOUT_MS || LOCK_TIMEOUT_MS);
    if (this.#lock === this.file)
      throw new ChatError('bad_config', 'STATE_LOCK_PATH names the state file. Name another.');
    if (!(this.#timeoutMs >= 0))
      throw new ChatError('bad_config', `STATE_LOCK_TIMEOUT_MS is "${env.STATE_LOCK_TIMEOUT_MS}". Give milliseconds.`);
  }

  async read(): Promise<State> {
    return (await this.inspect()).state;
  }

  /** Reads without the lock, unless a change is seen to be under way. */
  async inspect(): Promise<{ state: State; shards: string[] }> {
    const assembly = this.#atRest() ?? (await this.#locked(() => this.#recovered().assemble()));
    const shards = new Set([...assembly.mounts.values()].flat().map(({ file }) => file));
    return { state: validate(assembly), shards: [...shards].sort() };
  }

  /** `change` edits the state in place. It is synchronous so that no network call can be made under the lock. */
  update<Result>(change: (state: State) => Result): Promise<Result> {
    return this.#locked(() => {
      const reading = this.#recovered();
      const before = reading.assemble();
      const state = validate(before);
      const result = change(state);
      const changed = split(state, before, reading.source);
      validate(reading.assemble(changed));
      mkdirSync(dirname(this.file), { recursive: true, mode: 0o700 });
      commit(this.file, changed);
      return result;
    });
  }

  /** Keeps a copy of a state, shards included, beside the state file. Gives the copy's path. */
  backUp(state: State): string {
    const backup = this.#backupPath();
    const inline = split(state, { root: backup, value: null, mounts: new Map() }, () => undefined).get(backup);
    replaceFile(backup, `${formatJson(inline)}\n`);
    return backup;
  }

  /** Starts afresh, whatever is wrong with the files. Shards stay as they are. Gives the old file's copy, if any. */
  reset(): Promise<string | undefined> {
    return this.#locked(() => {
      const backup = existsSync(this.file) ? this.#backupPath() : undefined;
      try {
        recover(this.file);
      } catch (error) {
        if (!(error instanceof ChatError)) throw error;
        // A change that cannot be finished is kept with the backup, and must not reach the new state.
        moveFile(journalOf(this.file), journalOf(backup ?? this.#backupPath()));
      }
      if (backup) copyFileSync(this.file, backup, constants.COPYFILE_EXCL);
      mkdirSync(dirname(this.file), { recursive: true, mode: 0o700 });
      commit(this.file, new Map([[this.file, emptyState() as Json]]));
      return backup;
    });
  }

  /** Reads without the lock. Returns undefined during a write, when half-updated files could give false errors such as a cycle. */
  #atRest(): Assembly | undefined {
    const reading = new Reading(this.file);
    const changing = (): boolean => existsSync(journalOf(this.file)) || !reading.isConsistent();
    try {
      const assembly = reading.assemble();
      return changing() ? undefined : assembly;
    } catch (error) {
      if (changing()) return undefined;
      throw error;
    }
  }

  #backupPath(): string {
    return `${this.file}.${new Date().toISOString().replaceAll(':', '-')}.bak`;
  }

  #recovered(): Reading {
    recover(this.file);
    return new Reading(this.file);
  }

  async #locked<Result>(work: () => Result): Promise<Result> {
    using lock = await lockFile(this.#lock, this.#timeoutMs);
    if (!lock) {
      throw new ChatError(
        'locked',
        `Another process has held ${this.#lock} for ${this.#timeoutMs} ms, and nothing was changed. ` +
          'Try again, or end that process.',
      );
    }
    return work();
  }
}
