/** Runs a program in a thread of its own, and ends one that takes too much. */
import { on } from 'node:events';
import { MessageChannel, Worker } from 'node:worker_threads';
import { explainError, logFailure } from '@szkrabok/driver';
import { distFile } from '@szkrabok/runtime/admin';
import {
  type Answer,
  type Ending,
  type Fault,
  type FromProgram,
  LIMITS,
  type Start,
  type VerbCall,
} from './messages.ts';

/** A thread takes about 100 ms to start, so it is kept for the next program. */
const KEPT_MS = 120_000;
/** The interpreter cannot interrupt all its own work, such as a sort. Then the thread is ended. */
const GRACE_MS = 1_000;

const TOO_LONG = `It computed for ${LIMITS.computingMs / 1000} s without calling a verb, and was ended. Look for an endless loop.`;
const TOO_LARGE = `It needed more than ${LIMITS.memoryMebibytes} MiB of memory, and was ended.`;
const TOO_WORDY = `It printed more than ${LIMITS.characters} characters or ${LIMITS.prints} times, and was ended.`;

export interface Host {
  signal: AbortSignal;
  answer(call: VerbCall): Promise<Answer>;
  print(values: unknown[]): void;
}

class Thread {
  readonly worker: Worker;
  private readonly channel = new MessageChannel();
  private readonly answered = new Int32Array(new SharedArrayBuffer(4));

  constructor() {
    const {
      answered,
      channel: { port2: answers },
    } = this;
    this.worker = new Worker(distFile('program-worker.js'), {
      workerData: { answers, answered },
      transferList: [answers],
      env: {},
      execArgv: [],
    });
    this.worker.on('error', logFailure).once('exit', () => this.channel.port1.close());
  }

  answer(answer: Answer): void {
    this.channel.port1.postMessage(JSON.stringify(answer));
    Atomics.store(this.answered, 0, 1);
    Atomics.notify(this.answered, 0);
  }
}

const spares = new Map<Thread, NodeJS.Timeout>();

function takeThread(): Thread {
  const thread = [...spares.keys()].at(-1) ?? new Thread();
  clearTimeout(spares.get(thread));
  spares.delete(thread);
  thread.worker.ref();
  return thread;
}

function keep(thread: Thread): void {
  thread.worker.unref();
  spares.set(thread, setTimeout(() => void (spares.delete(thread), thread.worker.terminate()), KEPT_MS).unref());
}

function explained(fault: Fault): Fault {
  if (fault.code) return fault;
  if (/^(\w+: )*interrupted$/.test(fault.message)) return { ...fault, code: 'timeout', message: TOO_LONG };
  return /^(\w+: )*(out of memory|string too long)$/.test(fault.message)
    ? { ...fault, code: 'too_large', message: TOO_LARGE }
    : fault;
}

async function converse(thread: Thread, start: Start, host: Host): Promise<Ending> {
  const overdue = new AbortController();
  const watch = (): NodeJS.Timeout => setTimeout(() => overdue.abort(), LIMITS.computingMs + GRACE_MS);
  const messages = on(thread.worker, 'message', { signal: AbortSignal.any([host.signal, overdue.signal]) });
  let [watchdog, characters, prints] = [watch(), 0, 0];
  thread.worker.postMessage(start);
  try {
    for await (const [json] of messages as AsyncIterable<[string]>) {
      if (characters + json.length > LIMITS.characters || prints > LIMITS.prints) break;
      const message = JSON.parse(json) as FromProgram;
      if ('ending' in message) return message.ending;
      if ('printed' in message) {
        [characters, prints] = [characters + json.length, prints + 1];
        host.print(message.printed);
        continue;
      }
      clearTimeout(watchdog);
      const answer = await host.answer(message);
      host.signal.throwIfAborted();
      thread.answer(answer);
      watchdog = watch();
    }
    return { fault: { code: 'too_large', message: TOO_WORDY } };
  } catch (error) {
    if (overdue.signal.aborted) return { fault: { message: 'interrupted' } };
    const { code, message } = explainError(host.signal.reason ?? error);
    return { fault: { code, message } };
  } finally {
    clearTimeout(watchdog);
  }
}

/** Never rejects. The reason of the host's signal becomes the program's fault. */
export async function interpret(start: Start, host: Host): Promise<Ending> {
  const thread = takeThread();
  const { value, fault } = await converse(thread, start, host);
  const explanation = fault && explained(fault);
  // Only a program that has ended by itself leaves its thread fit for another.
  if (/^(timeout|too_large|cancelled)$/.test(explanation?.code ?? '') || host.signal.aborted)
    await thread.worker.terminate();
  else keep(thread);
  return { value, fault: explanation };
}
