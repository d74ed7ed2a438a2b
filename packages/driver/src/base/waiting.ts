import { setTimeout as sleep } from 'node:timers/promises';

export const LATE = Symbol('late');

/** The promise's value, or LATE once `ms` have passed. The work itself goes on. */
export async function within<Value>(ms: number, work: Promise<Value>): Promise<Value | typeof LATE> {
  let timer: NodeJS.Timeout | undefined;
  try {
    return await Promise.race([work, new Promise<typeof LATE>((resolve) => (timer = setTimeout(resolve, ms, LATE)))]);
  } finally {
    clearTimeout(timer);
  }
}

/** The promise's value, unless the signal aborts first. */
export async function untilAborted<Value>(signal: AbortSignal, work: Promise<Value>): Promise<Value> {
  let stop = (): void => undefined;
  const aborted = new Promise<never>((_, reject) => (stop = () => reject(signal.reason)));
  if (signal.aborted) stop();
  signal.addEventListener('abort', stop);
  try {
    return await Promise.race([aborted, work]);
  } finally {
    signal.removeEventListener('abort', stop);
  }
}

/**
 * Asks until the answer is truthy or `ms` have passed, and gives the last answer. `ask` is told when its try is the last.
 * `ms` may be a function, for a limit that depends on what happens meanwhile.
 */
export async function until<Answer>(
  ms: number | (() => number),
  ask: (isLast: boolean) => Answer | Promise<Answer>,
  { signal, pause = 10 }: { signal?: AbortSignal; pause?: number } = {},
): Promise<Answer> {
  const began = performance.now();
  const isOver = (): boolean => performance.now() - began >= (typeof ms === 'number' ? ms : ms());
  for (;;) {
    const isLast = isOver();
    const answer = await ask(isLast);
    if (answer || (isLast && isOver())) return answer;
    if (pause > 0) await sleep(pause, undefined, { signal });
    signal?.throwIfAborted();
  }
}
