import { LATE } from './waiting.ts';

/** A clock for time limits. It stands still while a person decides about a write, which may take minutes. */
export class Clock {
  #stops = 0;
  #stoppedAt = 0;
  #lost = 0;
  #restart = (): void => undefined;
  #running: Promise<void> = Promise.resolve();

  now(): number {
    return (this.isStopped ? this.#stoppedAt : performance.now()) - this.#lost;
  }

  get isStopped(): boolean {
    return this.#stops > 0;
  }

  /** Resolves when the clock runs. */
  get running(): Promise<void> {
    return this.#running;
  }

  stop(): Disposable {
    if (this.#stops++ === 0)
      [this.#stoppedAt, this.#running] = [performance.now(), new Promise((resolve) => (this.#restart = resolve))];
    return {
      [Symbol.dispose]: () => {
        if (--this.#stops > 0) return;
        this.#lost += performance.now() - this.#stoppedAt;
        this.#restart();
      },
    };
  }

  /** Calls `fire` after `ms` by this clock, unless the returned function is called first. */
  after(ms: number, fire: () => void): () => void {
    const due = this.now() + ms;
    let timer: NodeJS.Timeout | undefined;
    const check = (): void => {
      if (!timer) return;
      if (this.isStopped) void this.#running.then(check);
      else if (this.now() >= due) fire();
      else wait();
    };
    const wait = (): void => void (timer = setTimeout(check, Math.min(due - this.now(), 2 ** 31 - 1)));
    wait();
    return () => (timer = void clearTimeout(timer));
  }

  /** `within`, by this clock. */
  within<Value>(ms: number, work: Promise<Value>): Promise<Value | typeof LATE> {
    let cancel = (): void => undefined;
    const late = new Promise<typeof LATE>((resolve) => (cancel = this.after(ms, () => resolve(LATE))));
    return Promise.race([work, late]).finally(cancel);
  }
}
