import { SzkrabokError } from '@szkrabok/runtime/admin';
import { parseArguments } from '../operation/arguments.ts';
import type { Operation, Result } from '../operation/define.ts';
import { Seat } from '../session/seat.ts';
import type { Session } from '../session/session.ts';
import { Trail } from '../action/trail.ts';
import type { SharedTab } from '../tab/shared-tab.ts';
import { Tab } from '../tab/tab.ts';
import { Refs } from '../world/refs.ts';
import { type Aim, Call, type CallOptions } from './call.ts';
import { capText } from './cap.ts';
import { Cursors } from './cursors.ts';
import type { Driver } from './driver.ts';
import { explainError, OperationError } from './errors.ts';
import { Notices } from './notices.ts';
import { untilAborted } from './waiting.ts';

export interface Failure {
  error: { code: string; message: string };
  data?: Record<string, unknown>;
}

export type Outcome = Result | Failure;

function aimOf(operation: Operation, args: Record<string, unknown>): Aim {
  const { profile, tab, target, fields } = args as Aim & { fields?: { target?: string }[] };
  return {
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
  /** Kept only where it can be exported, since naming each element for a spec takes time. */
  readonly trail: Trail | undefined;
  /** The profile that this client last opened. */
  profile: string | undefined;
  private readonly seats = new Map<string, Seat>();

  constructor(driver: Driver, name: string) {
    this.driver = driver;
    this.name = name;
    this.refs = new Refs(driver.refNumbers);
    this.trail = driver.has('browser_export_test') ? new Trail() : undefined;
  }

  seatIn(session: Session): Seat {
    const earlier = this.seats.get(session.profile);
    if (earlier?.session === session) return earlier;
    const seat = new Seat(session, this.notices, earlier);
    this.seats.set(session.profile, seat);
    return seat;
  }

  leave(profile: string): void {
    this.seats.get(profile)?.leave();
    this.seats.delete(profile);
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
  async perform(name: string, given: unknown, options: CallOptions): Promise<Result> {
    const operation = this.driver.operation(name);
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
      return await untilAborted(stop.signal, operation.run(call, args as never));
    } finally {
      clearTimeout(timer);
      options.signal?.removeEventListener('abort', cancel);
    }
  }

  /** Runs an operation. Never throws; the reply carries the client's notices, and is masked and capped. */
  async call(name: string, args: unknown = {}, options: CallOptions = {}): Promise<Outcome> {
    const { masker } = this.driver;
    const earlier = this.notices.count;
    const finish = (text: string): string => capText(masker.text(this.notices.around(text, earlier)));
    try {
      const result = await this.perform(name, args, options);
      const notices = masker.data(this.notices.texts);
      return {
        ...result,
        text: finish(result.text),
        data: masker.data(result.data),
        ...(notices.length > 0 && { notices }),
      };
    } catch (thrown) {
      const error = explainError(thrown);
      const failure = { error: { code: error.code, message: finish(error.message) } };
      return error instanceof OperationError ? { ...failure, data: masker.data(error.data) } : failure;
    }
  }

  /** Forgets the client, with its refs. Its tabs stay open. */
  release(): void {
    for (const profile of [...this.seats.keys()]) this.leave(profile);
    this.refs.clear();
    this.driver.forget(this);
  }
}
