import type { LaunchOptions } from '@szkrabok/runtime';
import { loadSettings, type Settings, SzkrabokError, variableName } from '@szkrabok/runtime/admin';
import { differencesFrom, launchHere, type Opened } from '@szkrabok/runtime/owner';
import { reasonOf } from '../base/errors.ts';
import { registerEngine } from '../browser/channel.ts';
import { SecretWatch } from '../browser/secret-watch.ts';
import { Session, type WatchDialogs } from '../browser/session.ts';
import type { TabSummary } from '../browser/shared-tab.ts';
import { Masker } from '../guards/masker.ts';
import { Activity } from './activity.ts';
import type { Call } from './call.ts';
import { Client } from './client.ts';
import { Holds } from './holds.ts';
import type { Operation, Result } from './operation.ts';
import { RefNumbers } from './ref-numbers.ts';
import type { Tab } from './tab.ts';

/** Something that a feature sets up in every profile that this process opens, before any call uses it. */
export interface Extension {
  attach(session: Session): Promise<void>;
}

/** Which operations a driver's clients may call. */
export interface Selection {
  operations: Operation[];
  /** Operations that are not listed, and that `browser_more` and `workflow_steps` may call. */
  reachable?: Operation[];
  /** What to tell a caller of each operation that exists but is off. */
  unavailable?: Map<string, string>;
}

export type CodeRunner = (tab: Tab, code: string) => Promise<Result>;

/** What the folders above this one supply. */
export interface DriverParts {
  watchDialogs: WatchDialogs;
  showScreen(tab: Tab): Promise<Result>;
}

export interface DriverOptions extends Selection {
  extensions?: Extension[];
  config?: string;
  cwd?: string;
  /** The profile of a call that names none, in place of the configured one. */
  profile?: string;
  remote?: string;
  /** How to get a profile's browser. Left out, one that has to be started belongs to this process. */
  launch?(options: LaunchOptions): Promise<Opened>;
  /** Called once a client has left a profile. Left out, the profile is closed unless another client is in it. */
  onLeave?(call: Call): Promise<unknown>;
  /** Keeps the browser open though no client is in it, until the returned function is called. */
  keepOpen?(): () => void;
  /** A session in a browser that is open, though no client of this driver has asked for it. It opens none. */
  openedElsewhere?(profile: string): Promise<Session | undefined>;
  /** Where `browser_run_code` runs. Left out, in this process. */
  runCode?: CodeRunner;
}

export interface OpenOptions {
  preset?: string;
  headless?: boolean;
  /** Whether a browser that has to be started gets back the tabs of one that was lost. */
  reopenTabs?: boolean;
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
  readonly options: DriverOptions & DriverParts;
  readonly cwd: string;
  readonly masker: Masker;
  readonly refNumbers: RefNumbers;
  readonly activity: Activity;
  readonly holds: Holds;
  private readonly clients: Map<string, Client>;
  private readonly opening: Map<string, Promise<Session>>;
  private readonly opened: Map<string, Session>;
  private readonly secretWatches: WeakMap<object, SecretWatch>;

  constructor(options: DriverOptions & DriverParts, shared?: Driver) {
    this.options = options;
    this.cwd = options.cwd ?? process.cwd();
    this.masker = shared?.masker ?? new Masker();
    this.refNumbers = shared?.refNumbers ?? new RefNumbers();
    this.activity = shared?.activity ?? new Activity();
    this.holds = shared?.holds ?? new Holds();
    this.clients = shared?.clients ?? new Map();
    this.opening = shared?.opening ?? new Map();
    this.opened = shared?.opened ?? new Map();
    this.secretWatches = shared?.secretWatches ?? new WeakMap();
  }

  /** This driver, for clients that may call only some of its operations. */
  restrictedTo(selection: Selection): Driver {
    return new Driver({ ...this.options, ...selection }, this);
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

  /** What `browser_more` lists. */
  get otherOperations(): Operation[] {
    return this.options.reachable ?? this.options.operations.filter(({ listed }) => !listed);
  }

  /** An operation that is on or reachable, by its own name or its command's. */
  reach(spelled: string): Operation {
    const { operations, reachable = [] } = this.options;
    const isNamed = ({ name, command }: Operation): boolean =>
      name === spelled.replaceAll('.', '_') || command.name === spelled.replaceAll('_', '-');
    return [...operations, ...reachable].find(isNamed) ?? this.operation(spelled);
  }

  client(name: string): Client {
    const client = this.clients.get(name) ?? new Client(this, name);
    this.clients.set(name, client);
    return client;
  }

  /** The clients that have opened the profile, or are opening it, and have not left. */
  clientsIn(profile: string): Client[] {
    return [...this.clients.values()].filter((client) => client.profiles.has(profile));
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
    for (const [name, { env }] of Object.entries(settings.secrets))
      this.masker.add(call.env[variableName(env)], { declared: { name, env } });
    return settings;
  }

  private request(profile: string, options: OpenOptions, call?: Call): LaunchOptions {
    return { profile, remote: call?.options.remote ?? this.options.remote, ...this.origin(call), ...options };
  }

  /** Opens the profile, or gives the session that has it open. */
  async open(profile: string, options: OpenOptions = {}, call?: Call): Promise<Session> {
    const known = this.opening.get(profile);
    if (known) {
      // Another client's attempt may have failed for a mistake of its own, such as its config.
      const session = await known.catch(() => undefined);
      if (session?.isOpen) return session;
      await session?.closed;
      if (this.opening.get(profile) === known) this.opening.delete(profile);
      return this.open(profile, options, call);
    }
    const { launch = launchHere } = this.options;
    const opening = registerEngine().then(async () => this.attach(await launch(this.request(profile, options, call))));
    this.opening.set(profile, opening);
    return opening;
  }

  /** What the call asked of the browser and did not get, because it was running already. */
  unmetWishes(session: Session, options: OpenOptions, call: Call): string[] {
    return differencesFrom(session, this.request(session.profile, options, call));
  }

  /** Resolves when the profiles that are being opened now have opened, or failed to. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.opening.values());
  }

  /** Call it as soon as a browser is open: the first client may come after the person has logged in. */
  watchSecrets({ context }: Opened): SecretWatch {
    const watch = this.secretWatches.get(context) ?? new SecretWatch(context, this.masker);
    this.secretWatches.set(context, watch);
    return watch;
  }

  private async attach(launched: Opened): Promise<Session> {
    const session = await Session.start(launched, this.watchSecrets(launched), this.options.watchDialogs);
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
      cdpEndpoint: session.cdpEndpoint,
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
