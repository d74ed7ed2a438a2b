import { existsSync } from 'node:fs';
import { liveListeners, newId } from '../store/conversation.ts';
import { watchStore } from '../store/file.ts';
import type { Store } from '../store/store.ts';

const LEASE_MS = 8000;
const RECHECK_MS = 1000;

/** One waiting call. It tells the toolbar and other agents that it listens, and wakes when the profile's file changes. */
export class Listener {
  readonly #id = newId();
  readonly #store: Store;
  readonly #client: string;
  readonly #unwatch: (() => void) | undefined;
  #until = 0;
  #changed = false;
  #wake: (() => void) | undefined;

  constructor(store: Store, client: string) {
    [this.#store, this.#client] = [store, client];
    if (!existsSync(store.folder)) return;
    this.#unwatch = watchStore(store.folder, () => {
      this.#changed = true;
      this.#wake?.();
    });
  }

  /** Resolves when there may be something new, and after `ms` at the latest. */
  async pause(ms: number): Promise<void> {
    if (this.#until - Date.now() < LEASE_MS / 2) await this.#announce(Date.now() + LEASE_MS);
    if (!this.#changed) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        setTimeout(resolve, Math.min(ms, RECHECK_MS));
      });
    }
    this.#changed = false;
  }

  async close(): Promise<void> {
    this.#unwatch?.();
    // An entry that cannot be removed runs out, and must not cost the caller a message that it has taken.
    if (this.#until > 0) await this.#announce(0).catch(() => undefined);
  }

  async #announce(until: number): Promise<void> {
    this.#until = until;
    await this.#store.update((state) => {
      state.listeners = liveListeners(state).filter(({ id }) => id !== this.#id);
      if (until > 0) state.listeners.push({ id: this.#id, client: this.#client, until });
    });
  }
}
