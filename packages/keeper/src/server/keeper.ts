import { type Call, type Driver, type SharedBrowser } from '@szkrabok/driver';
import { createDriver, extensions, operations } from '@szkrabok/operations';
import { launch, type LaunchOptions } from '@szkrabok/runtime';
import { launchHere, type Opened } from '@szkrabok/runtime/owner';
import { runCodeElsewhere } from './code-runner.ts';
import { logError } from './log.ts';
import { PublicSocket } from './public-socket.ts';
import { Shells } from './shells.ts';

/** Owns a profile's browser. Closes the browser when nothing holds it, and exits when nothing is connected. */
export class Keeper {
  readonly profile: string;
  readonly driver: Driver;
  readonly shells: Shells;
  readonly publicSocket: PublicSocket;
  /** Resolves when the last answers have been written, and the process should exit. */
  readonly ended: Promise<void>;
  /** The open browser, and the `remote` that it was opened with. */
  launched: Opened | undefined;
  remote: string | undefined;
  /** Holds other than the driver's clients and the processes on the profile's lease. */
  readonly #holds = new Set<object>();
  readonly #connections = new Set<object>();
  readonly #followed = new WeakSet<Opened>();
  readonly #endListeners: (() => void)[] = [];
  #closing: Promise<unknown> = Promise.resolve();
  #launches = new Set<Promise<unknown>>();
  #stopping = false;
  #ending = false;

  constructor(
    profile: string,
    readonly build: string,
  ) {
    this.profile = profile.normalize();
    this.driver = createDriver({
      operations,
      extensions,
      profile: this.profile,
      // A workflow may name another profile, whose browser is then launched in that profile's keeper.
      launch: async (options) =>
        options.profile?.normalize() === this.profile ? (await this.launch(options)).launched : launch(options),
      onLeave: (call) => this.#onLeave(call),
      keepOpen: () => {
        const release = this.hold();
        return () => (release(), this.tidySoon());
      },
      openedElsewhere: async (profile) =>
        this.launched && profile === this.profile ? this.driver.open(profile) : undefined,
      runCode: runCodeElsewhere,
    });
    this.shells = new Shells(this);
    this.publicSocket = new PublicSocket(this);
    this.ended = new Promise((resolve) => this.onEnd(() => setTimeout(resolve)));
  }

  /** A client that connects while this is true waits for the keeper to exit, and then starts a new one. */
  get isEnding(): boolean {
    return this.#stopping;
  }

  get browser(): SharedBrowser | undefined {
    return this.driver.browsers().find(({ profile }) => profile === this.profile);
  }

  /** `started` is true if this call started the browser. */
  async launch(options: LaunchOptions): Promise<{ launched: Opened; started: boolean }> {
    const hooks = {
      isInUse: () => this.#isHeld(),
      warn: (message: string) => (this.browser?.notify(message), logError(this.profile, message)),
    };
    const launching = this.#closing.then(async () => {
      if (this.#stopping) await this.ended.then(() => new Promise(() => {}));
      const launched = await launchHere(options, hooks);
      const isNew = !this.#followed.has(launched);
      if (isNew) this.#follow(launched, options.remote);
      return { launched, started: isNew && launched.owner };
    });
    if (!this.#stopping) this.#launches.add(launching);
    return launching.finally(() => this.#launches.delete(launching));
  }

  #follow(launched: Opened, remote: string | undefined): void {
    this.#followed.add(launched);
    this.driver.watchSecrets(launched);
    [this.launched, this.remote] = [launched, remote];
    if (launched.lease) launched.lease.onHolderGone = () => this.tidy();
    this.publicSocket.serve().catch((error: unknown) => logError(this.profile, error));
    void launched.closed.then((how) => {
      // A browser that this keeper closed is no longer the current one.
      if (this.launched !== launched) return;
      this.launched = undefined;
      this.#closing = this.shells.onBrowserGone(launched, how);
      this.tidySoon();
    });
  }

  /** Keeps the current or next browser open until the returned function is called. */
  hold(): () => void {
    const hold = {};
    this.#holds.add(hold);
    return () => void this.#holds.delete(hold);
  }

  /** Keeps this process from ending until the returned function is called. */
  keepAlive(): () => void {
    const connection = {};
    this.#connections.add(connection);
    return () => void (this.#connections.delete(connection) && this.tidySoon());
  }

  onEnd(listener: () => void): void {
    this.#endListeners.push(listener);
  }

  #isHeld(): boolean {
    return (
      this.#holds.size > 0 || this.driver.clientsIn(this.profile).length > 0 || this.launched?.lease?.isHeld === true
    );
  }

  async #onLeave(call: Call): Promise<void> {
    if (call.options.shell && (await call.profile()).normalize() === this.profile) this.shells.close();
    await this.tidy();
  }

  /** Closes the browsers that nothing holds. Returns whether the process is ending. Throws if logins could not be saved. */
  async tidy(): Promise<boolean> {
    if (this.launched && this.#isHeld() && this.driver.browsers().length <= 1) return false;
    await Promise.allSettled([this.driver.settled(), ...this.#launches]);
    const unused = this.driver
      .browsers()
      .filter(({ profile }) => profile !== this.profile && this.driver.clientsIn(profile).length === 0);
    try {
      await Promise.all([this.#isHeld() || this.#closeBrowser(), ...unused.map((browser) => browser.close())]);
    } finally {
      await this.#closing;
      const isBusy = this.launched || this.#launches.size > 0 || this.#connections.size > 0 || this.#isHeld();
      if (!isBusy) this.#end();
    }
    return this.#ending;
  }

  /** As `tidy`, for callers that have no client to report a failure to. */
  tidySoon(): void {
    this.tidy().catch(() => {});
  }

  async #closeBrowser(): Promise<void> {
    const { launched, browser } = this;
    if (!launched) return;
    this.launched = undefined;
    launched.lease?.refuseHolders();
    const closing = (browser ?? launched).close().finally(() => launched.owner && this.shells.forgetTabs());
    this.#closing = closing.catch((error: unknown) => logError(this.profile, error));
    await closing;
  }

  /** Closes the browser even if it is held, and exits. The next keeper restores the clients' tabs. */
  async stop(): Promise<void> {
    if (this.#stopping) return;
    this.#stopping = true;
    await Promise.allSettled(this.#launches);
    this.shells.close();
    // `#closeBrowser` has already logged any failure.
    await Promise.allSettled([this.#closeBrowser(), this.#closing]);
    this.#end();
  }

  #end(): void {
    if (this.#ending) return;
    this.#ending = this.#stopping = true;
    for (const listener of this.#endListeners) listener();
  }
}
