/** Calls back for a key once nothing has held it for a while. */
export class IdleWatch {
  readonly #entries = new Map<string, { holders: number; timer?: NodeJS.Timeout }>();

  constructor(
    private readonly idleMs: number,
    private readonly onIdle: (key: string) => void,
  ) {}

  /** Keeps `key` busy until the returned function is called. */
  hold(key: string): () => void {
    const entry = this.#entries.get(key) ?? { holders: 0 };
    this.#entries.set(key, entry);
    clearTimeout(entry.timer);
    entry.holders += 1;
    return () => {
      entry.holders -= 1;
      if (entry.holders > 0) return;
      entry.timer = setTimeout(() => {
        this.#entries.delete(key);
        this.onIdle(key);
      }, this.idleMs).unref();
    };
  }
}
