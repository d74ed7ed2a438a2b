import { defaultProfile, type Settings } from '@szkrabok/runtime/admin';
import { navigate } from '../action/navigate.ts';
import { allowedPath } from '../guards/files.ts';
import { checkUrl } from '../guards/origins.ts';
import type { Result } from '../operation/define.ts';
import type { Purpose, Seat } from '../session/seat.ts';
import type { Session } from '../session/session.ts';
import { Tab } from '../tab/tab.ts';
import type { Client } from './client.ts';
import type { OpenOptions } from './driver.ts';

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
}

/** What a call is aimed at. */
export interface Aim {
  profile?: string;
  tab?: string | number;
  /** A target. If it is a ref, it brings its own tab. */
  target?: string;
}

/** One call's surroundings: all that a handler needs beside its arguments. */
export class Call {
  readonly client: Client;
  readonly signal: AbortSignal;
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly options: CallOptions;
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
    const session = await this.client.driver.open(await this.profile(), options, this);
    this.client.profile ??= session.profile;
    this.seated = this.client.seatIn(session);
    await this.seated.obey(this.settings.policy);
    await session.ready;
    return this.seated;
  }

  async session(): Promise<Session> {
    return (await this.seat()).session;
  }

  async tab(purpose: Purpose = 'read'): Promise<Tab> {
    const seat = await this.seat();
    const { tab, target } = this.aim;
    const ofRef = target === undefined ? undefined : this.client.refs.find(target)?.world.tab;
    if (tab !== undefined) seat.choose(await seat.session.findTab(tab));
    else if (ofRef?.session === seat.session && purpose !== 'read') seat.choose(ofRef);
    else if (ofRef?.session === seat.session) return new Tab(ofRef, this);
    return new Tab(await seat.tabFor(purpose), this);
  }

  async goto(url: string): Promise<Result> {
    const tab = await this.tab('navigate');
    return tab.shared.inTurn(this.signal, () => navigate(tab, url));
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
