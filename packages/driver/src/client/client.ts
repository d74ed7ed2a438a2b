import { dirname } from 'node:path';
import { type ErrorCode, SzkrabokError } from '@szkrabok/runtime/admin';
import { capText } from '../base/cap.ts';
import { explainError, OperationError } from '../base/errors.ts';
import { Notices } from '../base/notices.ts';
import { untilAborted } from '../base/waiting.ts';
import type { Bookmark } from '../browser/bookmark.ts';
import { Seat } from '../browser/seat.ts';
import type { Session } from '../browser/session.ts';
import type { SharedTab } from '../browser/shared-tab.ts';
import type { Source } from '../guards/masker.ts';
import { parseArguments } from './arguments.ts';
import { type Aim, Call, type CallOptions } from './call.ts';
import { Cursors } from './cursors.ts';
import { logged } from './debug.ts';
import type { Driver } from './driver.ts';
import type { Operation, Result } from './operation.ts';
import { Refs } from './refs.ts';
import { SeenScreens } from './seen-screens.ts';
import { Tab } from './tab.ts';
import { Trail } from './trail.ts';

export interface Failure {
  error: { code: ErrorCode; message: string };
  data?: Record<string, unknown>;
}

export type Outcome = Result | Failure;

function aimOf(operation: Operation, args: Record<string, unknown>): Aim {
  const { profile, tab, target, fields } = args as Aim & { fields?: { target?: string }[] };
  return {
    operation: operation.name,
    profile,
    tab: operation.unlisted.includes('tab') ? tab : undefined,
    target: target ?? (Array.isArray(fields) ? fields[0]?.target : undefined),
  };
}

/** One agent, shell or editor. It has its own tabs, refs and cursors. */
export class Client {
  readonly driver: Driver;
  readonly name: string;
  readonly refs: Refs;
  readonly cursors = new Cursors();
  readonly notices = new Notices();
  readonly screens = new SeenScreens();
  /** Kept only where it can be exported, since naming each element for a spec takes time. */
  readonly trail: Trail | undefined;
  /** The profile that this client last opened. */
  profile: string | undefined;
  /** The profiles that this client holds open. */
  readonly profiles = new Set<string>();
  /** What a person is shown as this client's name. */
  title: string | undefined;
  /** Runs before its next call, to tell it what it has missed. */
  catchUp: ((call: Call, operation: Operation) => Promise<void>) | undefined;
  private readonly seats = new Map<string, Seat>();
  private readonly leaveListeners = new Set<{ profile: string; listener: () => void }>();
  private readonly resumed = new Map<string, Bookmark>();

  constructor(driver: Driver, name: string) {
    this.driver = driver;
    this.name = name;
    this.refs = new Refs(driver.refNumbers);
    const { operations, reachable = [] } = driver.options;
    const exports = [...operations, ...reachable].some((operation) => operation.name === 'browser_export_test');
    this.trail = exports ? new Trail() : undefined;
  }

  /** Holds the profile from before `open` begins, so that it is not closed for want of a client meanwhile. */
  async enter(name: string, open: () => Promise<Session>): Promise<Session> {
    const profile = name.normalize();
    this.profiles.add(profile);
    try {
      const session = await open();
      this.profiles.add(profile);
      return session;
    } catch (error) {
      if (!this.seats.has(profile)) this.profiles.delete(profile);
      throw error;
    }
  }

  isSeatedIn(session: Session): boolean {
    return this.seats.get(session.profile)?.session === session;
  }

  seatIn(session: Session): Seat {
    const earlier = this.seats.get(session.profile);
    if (earlier?.session === session) return earlier;
    if (earlier && session.untold.length === 0)
      this.notices.add('The browser had closed and is open again. Earlier refs are dead.', { leads: true });
    const seat = new Seat(session, this.notices, this.bookmark(session.profile));
    earlier?.leave();
    this.seats.set(session.profile, seat);
    this.resumed.delete(session.profile);
    return seat;
  }

  /** Where this client is in the profile, in a form that outlasts the browser and this process. */
  bookmark(profile: string): Bookmark | undefined {
    return this.seats.get(profile)?.bookmark() ?? this.resumed.get(profile);
  }

  /** Carries on from a bookmark that another process made, when this client next enters the profile. */
  resume(profile: string, bookmark: Bookmark | undefined): void {
    if (bookmark && !this.seats.has(profile)) this.resumed.set(profile, bookmark);
  }

  /** Calls the listener when this client leaves the profile, unless the returned function has been called. */
  onLeave(profile: string, listener: () => void): () => void {
    const entry = { profile, listener };
    this.leaveListeners.add(entry);
    return () => void this.leaveListeners.delete(entry);
  }

  leave(profile: string): void {
    for (const entry of this.leaveListeners) if (entry.profile === profile) entry.listener();
    this.seats.get(profile)?.leave();
    for (const known of [this.seats, this.resumed, this.profiles]) known.delete(profile);
  }

  /** The tab that this client is in, without giving it one. */
  currentTab(session: Session): SharedTab | undefined {
    const seat = this.seats.get(session.profile);
    return seat?.session === session && !seat.current?.page.isClosed() ? seat.current : undefined;
  }

  select(tab: SharedTab): void {
    this.seatIn(tab.session).choose(tab);
  }

  view(tab: SharedTab): Tab {
    return new Tab(tab, new Call(this, { profile: tab.session.profile }, {}));
  }

  /** Runs code of a hand-written command as this client. It has no deadline, and throws. */
  run<Value>(work: (call: Call) => Promise<Value>, options: CallOptions & Aim = {}): Promise<Value> {
    return work(new Call(this, options, options));
  }

  /** Checks the arguments and runs an operation within its deadline. It throws, and its result is raw: see call(). */
  async perform(wanted: string | Operation, given: unknown, options: CallOptions): Promise<Result> {
    const operation = typeof wanted === 'string' ? this.driver.operation(wanted) : wanted;
    const args = parseArguments(operation, given);
    const deadline = operation.deadline(args as never);
    const stop = new AbortController();
    const giveUp = (): void =>
      stop.abort(
        new SzkrabokError(
          'timeout',
          `${operation.name} did not finish in ${Math.round(deadline / 1000)} s. Take a snapshot to see where the page stands.`,
        ),
      );
    const cancel = (): void => stop.abort(new SzkrabokError('cancelled', `${operation.name} was cancelled.`));
    const timer = setTimeout(giveUp, Math.min(deadline, 2 ** 31 - 1));
    if (options.signal?.aborted) cancel();
    options.signal?.addEventListener('abort', cancel);
    try {
      stop.signal.throwIfAborted();
      const call = new Call(this, aimOf(operation, args), { ...options, signal: stop.signal });
      const run = (): Promise<Result> => untilAborted(stop.signal, this.runInTurn(call, operation, args as never));
      return await logged(call, operation.name, args, () => this.driver.activity.follow(call, operation.name, run));
    } finally {
      clearTimeout(timer);
      options.signal?.removeEventListener('abort', cancel);
    }
  }

  /** After the person, if they have taken over. */
  private async runInTurn(call: Call, operation: Operation, args: never): Promise<Result> {
    if (!operation.whileTakenOver(args)) await this.driver.holds.pass(call);
    const { catchUp } = this;
    this.catchUp = undefined;
    await catchUp?.(call, operation);
    return operation.run(call, args);
  }

  /** Runs an operation. Never throws; the reply carries the client's notices, and is masked and capped. */
  async call(name: string, args: unknown = {}, options: CallOptions = {}): Promise<Outcome> {
    const { masker } = this.driver;
    const earlier = this.notices.count;
    this.title = options.title ?? (options.shell ? 'Command line' : this.title);
    const finish = (text: string, source: Source): string =>
      capText(masker.text(this.notices.around(text, earlier), source));
    try {
      const result = await this.perform(name, args, options);
      const source = this.sourceOf(options, result.data.path);
      const notices = masker.data(this.notices.texts, source);
      return {
        ...result,
        text: finish(result.text, source),
        data: masker.data(result.data, source),
        ...(notices.length > 0 && { notices }),
      };
    } catch (thrown) {
      const error = explainError(thrown);
      const source = this.sourceOf(options);
      const failure = { error: { code: error.code, message: finish(error.message, source) } };
      return error instanceof OperationError ? { ...failure, data: masker.data(error.data, source) } : failure;
    }
  }

  /** What the masker should know of a reply to this client. */
  private sourceOf({ cwd = this.driver.cwd, roots = [] }: CallOptions, saved?: unknown): Source {
    const seats = [...this.seats.values()];
    const folders = [...seats.map(({ session }) => session.paths.downloads), cwd, ...roots];
    return {
      held: seats.flatMap(({ current }) => current?.passwords ?? []),
      // The root folder's name is in every URL.
      paths: [...(typeof saved === 'string' ? [saved] : []), ...folders].filter((path) => dirname(path) !== path),
    };
  }

  /** Forgets the client, with its refs. Its tabs stay open. */
  release(): void {
    for (const profile of [...this.profiles, ...this.seats.keys()]) this.leave(profile);
    this.refs.clear();
    this.driver.forget(this);
  }
}
