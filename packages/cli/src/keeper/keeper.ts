import { EventEmitter, once } from 'node:events';
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { dataFolder, profilePaths } from '@szkrabok/runtime/admin';
import { Holding } from './holding.ts';
import { Listener } from './listener.ts';
import type { KeeperOptions } from './protocol.ts';
import { createRoutes } from './routes.ts';
import { standBy, Standbys } from './standbys.ts';
import { Traffic } from './traffic.ts';

const CHECK_MS = 2000;
/** How long a detached keeper stays with no caller: when it never had a browser, and when it has lost it. */
const IDLE_MS = 5000;
const LINGER_MS = 10 * 60_000;
const LAST_ANSWERS_MS = 2000;

/**
 * Holds a profile's browser and serves its socket. Where another keeper serves it already, this one stands by:
 * it takes the socket when that one goes, and ends with it on `szkrabok close`.
 */
export class Keeper {
  readonly options: KeeperOptions;
  readonly socket: string;
  readonly holding: Holding;
  readonly standbys = new Standbys();
  /** Settles when the browser has been let go, and rejects when that was for an error. */
  readonly ended: Promise<unknown>;
  /** What went wrong in letting the browser go, such as a full disk. */
  failure?: unknown;
  readonly #listener: Listener;
  readonly #events = new EventEmitter();
  readonly #foreground: boolean;
  readonly #traffic = new Traffic();
  #wake?: () => void;
  #stopping?: Promise<void>;

  /** `report` is given by the keeper that runs in a terminal, and tells the person there. */
  constructor(options: KeeperOptions, report?: (text: string) => void) {
    this.options = options;
    this.#foreground = report !== undefined;
    this.socket = profilePaths(options.profile).socket;
    this.ended = once(this.#events, 'end');
    this.holding = new Holding(options, {
      closed: () => void this.stop({ everyKeeper: true }),
      reopened: (session) => report?.(`The browser went away and is open again, at ${session.printableEndpoint}`),
      failed: (error) => void this.stop({ error }),
    });
    const routes = createRoutes(this);
    this.#listener = new Listener(options.profile, (request, response) => {
      this.#traffic.track(response);
      void routes(request, response);
    });
  }

  /** As the one request that asks sees it. */
  get vacant(): boolean {
    return !this.#foreground && !this.holding.session && this.#traffic.responses.length <= 1;
  }

  /** Resolves once this build serves the socket, in this process or in another. */
  async start(): Promise<void> {
    await this.#listener.claim(this.options.build);
    this.#keep().catch((error: unknown) => this.stop({ error }));
  }

  async #keep(): Promise<void> {
    while (!this.#stopping) {
      if (!existsSync(dataFolder())) {
        await this.stop();
      } else if (this.#listener.serving) {
        const { session, used } = this.holding;
        if (!this.#foreground && !session && this.#traffic.idleMs > (used ? LINGER_MS : IDLE_MS)) return this.stop();
        await new Promise<void>((resolve) => setTimeout((this.#wake = resolve), CHECK_MS));
      } else if (!(await this.#listener.claim())) {
        await this.#standBy();
      }
    }
  }

  async #standBy(): Promise<void> {
    // A keeper that owns the browser stays after making way, so that the pages live through an upgrade.
    if (this.#foreground || this.holding.session?.owner) return standBy(this.socket, () => void this.stop());
    await this.#traffic.drained();
    await this.stop();
  }

  /** Makes way for a keeper of another build. */
  yield(): void {
    this.#listener.release();
    this.standbys.drop();
    this.#wake?.();
  }

  /** Lets the browser go, which closes it if this process owns it. Never rejects: `ended` carries any error. */
  stop({ everyKeeper = false, error }: { everyKeeper?: boolean; error?: unknown } = {}): Promise<void> {
    return (this.#stopping ??= this.#letGo(everyKeeper)
      .catch((failure: unknown) => void (this.failure = failure))
      .then(() => void this.#end(error ?? this.failure)));
  }

  async #letGo(everyKeeper: boolean): Promise<void> {
    this.holding.letGo();
    this.#listener.release();
    if (everyKeeper) await this.standbys.dismiss();
    await this.holding.driver.close();
    this.standbys.drop();
  }

  async #end(error: unknown): Promise<void> {
    await Promise.race([this.#traffic.drained(), sleep(LAST_ANSWERS_MS)]);
    this.#events.emit(error ? 'error' : 'end', error);
  }
}
