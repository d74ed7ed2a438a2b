import { setTimeout as delay } from 'node:timers/promises';

/** Whether the promise settles, either way, within that time. */
export function settlesWithin(promise: Promise<unknown>, ms: number): Promise<boolean> {
  const settled = (): boolean => true;
  return Promise.race([promise.then(settled, settled), delay(ms, false, { ref: false })]);
}
