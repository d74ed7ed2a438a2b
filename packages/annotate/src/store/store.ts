import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { type Call, type Client, profilePaths, type SharedBrowser, storedFile, withLock } from '@szkrabok/driver';
import { stored, type Stored } from './format.ts';

/** An open toolbar. Each `start` makes a new one. */
export interface Toolbar {
  browser: SharedBrowser;
  /** The target ids of the tab that was asked for, and of those that it opened. */
  tabs: string[];
  asker: Client;
  /** See `key` in format.ts. */
  key: string;
  shown: boolean;
}

const notesFile = storedFile(stored);
const stores = new Map<string, Store>();

/** Reaches the profile's notes without opening its browser. */
export async function storeOf(call: Call): Promise<Store> {
  const { folder } = profilePaths(await call.profile());
  const store = stores.get(folder) ?? new Store(folder);
  stores.set(folder, store);
  return store;
}

/** A profile's notes, outbox and conversation, which are on disk, and its toolbar and waiting calls, which are not. */
export class Store extends EventEmitter<{ change: [] }> {
  toolbar: Toolbar | undefined;
  /** The waiting calls. The value is true for a shell command, which only prints the message. */
  readonly waiting = new Map<Call, boolean>();
  readonly #file: string;
  #updating: Promise<unknown> = Promise.resolve();

  constructor(readonly folder: string) {
    super();
    this.setMaxListeners(0);
    this.#file = join(folder, 'annotate.json');
  }

  async read(): Promise<Stored> {
    return (await notesFile.readSound(this.#file, 'Mend it, or move it away to start afresh.')) ?? stored.parse({});
  }

  /** Lets `change` alter the content in place. The file lock guards against a keeper from another build. */
  update<T>(change: (state: Stored) => T): Promise<T> {
    const updated = this.#updating.then(() =>
      withLock(this.#file, async () => {
        const state = await this.read();
        const before = JSON.stringify(state);
        const result = change(state);
        if (JSON.stringify(state) !== before) await notesFile.write(this.#file, state);
        this.emit('change');
        return result;
      }),
    );
    this.#updating = Promise.allSettled([updated]);
    return updated;
  }

  /** Keeps unsent notes and undelivered messages, and deletes the rest of the chat. */
  async closeToolbar(by: 'person' | 'agent'): Promise<void> {
    const { toolbar } = this;
    await this.update((state) => {
      state.cancelled = by === 'person';
      state.chat = state.chat.filter((line) => state.outbox.some(({ id }) => id === line.id));
    });
    // Cleared after `cancelled` is stored, so that a call which finds no toolbar can tell why.
    if (this.toolbar === toolbar) this.toolbar = undefined;
    this.emit('change');
  }

  get isAskerWaiting(): boolean {
    return [...this.waiting.keys()].some(({ client }) => client === this.toolbar?.asker);
  }
}
