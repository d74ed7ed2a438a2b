import { EventEmitter } from 'node:events';
import type { CallOptions, Client, Outcome, SharedBrowser } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Opened } from '@szkrabok/runtime/owner';
import type { Caller, OpenRequest, StayEvent } from '../protocol.ts';
import type { Keeper } from './keeper.ts';
import { SavedTabs } from './saved-tabs.ts';

const MAX_LOSSES = 5;
const LOSS_WINDOW_MS = 60_000;
/** How long shells keep their refs and history after the browser was lost. */
const LINGER_MS = 10 * 60_000;

/** The command line's clients. They have no connection between commands, so they hold the browser until `close`. */
export class Shells {
  readonly #saved: SavedTabs;
  readonly #clients = new Map<string, Client>();
  /** The `open` commands that wait in a terminal. */
  readonly #staying = new Set<Caller>();
  readonly #events = new EventEmitter<{ closed: [error?: unknown]; reopened: [endpoint: string] }>().setMaxListeners(0);
  /** The `launch` command that asked for the browser. */
  #detached: Caller | undefined;
  /** Whether shells held the browser before the first `open`. If so, they keep holding it when `open` ends. */
  #cameFirst = false;
  #losses: number[] = [];
  #lingering: NodeJS.Timeout | undefined;

  constructor(private readonly keeper: Keeper) {
    this.#saved = new SavedTabs(keeper.profile);
  }

  async #as<Value>(name: string, { remote }: CallOptions, work: (client: Client) => Promise<Value>): Promise<Value> {
    const { driver, profile, launched } = this.keeper;
    if (launched && remote !== undefined && remote !== this.keeper.remote && launched.owner) {
      const advice = `Leave --remote out, name another --profile, or run \`szkrabok close ${profile}\` first.`;
      throw new SzkrabokError('bad_state', `Profile "${profile}" was opened without this --remote. ${advice}`);
    }
    const bookmark = await this.#saved.of(name);
    const client = driver.client(name);
    if (this.#clients.get(name) !== client) client.resume(profile, bookmark);
    this.#clients.set(name, client);
    clearTimeout(this.#lingering);
    try {
      return await work(client);
    } finally {
      if (client.profiles.has(profile)) this.#saved.note(name, client.bookmark(profile));
      if (!this.keeper.launched) this.#linger();
    }
  }

  call(name: string, operation: string, args: unknown, options: CallOptions): Promise<Outcome> {
    // `open` starts without the old tabs. Any other command reopens the tabs of a killed keeper.
    const opens = this.keeper.driver.usable.some((each) => each.name === operation && each.onProfile === 'opens');
    const reopenTabs = !opens || this.#losses.length > 0;
    return this.#as(name, options, (client) => client.call(operation, args, { ...options, reopenTabs, shell: true }));
  }

  async open({ client: name, caller, detach }: OpenRequest): Promise<SharedBrowser> {
    const options = { ...caller, reopenTabs: true };
    const browser = await this.#as(name, options, (client) => client.run((call) => call.browser(), options));
    if (detach) this.#detached = caller;
    return browser;
  }

  /** Holds the browser for `szkrabok open` until it closes. The last `open` to end releases the shells that joined later. */
  async stay(caller: Caller, signal: AbortSignal, emit: (event: StayEvent) => void): Promise<void> {
    const { profile, launched } = this.keeper;
    if (this.#staying.size === 0)
      this.#cameFirst = [...this.#clients.values()].some(({ profiles }) => profiles.has(profile));
    const release = this.keeper.hold();
    const reopened = (endpoint: string): void => emit({ reopened: endpoint });
    this.#staying.add(caller);
    emit({ wasOpen: launched !== undefined });
    await new Promise<void>((resolve, reject) => {
      const end = (error?: unknown): void => {
        this.#events.off('closed', end).off('reopened', reopened);
        release();
        const wasLast = this.#staying.delete(caller) && this.#staying.size === 0;
        if (wasLast && !this.#cameFirst && !this.#detached) this.#release();
        if (error) reject(error);
        else resolve();
      };
      this.#events.on('closed', end).on('reopened', reopened);
      signal.addEventListener('abort', () => end());
    });
  }

  /** Opens the browser and holds it until `close`, or until `signal` aborts. Unlike `stay`, it releases no shells. */
  async holdOpen(caller: Caller, signal: AbortSignal): Promise<void> {
    const { driver, profile } = this.keeper;
    const release = this.keeper.hold();
    const end = (): void => (this.#events.off('closed', end), release());
    this.#events.on('closed', end);
    signal.addEventListener('abort', end);
    await driver.client('').run((call) => driver.open(profile, { reopenTabs: true }, call), caller);
  }

  /** Lets go of the browser for every shell, and ends every `open`. */
  close(error?: unknown): void {
    this.#detached = undefined;
    this.#release();
    this.#events.emit('closed', error);
  }

  #release(): void {
    for (const client of this.#clients.values()) client.release();
    this.#clients.clear();
  }

  /** Called after a clean close, when the browser's tabs will not be reopened. */
  forgetTabs(): Promise<void> {
    return this.#saved.clear();
  }

  #linger(): void {
    clearTimeout(this.#lingering);
    this.#lingering = setTimeout(() => this.keeper.launched ?? (this.#release(), this.keeper.tidySoon()), LINGER_MS);
  }

  /** A browser that `open` or `launch` asked for is reopened as soon as it is lost, and any other at the next call. */
  async onBrowserGone({ remote, headless }: Opened, how: 'closed' | 'lost'): Promise<void> {
    const { profile } = this.keeper;
    if (how === 'closed' || remote) {
      // A remote browser cannot be restarted from here, and reconnecting may ask the person for approval.
      const lost = `The connection to the remote browser of "${profile}" was lost. Open it again.`;
      this.close(how === 'closed' ? undefined : new SzkrabokError('unreachable', lost));
      return this.forgetTabs();
    }
    this.#losses = [...this.#losses.filter((time) => time > Date.now() - LOSS_WINDOW_MS), Date.now()];
    const [caller = this.#detached] = this.#staying;
    if (!caller) return this.#linger();
    this.#reopen(caller, headless).catch((error: unknown) => (this.close(error), this.keeper.tidySoon()));
  }

  async #reopen(caller: Caller, headless: boolean): Promise<void> {
    const { driver, profile } = this.keeper;
    if (this.#losses.length > MAX_LOSSES) {
      const what = `The browser of "${profile}" went away ${this.#losses.length} times in a minute`;
      throw new SzkrabokError('unreachable', `${what}, so it was not opened again. Run \`szkrabok doctor\`.`);
    }
    const browser = await driver.client('').run((call) => driver.open(profile, { headless }, call), caller);
    this.#events.emit('reopened', browser.cdpEndpoint);
  }
}
