import type { Call, CallOptions, Client, Result, Tab } from '@szkrabok/driver';

type Follower = (tab: Tab) => () => void;

export interface LiveClientOptions extends CallOptions {
  profile: string;
  /** Has another process open the browser again after it was lost, so that it does not end with this one. */
  reopen(): Promise<unknown>;
}

/** The client of a command that stays running, and the tab that it is in. */
export class LiveClient {
  readonly #followers = new Map<Follower, (() => void) | undefined>();
  #tab: Tab | undefined;

  constructor(
    private readonly client: Client,
    readonly options: LiveClientOptions,
  ) {}

  run<T>(work: (call: Call) => Promise<T>, signal?: AbortSignal): Promise<T> {
    return this.client.run(work, { ...this.options, signal });
  }

  /** Runs an operation from the current tab, and follows it to the tab where it ends. */
  perform(operation: string, args: Record<string, unknown>, signal?: AbortSignal): Promise<Result> {
    return this.run(async (call) => {
      await this.tab(call);
      try {
        return await this.client.perform(operation, { ...args, profile: this.options.profile }, call.options);
      } finally {
        await this.tab(call);
      }
    }, signal);
  }

  /** The client's current tab. If that is another than before, the followers move to it. */
  async tab(call: Call): Promise<Tab> {
    if (this.#tab?.browser.isOpen === false) await this.options.reopen();
    const tab = await call.tab();
    if (tab.page === this.#tab?.page) return tab;
    // A client that has chosen no tab would drift to whichever the person looks at.
    this.client.select(tab.shared);
    this.#tab = tab;
    for (const [follower, leave] of this.#followers) {
      leave?.();
      this.#followers.set(follower, follower(tab));
    }
    return tab;
  }

  /** Calls `follower` for the current tab and each next one. It returns how to leave that tab. */
  follow(follower: Follower): () => void {
    this.#followers.set(follower, this.#tab && follower(this.#tab));
    return () => {
      this.#followers.get(follower)?.();
      this.#followers.delete(follower);
    };
  }
}
