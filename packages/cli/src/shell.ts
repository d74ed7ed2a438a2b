import { once } from 'node:events';
import { type Call, type Client, createDriver, type Driver, type Outcome, type Session } from '@szkrabok/driver';
import { extensions, operations } from '@szkrabok/operations';
import { derivedNames } from './derived/catalog.ts';
import { readInput } from './input.ts';
import { onInterrupt } from './interrupt.ts';
import { Invocation } from './invocation.ts';
import type { KeeperOptions, ListedTab, Opened, OpenRequest, TabsRequest } from './keeper/protocol.ts';
import { ask, post } from './keeper/request.ts';
import { ensureKeeper } from './keeper/start.ts';
import { clientName } from './last-opened.ts';
import { store } from './store.ts';
import { type Hint, hintFile } from './warm/hint.ts';

export interface Attached {
  driver: Driver;
  client: Client;
  session: Session;
  /** `client.run` in the command's profile, tab, folder and environment. */
  run<T>(work: (call: Call) => Promise<T>, options?: { signal?: AbortSignal }): Promise<T>;
}

/** A command line run in its own process: what hand-written commands work with. */
export class Shell extends Invocation {
  readonly #build: string;
  #driver?: Driver;
  #interrupt?: AbortController;

  constructor(build: string) {
    super(process.cwd(), process.env);
    this.#build = build;
  }

  write(stream: 'stdout' | 'stderr', text: string): void {
    process[stream].write(text);
  }

  readInput(file: string): Promise<string> {
    return readInput(file);
  }

  async keeperOptions(): Promise<KeeperOptions> {
    // A mistake in the config is reported before any process is started for it.
    this.settings();
    return { build: this.#build, profile: await this.profile(), remote: this.options.remote };
  }

  async #reachKeeper(reopenTabs = true): Promise<string> {
    const socket = await ensureKeeper({ ...(await this.keeperOptions()), reopenTabs }, this.env);
    await store(hintFile(), { build: this.#build, socket, commands: derivedNames() } satisfies Hint);
    return socket;
  }

  protected async send(operation: string, args: Record<string, unknown>, signal?: AbortSignal): Promise<Outcome> {
    const headers = {
      accept: 'application/x-ndjson',
      'szkrabok-client': clientName(this.env),
      'szkrabok-caller': Buffer.from(JSON.stringify(this.caller)).toString('base64'),
    };
    // `open` starts afresh, and any other command carries on where a killed keeper was.
    const socket = await this.#reachKeeper(operation !== 'session_open');
    return post(socket, `/browser/${operation}`, args, {
      headers,
      signal,
      onProgress: (text) => this.note(text),
    });
  }

  /** Has the profile's keeper open the browser. With `tend`, it opens it again whenever it is lost. */
  async open({ tend = false } = {}): Promise<Opened> {
    const request: OpenRequest = { client: clientName(this.env), caller: this.caller, tend };
    return ask(await this.#reachKeeper(), 'open', request);
  }

  /** The path of the /browser socket, with the browser open behind it. */
  async socket(): Promise<string> {
    return (await this.open()).socket;
  }

  /** The tabs of the keeper at `socket`, with the CLI's own, or else `tab`, marked as current. */
  async tabs(socket: string, tab?: string): Promise<ListedTab[]> {
    const request: TabsRequest = { client: clientName(this.env), tab };
    return (await ask<{ tabs: ListedTab[] }>(socket, 'tabs', request)).tabs;
  }

  /** A driver in this process, attached to a browser that outlives the command. It is closed when the command ends. */
  async attach(): Promise<Attached> {
    const { profile, socket } = await this.open();
    // Each process numbers tabs in its own order, and the user knows the keeper's.
    const chosen = (await this.tabs(socket, this.options.tab)).find(({ current }) => current);
    const { cwd, config } = this.caller;
    const driver = (this.#driver ??= createDriver({
      operations,
      extensions,
      profile,
      cwd,
      config,
      remote: this.options.remote,
    }));
    const session = await driver.open(profile);
    const client = driver.client(clientName(this.env));
    const summaries = await Promise.all(chosen ? session.tabs().map((tab) => tab.summary()) : []);
    const tab = session.tabs()[summaries.findIndex(({ id }) => id === chosen?.id)];
    if (tab) client.select(tab);
    const run: Attached['run'] = (work, options) =>
      client.run(work, { ...this.caller, profile, shell: true, ...options });
    return { driver, client, session, run };
  }

  /** Fires on SIGINT, SIGTERM or SIGHUP, none of which ends the process once this has been called. */
  interrupted(): AbortSignal {
    if (!this.#interrupt) {
      const controller = (this.#interrupt = new AbortController());
      onInterrupt(() => controller.abort());
    }
    return this.#interrupt.signal;
  }

  async untilInterrupted(): Promise<void> {
    const signal = this.interrupted();
    if (!signal.aborted) await once(signal, 'abort');
  }

  async release(): Promise<void> {
    await this.#driver?.close();
  }
}
