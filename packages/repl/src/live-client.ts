import type { Call, CallOptions, Client, Result, Tab } from '@szkrabok/driver';

type Follower = (tab: Tab) => () => void;

export interface LiveClientOptions extends CallOptions {
  profile: string;
  /** Asks the keeper to reopen a lost browser, so that the browser outlives this process. */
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

  /** The client's current tab. If it has changed, the followers move to it. */
  async tab(call: Call): Promise<Tab> {
    if (this.#tab?.browser.isOpen === false) await this.options.reopen();
    const tab = await call.tab();
    if (tab.page === this.#tab?.page) return tab;
    // Select the tab. Otherwise the client would follow whichever tab the person is looking at.
    this.client.select(tab.shared);
    this.#tab = tab;
    for (const [follower, leave] of this.#followers) {
      leave?.();
      this.#followers.set(follower, follower(tab));
    }
    return tab;
  }

  /** Calls `follower` for the current tab and each later one. `follower` returns its cleanup for that tab. */
  follow(follower: Follower): () => void {
    this.#followers.set(follower, this.#tab && follower(this.#tab));
    return () => {
      this.#followers.get(follower)?.();
      this.#followers.delete(follower);
    };
  }
}
