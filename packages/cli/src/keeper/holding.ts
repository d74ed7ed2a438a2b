import { createDriver, type Driver, type Session } from '@szkrabok/driver';
import { extensions, operations } from '@szkrabok/operations';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { Bookmarks } from './bookmarks.ts';
import type { Caller, KeeperOptions } from './protocol.ts';

const MAX_LOSSES = 5;
const LOSS_WINDOW_MS = 60_000;

interface Watcher {
  /** The person or a client closed the browser. */
  closed(): void;
  reopened(session: Session): void;
  failed(error: unknown): void;
}

/** A keeper's hold on its profile's browser. A tended browser is reopened as soon as it is lost, any other at the next call. */
export class Holding {
  readonly driver: Driver;
  session?: Session;
  /** Whose settings to reopen the browser with. Without one, it is not tended. */
  tender?: Caller;
  /** Whether there has been a browser, whose clients may come back for their tabs. */
  used = false;
  readonly #profile: string;
  readonly #watcher: Watcher;
  #bookmarks?: Bookmarks;
  #losses: number[] = [];
  #letGo = false;

  constructor({ profile, remote, reopenTabs, tender }: KeeperOptions, watcher: Watcher) {
    this.#profile = profile;
    this.#watcher = watcher;
    this.tender = tender;
    const attach = async (session: Session): Promise<void> => {
      if (session.profile !== profile) return;
      this.#follow(session).catch(watcher.failed);
      this.#bookmarks = new Bookmarks(this.driver, session);
      await this.#bookmarks.restore();
    };
    this.driver = createDriver({ operations, extensions: [...extensions, { attach }], profile, remote, reopenTabs });
  }

  async #follow(session: Session): Promise<void> {
    this.session = session;
    this.used = true;
    const how = await session.closed;
    if (this.session === session) this.session = undefined;
    if (this.#letGo) return;
    if (how === 'closed') return this.#watcher.closed();
    // A browser that runs elsewhere is not ours to bring back, and reconnecting may ask the person for approval.
    if (session.remote)
      throw new SzkrabokError(
        'unreachable',
        `The connection to the remote browser of "${this.#profile}" was lost. Open it again.`,
      );
    if (!this.tender) return;
    this.#losses = [...this.#losses.filter((time) => time > Date.now() - LOSS_WINDOW_MS), Date.now()];
    if (this.#losses.length > MAX_LOSSES) {
      const what = `The browser of "${this.#profile}" went away ${this.#losses.length} times in a minute`;
      throw new SzkrabokError('unreachable', `${what}, so it was not opened again. Run \`szkrabok doctor\`.`);
    }
    this.#watcher.reopened(await this.open({ headless: session.headless }));
  }

  /** Opens the browser for no client in particular. */
  open(options: { headless?: boolean } = {}): Promise<Session> {
    return this.driver.client('').run((call) => this.driver.open(this.#profile, options, call), this.tender);
  }

  /** Call after each of a client's calls. */
  noteTabOf(client: string): void {
    // The call itself has succeeded or failed already, and a bookmark that cannot be written is no reason to end the browser.
    if (this.session?.isOpen) this.#bookmarks?.note(client).catch(() => {});
  }

  /** From now on, losing the browser is no reason to open it again. */
  letGo(): void {
    this.#letGo = true;
  }
}
