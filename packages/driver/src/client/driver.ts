import type { LaunchOptions } from '@szkrabok/runtime';
import { loadSettings, type Settings, SzkrabokError } from '@szkrabok/runtime/admin';
import { launchHere, type Opened, optionsIgnoredBy } from '@szkrabok/runtime/owner';
import { reasonOf } from '../base/errors.ts';
import { SharedBrowser } from '../browser/shared-browser.ts';
import type { SharedTab } from '../browser/shared-tab.ts';
import { registerEngine } from '../document/channel.ts';
import { Masker } from '../guards/masker.ts';
import type { Result } from '../lines/result.ts';
import type { TabFeature } from '../tab/features.ts';
import { SecretWatch } from '../tab/secret-watch.ts';
import type { TabSummary } from '../tab/tab-list.ts';
import { Activity } from './activity.ts';
import type { Call, CallOptions } from './call.ts';
import { Client } from './client.ts';
import type { History } from './history.ts';
import { Holds } from './holds.ts';
import type { Operation } from './operation.ts';
import type { Planners } from './plan.ts';
import { RefNumbers } from './ref-numbers.ts';
import { maskSecrets } from './secret-values.ts';
import type { Tab } from './tab.ts';

/** How a package joins the driver, beside its operations. */
export interface Extension {
  /** Runs for each profile that this process opens, before any call uses it. */
  attach?(browser: SharedBrowser): Promise<void>;
  followTab?(tab: SharedTab): TabFeature;
  /** Runs whenever a call has found its tab. */
  enterTab?(tab: Tab): Promise<void>;
  /** Runs around each operation, also around those that another one calls. */
  aroundCall?(call: Call, operation: Operation, args: never, run: () => Promise<Result>): Promise<Result>;
  /** Runs before a client is shown a screen, to add notices. */
  showScreen?(tab: Tab): Promise<void>;
  /** Runs after each call that a client has made itself and that has succeeded. It may add notices. */
  afterCall?(client: Client, options: CallOptions): Promise<void>;
}

/** Which operations a driver's clients may call. */
export interface ToolSelection {
  operations: Operation[];
  /** Those of them that a tool list shows. */
  listed?: Operation[];
  /** Operations that are not on, and that only another tool may call. */
  reachable?: Operation[];
  /** What to tell a caller of each operation that exists but is off. */
  unavailable?: Map<string, string>;
}

export type CodeRunner = (tab: Tab, code: string) => Promise<Result>;

/** What every driver is made of. `createDriver`, in the operations package, gathers it from all the packages. */
export interface DriverParts {
  /** The source of the script that runs in each document. */
  walker: string;
  planners: Planners<Tab>;
  extensions: Extension[];
  createHistory(): History;
  showScreen(tab: Tab): Promise<Result>;
}

export interface DriverOptions extends ToolSelection {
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
  /** A browser that is open, though no client of this driver has asked for it. It opens none. */
  openedElsewhere?(profile: string): Promise<SharedBrowser | undefined>;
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
  readonly extensions: Extension[];
  readonly cwd: string;
  readonly masker: Masker;
  readonly refNumbers: RefNumbers;
  readonly activity: Activity;
  readonly holds: Holds;
  private readonly clients: Map<string, Client>;
  private readonly opening: Map<string, Promise<SharedBrowser>>;
  private readonly opened: Map<string, SharedBrowser>;
  private readonly secretWatches: WeakMap<object, SecretWatch>;

  constructor(
    readonly parts: DriverParts,
    readonly options: DriverOptions,
    shared?: Driver,
  ) {
    this.extensions = [...parts.extensions, ...(options.extensions ?? [])];
    this.cwd = options.cwd ?? process.cwd();
    this.masker = shared?.masker ?? new Masker();
    this.refNumbers = shared?.refNumbers ?? new RefNumbers();
    this.activity = shared?.activity ?? new Activity(this.masker);
    this.holds = shared?.holds ?? new Holds();
    this.clients = shared?.clients ?? new Map();
    this.opening = shared?.opening ?? new Map();
    this.opened = shared?.opened ?? new Map();
    this.secretWatches = shared?.secretWatches ?? new WeakMap();
  }

  /** This driver, for clients that may call only some of its operations. */
  restrictedTo(selection: ToolSelection): Driver {
    return new Driver(this.parts, { ...this.options, ...selection }, this);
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

  /** The operations that are on or reachable. */
  get usable(): Operation[] {
    return [...this.options.operations, ...(this.options.reachable ?? [])];
  }

  get downloadFolders(): string[] {
    return this.browsers().map((browser) => browser.paths.downloads);
  }

  /** What `browser_more` lists. */
  get otherOperations(): Operation[] {
    const { listed } = this.options;
    return this.usable.filter((operation) => !(listed?.includes(operation) ?? operation.listed));
  }

  /** An operation that is on or reachable, by its own name or its command's. */
  reach(spelled: string): Operation {
    const isNamed = ({ name, command }: Operation): boolean =>
      name === spelled.replaceAll('.', '_') || command.name === spelled.replaceAll('_', '-');
    return this.usable.find(isNamed) ?? this.operation(spelled);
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
    maskSecrets(this.masker, settings.secrets, call.env);
    return settings;
  }

  private request(profile: string, options: OpenOptions, call?: Call): LaunchOptions {
    return { profile, remote: call?.options.remote ?? this.options.remote, ...this.origin(call), ...options };
  }

  /** Opens the profile, or gives its browser if that is open. */
  async open(profile: string, options: OpenOptions = {}, call?: Call): Promise<SharedBrowser> {
    const known = this.opening.get(profile);
    if (known) {
      // Another client's attempt may have failed for a mistake of its own, such as its config.
      const browser = await known.catch(() => undefined);
      if (browser?.isOpen) return browser;
      await browser?.closed;
      if (this.opening.get(profile) === known) this.opening.delete(profile);
      return this.open(profile, options, call);
    }
    const { launch = launchHere } = this.options;
    const opening = registerEngine().then(async () => this.attach(await launch(this.request(profile, options, call))));
    this.opening.set(profile, opening);
    return opening;
  }

  /** What the call asked of the browser and did not get, because it was running already. */
  ignoredOptions(browser: SharedBrowser, options: OpenOptions, call: Call): string[] {
    return optionsIgnoredBy(browser, this.request(browser.profile, options, call));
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

  private async attach(launched: Opened): Promise<SharedBrowser> {
    const browser = await SharedBrowser.start(launched, this.watchSecrets(launched), {
      walker: this.parts.walker,
      follow: (tab) => this.extensions.flatMap((extension) => extension.followTab?.(tab) ?? []),
    });
    for (const extension of this.extensions)
      await extension.attach?.(browser).catch((error: unknown) => browser.notify(reasonOf(error)));
    this.opened.set(browser.profile, browser);
    void browser.closed.then(() => this.opened.get(browser.profile) === browser && this.opened.delete(browser.profile));
    return browser;
  }

  browsers(): SharedBrowser[] {
    return [...this.opened.values()].filter((browser) => browser.isOpen);
  }

  async stateSnapshot(): Promise<StateSnapshot> {
    const profiles = this.browsers().map(async (browser) => ({
      name: browser.profile,
      cdpEndpoint: browser.cdpEndpoint,
      headless: browser.headless,
      tabs: await Promise.all(browser.tabs().map((tab) => tab.summary())),
    }));
    return this.masker.data({ profiles: await Promise.all(profiles) });
  }

  async close(): Promise<void> {
    const browsers = await Promise.allSettled(this.opening.values());
    await Promise.all(browsers.map((browser) => (browser.status === 'fulfilled' ? browser.value.close() : undefined)));
  }
}
