import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import type { Client, Driver, Outcome, SharedBrowser, Tab } from '@szkrabok/driver';
import type { CallEvent, CommandRequest, ListedTab, OpenReply, OpenRequest, TabsRequest } from '@szkrabok/keeper';
import { createDriver, operations } from '@szkrabok/operations';
import { launch } from '@szkrabok/runtime';
import {
  type KeeperConnection,
  keeperSocket,
  reachKeeper,
  replaceFile,
  SzkrabokError,
  thisBuild,
  Unanswered,
} from '@szkrabok/runtime/admin';
import { derivedNames } from './derived/catalog.ts';
import { readInput } from './input.ts';
import { Invocation, type Sending } from './invocation.ts';
import { clientName } from './last-opened.ts';
import { CUT_SHORT } from './warm/forward.ts';
import { cliFolder, type Hint, hintFile } from './warm/hint.ts';

async function writeHint(hint: Hint): Promise<void> {
  await mkdir(cliFolder(), { recursive: true, mode: 0o700 });
  await replaceFile(hintFile(), JSON.stringify(hint), { mode: 0o600, fsync: false });
}

/** A command line run in its own process: what hand-written commands work with. */
export class Shell extends Invocation {
  #driver?: Driver;
  #interrupt?: AbortController;

  constructor() {
    super(process.cwd(), process.env);
  }

  write(stream: 'stdout' | 'stderr', text: string): void {
    process[stream].write(text);
  }

  readInput(file: string): Promise<string> {
    return readInput(file);
  }

  /** A connection to the profile's keeper, which is started if need be. */
  async reachKeeper(): Promise<KeeperConnection> {
    // A mistake in the config is reported before any process is started for it.
    this.settings();
    const [profile, build] = [await this.profile(), thisBuild()];
    const keeper = await reachKeeper(profile, this.env);
    // The hint is only a cache, so failing to write it, as on a full disk, must not fail the command.
    await writeHint({ build, socket: keeperSocket(profile, build), commands: derivedNames() }).catch(() => {});
    return keeper;
  }

  async #ask<Answer>(
    method: string,
    params: object,
    { signal, onProgress = (text) => this.note(text) }: Sending = {},
  ): Promise<Answer> {
    const keeper = await this.reachKeeper();
    const onEvent = ({ progress, output }: CallEvent): void =>
      progress === undefined ? this.write('stderr', output ?? '') : onProgress(progress);
    try {
      return await keeper.request(method, params, { signal, onEvent });
    } catch (error) {
      throw error instanceof Unanswered ? new SzkrabokError('unreachable', CUT_SHORT) : error;
    } finally {
      keeper.disconnect();
    }
  }

  protected send(operation: string, args: Record<string, unknown>, sending: Sending): Promise<Outcome> {
    const request: CommandRequest = { client: clientName(this.env), caller: this.caller, operation, args };
    return this.#ask('command', request, sending);
  }

  /** Asks the profile's keeper to open the browser. With `detach`, the keeper reopens it whenever it is lost. */
  open({ detach = false } = {}): Promise<OpenReply> {
    return this.#ask('open', { client: clientName(this.env), caller: this.caller, detach } satisfies OpenRequest);
  }

  /** A driver in this process, attached to a browser that outlives the command. It is closed when the command ends. */
  async attach(): Promise<{ client: Client; browser: SharedBrowser }> {
    const { profile } = await this.open();
    const request: TabsRequest = { client: clientName(this.env), tab: this.options.tab };
    // Each process numbers tabs in its own order. The user knows the keeper's numbers, so the keeper picks the tab.
    const chosen = (await this.#ask<ListedTab[]>('tabs', request)).find(({ current }) => current);
    const { cwd, config, remote } = this.caller;
    const driver = (this.#driver ??= createDriver({ operations, profile, cwd, config, remote, launch }));
    const browser = await driver.open(profile);
    const client = driver.client(clientName(this.env));
    const summaries = await Promise.all(chosen ? browser.tabs().map((tab) => tab.summary()) : []);
    const tab = browser.tabs()[summaries.findIndex(({ id }) => id === chosen?.id)];
    if (tab) client.select(tab);
    return { client, browser };
  }

  /** The command's tab, through a driver in this process. */
  async tab(): Promise<Tab> {
    const { client, browser } = await this.attach();
    return client.run((call) => call.tab('read'), { ...this.caller, profile: browser.profile, shell: true });
  }

  /** Fires on SIGINT, SIGTERM or SIGHUP, none of which ends the process once this has been called. */
  interrupted(): AbortSignal {
    if (!this.#interrupt) {
      const controller = (this.#interrupt = new AbortController());
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => controller.abort());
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
