/** Lets a call return while its write waits for the person. The work goes on, and the same call again gets its result. */
import { EventEmitter } from 'node:events';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { capText } from '../base/cap.ts';
import { Clock } from '../base/clock.ts';
import { explainError, ignoreBecause, OperationError } from '../base/errors.ts';
import type { Notices } from '../base/notices.ts';
import type { Result } from '../lines/result.ts';
import type { CallOptions } from './call.ts';
import type { Operation } from './operation.ts';

/** MCP hosts give up at about 60 seconds. */
const HOST_MS = 45_000;
/** After this long, the same call is a new one, such as the next day's run of a script. */
const RESULT_KEPT_MS = 10 * 60_000;
const AGAIN = 'Send the same call again to go on waiting: it will not be done twice.';

export interface PendingApproval {
  /** What waits, and where the person can decide. */
  tell(): { text: string; address: string };
  /** The person can see the question without being given the address. */
  isSeen: boolean;
  withdraw(why: string): void;
}

interface Request {
  operation: Operation;
  args: unknown;
  options: CallOptions;
}

interface Work extends Request {
  result: Promise<Result>;
  stop: AbortController;
  /** Its reply or its error, once it has ended. */
  ending?: { text: string; at: number };
}

const keyOf = ({ operation, args }: Request): string =>
  JSON.stringify([operation.name, Object.entries(args ?? {}).sort(([a], [b]) => a.localeCompare(b))]);

export class PendingApprovals {
  readonly clock = new Clock();
  private readonly pending = new Set<PendingApproval>();
  private readonly events = new EventEmitter<{ held: [] }>().setMaxListeners(0);
  /** The work of the calls that have returned early. */
  private readonly left = new Map<string, Work>();

  constructor(private readonly notices: Notices) {}

  /** Notes that a call's write waits, until the result is disposed of. */
  add(approval: PendingApproval): Disposable {
    const stopped = this.clock.stop();
    this.pending.add(approval);
    this.events.emit('held');
    return { [Symbol.dispose]: () => (this.pending.delete(approval), stopped[Symbol.dispose]()) };
  }

  async attend(request: Request, run: (options: CallOptions) => Promise<Result>): Promise<Result> {
    const earlier = this.left.size > 0 ? await this.dealWithEarlier(request) : undefined;
    if (earlier) return this.waitFor(earlier, request.options, true);
    const stop = new AbortController();
    if (request.options.signal?.aborted) stop.abort();
    const onProgress = (message: string): void => work.options.onProgress?.(message);
    const work: Work = { ...request, stop, result: run({ ...request.options, signal: stop.signal, onProgress }) };
    const end = (text: string): void => void (work.ending = { text, at: performance.now() });
    void work.result.then(
      ({ text }) => end(text),
      (error: unknown) => end(`It failed. ${explainError(error).message}`),
    );
    return request.operation.onProfile === 'other'
      ? this.linked(work, request.options, work.result)
      : this.waitFor(work, request.options, false);
  }

  /** Gives the work that the request goes on waiting for. For any other request, the earlier work must have ended first. */
  private async dealWithEarlier(request: Request): Promise<Work | undefined> {
    const { operation, args } = request;
    const { profile: _profile, timeout: _timeout, ...given } = (args ?? {}) as Record<string, unknown>;
    const [first] = this.left.values();
    const isBare = Object.keys(given).length === 0 && (operation.calls === 'program' || operation.waits);
    const same = this.left.get(keyOf(request)) ?? (isBare ? first : undefined);
    if (same && performance.now() - (same.ending?.at ?? Infinity) < RESULT_KEPT_MS)
      return (this.left.delete(keyOf(same)), same);
    const givesUp = operation.navigates || operation.onProfile === 'closes' || given.stop === true;
    for (const [key, work] of this.left) {
      if (operation.waits && work.ending === undefined)
        await this.waitFor(work, request.options, true).catch(ignoreBecause('its state is told below'));
      if (givesUp && work.ending === undefined) await Promise.allSettled([this.cancel(work), work.result]);
      if (work.ending === undefined && operation.onProfile) continue;
      if (work.ending === undefined)
        throw this.stillWaiting(`This call was not run, because your last one has not ended. `, work);
      this.left.delete(key);
      this.notices.preface = `Your earlier call, which waited for the person, has ended:\n${capText(work.ending.text, { bytes: 1_500, lines: 20 })}\nThen:`;
    }
    return undefined;
  }

  /** Ends the work that no call waits for. */
  giveUp(): void {
    for (const work of this.left.values()) this.cancel(work);
  }

  private cancel({ stop }: Work): void {
    for (const approval of this.pending) approval.withdraw('the agent gave it up');
    stop.abort();
  }

  /** Cancels the work if the call is cancelled before `waiting` has settled. */
  private async linked<Value>(work: Work, { signal }: CallOptions, waiting: Promise<Value>): Promise<Value> {
    const cancel = (): void => (work.operation.onProfile ? work.stop.abort() : this.cancel(work));
    signal?.addEventListener('abort', cancel);
    return waiting.finally(() => signal?.removeEventListener('abort', cancel));
  }

  private stillWaiting(lead: string, { operation }: Work): SzkrabokError {
    const [approval] = this.pending;
    const { text: state = 'The person has answered, and the work goes on.', address } = approval?.tell() ?? {};
    const giveUp = operation.calls ? 'workflow_run with stop: true' : 'nav_goto';
    const next = lead ? `Send that call again to go on waiting, or give it up by ${giveUp}.` : AGAIN;
    return new OperationError('awaiting_approval', `${lead}${state}\n${next}`, {
      status: 'waiting',
      address,
    });
  }

  private async waitFor(work: Work, options: CallOptions, isRepeat: boolean): Promise<Result> {
    work.options = options;
    let timer: NodeJS.Timeout | undefined;
    let onHeld = (): void => undefined;
    const began = performance.now();
    const impatient = new Promise<undefined>((leave) => {
      onHeld = () => {
        const [approval] = this.pending;

        // A repeated call has been given the address. A shell waits for work as long as it takes.
        const left = isRepeat || approval?.isSeen ? HOST_MS - (options.shell ? 0 : performance.now() - began) : 0;
        if (approval && left > 0) options.onProgress?.(approval.tell().text);
        clearTimeout(timer);
        timer = setTimeout(() => (this.pending.size > 0 || !options.shell) && leave(undefined), left);
      };
    });
    this.events.on('held', onHeld);
    if (isRepeat || this.pending.size > 0) onHeld();
    const result = await this.linked(work, options, Promise.race([work.result, impatient])).finally(() => {
      clearTimeout(timer);
      this.events.off('held', onHeld);
    });
    if (result) return result;
    this.left.set(keyOf(work), work);
    throw this.stillWaiting('', work);
  }
}
