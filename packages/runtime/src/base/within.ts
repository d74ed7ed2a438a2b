import { setTimeout as sleep } from 'node:timers/promises';

/** The value of `work`, or undefined once `ms` have passed. The work goes on, and the wait keeps no process alive. */
export const within = <Value>(ms: number, work: Value): Promise<Awaited<Value> | undefined> =>
  Promise.race([work, sleep(ms, undefined, { ref: false })]);
