import { defaultProfile, type Settings } from '@szkrabok/runtime/admin';
import { DeclaredTools } from '../browser/declared-tools.ts';
import type { Purpose, Seat } from '../browser/seat.ts';
import type { Session } from '../browser/session.ts';
import type { SharedTab } from '../browser/shared-tab.ts';
import { checkUrl } from '../guards/origins.ts';
import type { Client } from './client.ts';
import type { OpenOptions } from './driver.ts';
import { allowedPath } from './files.ts';
import { guardReloadedPage } from './reloaded-page.ts';
import { Tab } from './tab.ts';

/** Who is calling, and from where. */
export interface CallOptions {
  signal?: AbortSignal;
  onProgress?: (message: string) => void;
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  config?: string;
  /** Folders that the client has opened, which its calls may read and write. */
  roots?: string[];
  /** The caller is the user's own shell, which may name any path. */
  shell?: boolean;
  remote?: string;
  /** Left out, a lost browser's tabs are reopened if this client had one of them. */
  reopenTabs?: boolean;
  /** What the client calls itself, such as its MCP host's name. */
  title?: string;
  /** Gets what belongs on the caller's stderr, such as what its own code for Node prints. */
  onOutput?: (text: string) => void;
}

/** What a call is aimed at. */
export interface Aim {
  profile?: string;
  tab?: string | number;
  /** A target. If it is a ref, it brings its own tab. */
  target?: string;
  /** The name of the operation, if the call is one. */
  operation?: string;
}

/** What a call has reached and done so far. */
interface Facts {
  profile?: string;
  tab?: SharedTab;
  did?: string;
  point?: { x: number; y: number };
}

/** One call's surroundings: all that a handler needs beside its arguments. */
export class Call {
  readonly client: Client;
  readonly signal: AbortSignal;
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly options: CallOptions;
  readonly began = performance.now();
  readonly facts: Facts = {};
  private readonly aim: Aim;
  private loaded: Settings | undefined;
  private seated: Seat | undefined;

  constructor(client: Client, aim: Aim, options: CallOptions) {
    this.client = client;
    this.aim = aim;
    this.options = options;
    this.signal = options.signal ?? new AbortController().signal;
    this.cwd = options.cwd ?? client.driver.cwd;
    this.env = options.env ?? process.env;
  }

  get settings(): Settings {
    return (this.loaded ??= this.client.driver.settingsFor(this));
  }

  progress(message: string): void {
    this.options.onProgress?.(this.client.driver.masker.text(message));
  }

  async profile(): Promise<string> {
    const { client } = this;
    const { profile, target } = this.aim;
    const ofRef = target === undefined ? undefined : client.refs.find(target)?.world.tab.session.profile;
    return profile ?? ofRef ?? client.profile ?? client.driver.options.profile ?? (await defaultProfile(this.settings));
  }

  /** This client's place in the profile's browser, which is opened on demand. */
  async seat(options?: OpenOptions): Promise<Seat> {
    if (this.seated?.session.isOpen) return this.seated;
    const { client } = this;
    const profile = await this.profile();
    const reopenTabs = this.options.reopenTabs ?? (client.bookmark(profile) && true);
    const session = await client.enter(profile, () => client.driver.open(profile, { reopenTabs, ...options }, this));
    client.profile ??= session.profile;
    this.facts.profile = session.profile;
    if (options || !client.isSeatedIn(session)) {
      for (const text of client.driver.unmetWishes(session, options ?? {}, this))
        client.notices.add(text, { leads: true });
    }
    this.seated = client.seatIn(session);
    await Promise.all([this.seated.obey(this.settings.policy), this.seated.restored]);
    await session.ready;
    return this.seated;
  }

  async session(): Promise<Session> {
    return (await this.seat()).session;
  }

  async tab(purpose: Purpose = 'read'): Promise<Tab> {
    const tab = await this.findTab(purpose);
    if (tab.hasPageTools) DeclaredTools.followTabs(tab.session);
    const { emulated } = tab.shared;
    if (emulated) this.client.notices.add(`(emulating: ${emulated.summary})`, { topic: 'emulation', minor: true });
    await emulated?.renew();
    return tab;
  }

  private async findTab(purpose: Purpose): Promise<Tab> {
    const seat = await this.seat();
    const { tab, target } = this.aim;
    const ofRef = target === undefined ? undefined : this.client.refs.find(target)?.world.tab;
    if (tab !== undefined) seat.choose(await seat.session.findTab(tab));
    else if (ofRef?.session === seat.session && purpose !== 'read') seat.choose(ofRef);
    else if (ofRef?.session === seat.session) return new Tab(ofRef, this);
    const { operation } = this.aim;
    // Reading and navigating are safe on any page, though some of them count as writing.
    const isAction = purpose === 'act' && operation !== undefined && !/^(extract|nav)_/.test(operation);
    const found = new Tab(await seat.tabFor(purpose, isAction), this);
    const showsScreen = purpose === 'navigate' || operation === 'extract_snapshot' || operation === 'nav_tabs';
    if (showsScreen) seat.seesPage();
    else if (isAction) await guardReloadedPage(seat, found);
    return found;
  }

  /** The absolute path, if this caller may read it. */
  readable(path: string): string {
    return allowedPath(this, path, 'read');
  }

  /** The absolute path, if this caller may write it. */
  writable(path: string): string {
    return allowedPath(this, path, 'write');
  }

  checkUrl(url: string): void {
    checkUrl(this.settings.policy, url);
  }
}
