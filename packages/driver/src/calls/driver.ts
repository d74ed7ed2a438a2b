import { launch } from '@szkrabok/runtime';
import { loadSettings, type Settings, SzkrabokError } from '@szkrabok/runtime/admin';
import { Masker } from '../guards/masker.ts';
import type { Operation } from '../operation/define.ts';
import { Session } from '../session/session.ts';
import type { TabSummary } from '../tab/shared-tab.ts';
import { registerEngine } from '../world/channel.ts';
import { RefNumbers } from '../world/ref-numbers.ts';
import type { Call } from './call.ts';
import { Client } from './client.ts';
import { reasonOf } from './errors.ts';

/** Something that a feature sets up in every profile that this process opens, before any call uses it. */
export interface Extension {
  attach(session: Session): Promise<void>;
}

export interface DriverOptions {
  operations: Operation[];
  extensions?: Extension[];
  config?: string;
  cwd?: string;
  /** The profile of a call that names none, in place of the configured one. */
  profile?: string;
  remote?: string;
  /** Whether a browser that this process starts gets back the tabs that a killed one had. */
  reopenTabs?: boolean;
  /** What to tell a caller of each operation that exists but is off. */
  unavailable?: Map<string, string>;
}

export interface OpenOptions {
  preset?: string;
  headless?: boolean;
}

export interface StateSnapshot {
  profiles: {
    name: string;
    cdpEndpoint: string;
    headless: boolean;
    tabs: TabSummary[];
  }[];
}

/** The profiles that this process has open, and the clients that use them. */
export class Driver {
  readonly options: DriverOptions;
  readonly cwd: string;
  readonly masker = new Masker();
  readonly refNumbers = new RefNumbers();
  private readonly clients = new Map<string, Client>();
  private readonly opening = new Map<string, Promise<Session>>();
  private readonly opened = new Map<string, Session>();

  constructor(options: DriverOptions) {
    this.options = options;
    this.cwd = options.cwd ?? process.cwd();
  }

  has(name: string): boolean {
    return this.options.operations.some((operation) => operation.name === name);
  }

  operation(spelled: string): Operation {
    const { operations, unavailable } = this.options;
    const wanted = spelled.replaceAll('.', '_');
    const found = operations.find(({ name }) => name === wanted);
    if (found) return found;
    const refusal = unavailable?.get(wanted);
    if (refusal) throw new SzkrabokError('denied', refusal);
    throw new SzkrabokError(
      'usage',
      `No operation ${JSON.stringify(spelled)} is on. These are: ${operations.map(({ name }) => name).join(', ')}.`,
    );
  }

  client(name: string): Client {
    const client = this.clients.get(name) ?? new Client(this, name);
    this.clients.set(name, client);
    return client;
  }

  forget(client: Client): void {
    if (this.clients.get(client.name) === client) this.clients.delete(client.name);
  }

  private origin(call?: Call): { cwd: string; config?: string; env?: NodeJS.ProcessEnv } {
    return { cwd: call?.cwd ?? this.cwd, config: call?.options.config ?? this.options.config, env: call?.env };
  }

  /** Read for each call, so that an edit to the config needs no restart. */
  settingsFor(call: Call): Settings {
    const settings = loadSettings(this.origin(call));
    for (const [name, { env }] of Object.entries(settings.secrets)) this.masker.add(call.env[env], `{{${name}}}`);
    return settings;
  }

  /** Opens the profile, or gives the session that has it open. */
  async open(profile: string, options: OpenOptions = {}, call?: Call): Promise<Session> {
    const { remote, reopenTabs } = this.options;
    const request = { profile, remote, reopenTabs, ...this.origin(call), ...options };
    const known = this.opening.get(profile);
    if (known) {
      const session = await known;
      if (!session.isOpen) {
        await session.closed;
        if (this.opening.get(profile) === known) this.opening.delete(profile);
        return this.open(profile, options, call);
      }
      // It is for launch() to say whether the running browser is the one that was asked for.
      if (options.preset !== undefined || options.headless !== undefined) {
        for (const notice of (await launch(request)).notices)
          if (!session.notices.includes(notice)) session.notify(notice);
      }
      return session;
    }
    const opening = registerEngine().then(async () => this.attach(await launch(request)));
    this.opening.set(profile, opening);
    opening.catch(() => this.opening.delete(profile));
    return opening;
  }

  private async attach(launched: Awaited<ReturnType<typeof launch>>): Promise<Session> {
    const session = await Session.start(launched, this.masker);
    for (const extension of this.options.extensions ?? []) {
      await extension.attach(session).catch((error: unknown) => session.notify(reasonOf(error)));
    }
    this.opened.set(session.profile, session);
    void session.closed.then(() => this.opened.get(session.profile) === session && this.opened.delete(session.profile));
    return session;
  }

  sessions(): Session[] {
    return [...this.opened.values()].filter((session) => session.isOpen);
  }

  async stateSnapshot(): Promise<StateSnapshot> {
    const profiles = this.sessions().map(async (session) => ({
      name: session.profile,
      cdpEndpoint: session.printableEndpoint,
      headless: session.headless,
      tabs: await Promise.all(session.tabs().map((tab) => tab.summary())),
    }));
    return this.masker.data({ profiles: await Promise.all(profiles) });
  }

  async close(): Promise<void> {
    const sessions = await Promise.allSettled(this.opening.values());
    await Promise.all(sessions.map((session) => (session.status === 'fulfilled' ? session.value.close() : undefined)));
  }
}

/**
 * @example
 * const driver = createDriver({ operations });
 * await driver.client('me').call('nav_goto', { url: 'https://example.com' });
 */
export const createDriver = (options: DriverOptions): Driver => new Driver(options);
