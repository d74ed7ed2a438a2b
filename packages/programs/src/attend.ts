/** Starts a client's program, or goes on with the one that is paused, and replies within the host's limit. */
import { Call, Client, ignoreBecause, OperationError, type Result, SzkrabokError } from '@szkrabok/driver';
import type { Ending } from './engine/messages.ts';
import { Program } from './program.ts';
import { reply } from './reply/reply.ts';
import { inHostsTime, KEPT_PAUSED_MS, pauseOf } from './run/limits.ts';
import { keepTranscript } from './run/transcript.ts';
import { writeScreen } from './screen/lean.ts';

const UNTOLD =
  'This code was not run, because you have not been told yet what your last program did. Leave that out, and send it again.';

export interface Request {
  code?: string;
  cursor?: string;
  stop?: boolean;
  args?: Record<string, unknown>;
  profile?: string;
}

interface Unfinished {
  program: Program;
  /** Ends the watch on a program that nobody waits for. */
  release(): void;
}

/** Each client's program whose end it has not been told of. */
const unfinished = new WeakMap<Client, Unfinished>();
const queues = new WeakMap<Client, Promise<unknown>>();

async function leaveAside(call: Call, program: Program): Promise<void> {
  const stop = (): void => program.stop('cancelled', 'Nobody had waited for it, so it was stopped.');
  const timer = setTimeout(stop, KEPT_PAUSED_MS).unref();
  const forget = call.client.onLeave(await call.profile(), stop);
  unfinished.set(call.client, { program, release: () => (clearTimeout(timer), forget()) });
}

/** The last reply about a program. */
const finish = ({ browsing }: Program, ending?: Ending, lead?: string): Promise<Result> =>
  reply(browsing, ending, lead).finally(() => browsing.span?.end());

async function waitFor(call: Call, program: Program, pausesAt: number): Promise<Result> {
  const { browsing } = program;
  const cancel = (): void => program.stop('cancelled', 'Its call was cancelled.');
  call.signal.addEventListener('abort', cancel);
  const running = program.runUntil(call, pausesAt);
  await inHostsTime(call, running);
  call.signal.removeEventListener('abort', cancel);
  if (program.ending && !call.signal.aborted) return finish(program, program.ending);
  await leaveAside(call, program);
  call.signal.throwIfAborted();
  return reply(
    browsing,
    undefined,
    `Not finished: paused at line ${browsing.said.line ?? 1}. Call workflow_run with no code to go on, or with stop: true.`,
  );
}

async function attendNow(call: Call, { code, stop, args = {}, profile }: Request): Promise<Result> {
  call.signal.throwIfAborted();
  const pausesAt = pauseOf(call);
  const { program: earlier, release } = unfinished.get(call.client) ?? {};
  release?.();
  unfinished.delete(call.client);
  if (earlier) {
    // The same code again is a retry, and must not begin anew.
    const isRetry = code === earlier.code && (!earlier.wasStopped || earlier.browsing.hasWritten);
    if (!stop && (code === undefined || isRetry)) return waitFor(call, earlier, pausesAt);
    const { browsing } = earlier;
    browsing.call = call;
    earlier.stop('cancelled', 'It was stopped.');
    await earlier.ended;
    if (stop) return finish(earlier, {}, `The program is stopped, at line ${browsing.said.line ?? 1}.`);
    if (browsing.log.outcomes.some(({ verdict }) => /confirmed/.test(verdict))) {
      const { text, data } = await finish(earlier, undefined, UNTOLD);
      throw new OperationError('in_flight', text, { ...data, paused: undefined });
    }
    browsing.span?.end();
  }
  if (stop || code === undefined) throw new SzkrabokError('usage', 'No program is paused. Give code to run one.');
  const program = new Program(call, code, { args, profile }, pausesAt);
  keepTranscript(call.client, program.transcript);
  return waitFor(call, program, pausesAt);
}

/** A client's programs run one after another. */
export async function attend(call: Call, request: Request): Promise<Result> {
  if (request.cursor && request.code === undefined) {
    const result = await call.client.cursors.follow(request.cursor);
    return 'snapshot' in result.data ? { ...result, text: writeScreen(result).join('\n') } : result;
  }
  const attending = (queues.get(call.client) ?? Promise.resolve()).then(() => attendNow(call, request));
  queues.set(call.client, attending.catch(ignoreBecause('its own call reports it')));
  return attending;
}
