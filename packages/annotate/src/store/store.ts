import { readFile } from 'node:fs/promises';
import { replaceFile, SzkrabokError } from '@szkrabok/driver';
import { lock } from 'proper-lockfile';
import * as z from 'zod';
import { storeFile } from './file.ts';
import { stored, VERSION, type Stored } from './format.ts';

const LOCKING = { realpath: false, stale: 10_000, retries: { retries: 400, minTimeout: 10, maxTimeout: 50 } };

/** A profile's notes, outbox and conversation. Every process that has the profile open meets the others in this file. */
export class Store {
  readonly file: string;

  constructor(readonly folder: string) {
    this.file = storeFile(folder);
  }

  async read(): Promise<Stored> {
    const text = await readFile(this.file, 'utf8').catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'ENOENT') return JSON.stringify({ version: VERSION });
      throw error;
    });
    let json: { version?: unknown } | null;
    try {
      json = JSON.parse(text) as typeof json;
    } catch (cause) {
      throw this.#damaged((cause as Error).message);
    }
    if (typeof json?.version === 'number' && json.version > VERSION) {
      const message = `${this.file} has version ${json.version}, and this szkrabok reads up to ${VERSION}. Upgrade szkrabok.`;
      throw new SzkrabokError('bad_state', message);
    }
    const parsed = stored.safeParse(json);
    if (!parsed.success) throw this.#damaged(z.prettifyError(parsed.error).split('\n', 2).join(''));
    return parsed.data;
  }

  /** Lets `change` alter the content in place, with no other process in between. */
  async update<T>(change: (state: Stored) => T): Promise<T> {
    // A lock is only lost by stalling for seconds, and the write is atomic even then.
    const release = await lock(this.file, { ...LOCKING, onCompromised: () => undefined });
    try {
      const state = await this.read();
      const before = JSON.stringify(state);
      const result = change(state);
      const after = JSON.stringify(state);
      if (after !== before) await replaceFile(this.file, after, { mode: 0o600 });
      return result;
    } finally {
      // Fails only for a lost lock, which is no longer ours to release.
      await release().catch(() => undefined);
    }
  }

  #damaged(reason: string): Error {
    return new SzkrabokError(
      'bad_state',
      `${this.file} is damaged (${reason}). Mend it, or move it away to start afresh.`,
    );
  }
}
