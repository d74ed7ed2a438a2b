import { dirname } from 'node:path';
import { type ErrorCode, SzkrabokError } from '@szkrabok/runtime/admin';
import { capText } from '../base/cap.ts';
import { withDebugLog } from '../base/debug-log.ts';
import { explainError, OperationError } from '../base/errors.ts';
import { Notices } from '../base/notices.ts';
import { untilAborted } from '../base/waiting.ts';
import type { Bookmark } from '../browser/bookmark.ts';
import { closeOwnTabs } from '../browser/leftover-tabs.ts';
import { Member } from '../browser/member.ts';
import type { SharedBrowser } from '../browser/shared-browser.ts';
import type { SharedTab } from '../browser/shared-tab.ts';
import type { Source } from '../guards/masker.ts';
import type { Result } from '../lines/result.ts';
import { parseArguments } from './arguments.ts';
import { type Aim, Call, type CallOptions } from './call.ts';
import { Cursors } from './cursors.ts';
import { debugLogFor } from './debug.ts';
import type { Driver } from './driver.ts';
import type { History } from './history.ts';
import type { Operation } from './operation.ts';
import { PendingApprovals } from './pending-approvals.ts';
import { Refs } from './refs.ts';
import { SeenScreens } from './seen-screens.ts';
import { Tab } from './tab.ts';

export interface Failure {
  error: { code: ErrorCode; message: string };
  data?: Record<string, unknown>;
}

export type Outcome = Result | Failure;

function aimOf(operation: Operation, args: Record<string, unknown>): Aim {
  const { profile, tab, target, fields } = args as Aim & { fields?: { target?: string }[] };
  return {
    operation,
    profile,
    tab: operation.unlisted.includes('tab') ? tab : undefined,
    target: target ?? (Array.isArray(fields) ? fields[0]?.target : undefined),
  };
}

/** One agent, shell or editor. It has its own tabs, refs and cursors. */
export class Client {
  readonly refs: Refs;
  readonly cursors = new Cursors();
  readonly notices = new Notices();
  readonly screens = new SeenScreens();
  /** The client whose job this one runs rows of. */
  caller: Client | undefined;
  /** Kept only where it can be exported, since naming each element for a spec takes time. */
  readonly history: History | undefined;
  /** Its latest call that read data, and the number of the step before. A job that is saved may end with it. */
  lastReading: { operation: Operation; args: Record<string, unknown>; after: number } | undefined;
  /** The profile that this client last opened. */
  profile: string | undefined;
  /** The profiles that this client holds open. */
  readonly profiles = new Set<string>();
  /** What a person is shown as this client's name. */
  title: string | undefined;
  /** Whether the tabs that it opened are closed when it leaves a profile. */
  closesTabs = false;
  /** Runs before its next call, to tell it what it has missed. */
  catchUp: ((call: Call, operation: Operation) => Promise<void>) | undefined;
  private readonly ownApprovals = new PendingApprovals(this.notices);
  private readonly members = new Map<string, Member>();
  private readonly leaveListeners = new Set<{ profile: string; listener: () => void }>();
  private readonly resumed = new Map<string, Bookmark>();

  constructor(
    readonly driver: Driver,
    readonly name: string,
  ) {
    this.refs = new Refs(driver.refNumbers);
    this.history = driver.usable.some(({ readsHistory }) => readsHistory) ? driver.parts.createHistory() : undefined;
  }

  get approvals(): PendingApprovals {
    return this.caller?.approvals ?? this.ownApprovals;
  }

  /** Holds the profile from before `open` begins, so that it is not closed for want of a client meanwhile. */
  async enter(name: string, open: () => Promise<SharedBrowser>): Promise<SharedBrowser> {
    const profile = name.normalize();
    this.profiles.add(profile);
    try {
      const browser = await open();
      this.profiles.add(profile);
      return browser;
    } catch (error) {
      if (!this.members.has(profile)) this.profiles.delete(profile);
      throw error;
    }
  }

  isMemberOf(browser: SharedBrowser): boolean {
    return this.members.get(browser.profile)?.browser === browser;
  }

  join(browser: SharedBrowser): Member {
    const earlier = this.members.get(browser.profile);
    if (earlier?.browser === browser) return earlier;
    if (earlier && browser.untold.length === 0)
      this.notices.add('The browser had closed and is open again. Earlier refs are dead.', { leads: true });
    const member = new Member(browser, this.notices, this.bookmark(browser.profile));
    earlier?.leave();
    this.members.set(browser.profile, member);
    this.resumed.delete(browser.profile);
    return member;
  }

  /** Where this client is in the profile, in a form that outlasts the browser and this process. */
  bookmark(profile: string): Bookmark | undefined {
    return this.members.get(profile)?.bookmark() ?? this.resumed.get(profile);
  }

  /** Carries on from a bookmark that another process made, when this client next enters the profile. */
  resume(profile: string, bookmark: Bookmark | undefined): void {
    if (bookmark && !this.members.has(profile)) this.resumed.set(profile, bookmark);
  }

  /** Calls the listener when this client leaves the profile, unless the returned function has been called. */
  onLeave(profile: string, listener: () => void): () => void {
    const entry = { profile, listener };
    this.leaveListeners.add(entry);
    return () => void this.leaveListeners.delete(entry);
  }

  leave(profile: string): void {
    for (const entry of this.leaveListeners) if (entry.profile === profile) entry.listener();
    if (this.profiles.has(profile) && this.profiles.size === 1) this.ownApprovals.giveUp();
    const member = this.members.get(profile);
    member?.leave();
    if (member && this.closesTabs) closeOwnTabs(member);
    for (const known of [this.members, this.resumed, this.profiles]) known.delete(profile);
  }

  /** While this is on, what the person does in the client's tabs is their own doing. */
  setRecordingPerson(browser: SharedBrowser, on: boolean): void {
    const member = this.members.get(browser.profile);
    if (member) member.isRecordingPerson = on;
  }

  /** The tab that this client is in, without giving it one. */
  currentTab(browser: SharedBrowser): SharedTab | undefined {
    const member = this.members.get(browser.profile);
    return member?.browser === browser && !member.current?.page.isClosed() ? member.current : undefined;
  }

  /** The tabs that this client is in, one for each profile. */
  get tabs(): SharedTab[] {
    return [...this.members.values()].flatMap(({ browser }) => this.currentTab(browser) ?? []);
  }

  select(tab: SharedTab): void {
    this.join(tab.browser).choose(tab);
  }

  view(tab: SharedTab): Tab {
    return new Tab(tab, new Call(this, { profile: tab.browser.profile }, {}));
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
    const dropDeadline = this.approvals.clock.after(deadline, giveUp);
    if (options.signal?.aborted) cancel();
    options.signal?.addEventListener('abort', cancel);
    const aim = aimOf(operation, args);
    const call = new Call(this, aim, { ...options, signal: stop.signal });
    call.facts.profile = aim.profile?.normalize() ?? this.profile;
    call.facts.feed = (address) => operation.feed(args as never, address);
    const log = debugLogFor(call);
    // The values stay out of the log: one may be a password that the masker has not met yet.
    log?.(`${operation.name}(${Object.keys(args).join(', ')})`);
    let failure: SzkrabokError | undefined;
    try {
      stop.signal.throwIfAborted();
      const running = log
        ? withDebugLog(log, () => this.start(call, operation, args as never))
        : this.start(call, operation, args as never);
      const result = await untilAborted(stop.signal, running);
      if (this.history && operation.reads && !operation.showsScreen && !options.inProgram && !options.batched)
        this.lastReading = { operation, args, after: this.history.count };
      return result;
    } catch (error) {
      failure = explainError(error);
      throw error;
    } finally {
      this.driver.activity.note(call, failure?.message);
      const ms = Math.round(performance.now() - call.began);
      log?.(`${operation.name} ${failure ? `failed with ${failure.code}` : 'answered'} after ${ms} ms`);
      dropDeadline();
      options.signal?.removeEventListener('abort', cancel);
    }
  }

  /** Runs the operation, once a person who has taken over has handed back. */
  private async start(call: Call, operation: Operation, args: never): Promise<Result> {
    if (!operation.whileTakenOver(args)) await this.driver.holds.pass(call);
    const { catchUp } = this;
    this.catchUp = undefined;
    await catchUp?.(call, operation);
    return this.driver.extensions.reduce(
      (run, { aroundCall }) => (aroundCall ? () => aroundCall(call, operation, args, run) : run),
      () => operation.run(call, args),
    )();
  }

  /** Runs an operation. Never throws; the reply carries the client's notices, and is masked and capped. */
  async call(name: string, args: unknown = {}, options: CallOptions = {}): Promise<Outcome> {
    const { masker } = this.driver;
    const earlier = this.notices.count;
    this.closesTabs ||= options.closesTabs === true;
    this.title = options.title ?? (options.shell ? 'Command line' : this.title);
    const finish = (text: string, source: Source, isError = false): string =>
      capText(masker.text(this.notices.around(text, earlier, isError), source));
    try {
      const { shown: _shown, ...result } = await this.approvals.attend(
        { operation: this.driver.operation(name), args, options },
        (own) => this.perform(name, args, own),
      );
      for (const extension of this.driver.extensions) await extension.afterCall?.(this, options);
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
      const failure = { error: { code: error.code, message: finish(error.message, source, true) } };
      return error instanceof OperationError ? { ...failure, data: masker.data(error.data, source) } : failure;
    }
  }

  /** What the masker should know of a reply to this client. */
  sourceOf({ cwd = this.driver.cwd, roots = [] }: CallOptions, saved?: unknown): Source {
    const members = [...this.members.values()];
    const folders = [...members.map(({ browser }) => browser.paths.downloads), cwd, ...roots];
    return {
      held: members.flatMap(({ current }) => current?.passwords ?? []),
      // The root folder's name is in every URL.
      paths: [...(typeof saved === 'string' ? [saved] : []), ...folders].filter((path) => dirname(path) !== path),
    };
  }

  /** Forgets the client, with its refs. Its tabs stay open, unless it `closesTabs`. */
  release(): void {
    for (const profile of [...this.profiles, ...this.members.keys()]) this.leave(profile);
    this.refs.clear();
    this.driver.forget(this);
  }
}
