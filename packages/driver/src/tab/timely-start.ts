import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'playwright-core';
import { unlessGone } from '../base/errors.ts';

export const TOO_LATE = 'szkrabok: too late to start';
const START_MS = 250;
const LONGEST_START_MS = 4_000;

/**
 * Code that is sent to a busy page waits in its queue, and nothing takes it out again. So it is sent only when the page
 * has just answered, behind a statement that throws unless it starts soon after that.
 */
export class TimelyStart {
  /** Until when the code that was sent last may start, by this process's clock. */
  private startsBy: number | undefined;

  constructor(
    private readonly cdp: CDPSession,
    private readonly signal: AbortSignal | undefined,
  ) {}

  /** Sends the code, with `guard` before it, until it was in time. The guard throws TOO_LATE. */
  async run<Value>(send: (guard: string) => Promise<Value>, wasLate: (value: Value) => boolean): Promise<Value> {
    // A long script, or a distant browser, needs more time to arrive.
    for (let ms = START_MS; ; ms = Math.min(ms * 2, LONGEST_START_MS)) {
      const { result } = await this.cdp.send('Runtime.evaluate', { expression: 'globalThis.Date.now()' });
      this.signal?.throwIfAborted();
      this.startsBy = performance.now() + ms;
      const known = typeof result.value === 'number';
      const value = await send(known ? `if (globalThis.Date.now() > ${result.value + ms}) throw "${TOO_LATE}";` : '');
      if (!wasLate(value)) return value;
      this.startsBy = undefined;
    }
  }

  /** Returns once the code can no longer start, and is not running. A page that never got it is left to its own work. */
  async giveUp(tab: { interrupt(): Promise<void> }): Promise<void> {
    if (this.startsBy === undefined) return;
    await sleep(Math.max(0, this.startsBy - performance.now()));
    await tab.interrupt().catch(unlessGone);
  }
}
