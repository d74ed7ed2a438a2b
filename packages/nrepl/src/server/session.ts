import { randomUUID } from 'node:crypto';
import type { Bencode } from './bencode.ts';

interface Job {
  id: Bencode | undefined;
  controller: AbortController;
  ended: Promise<unknown>;
}

/** An editor's namespace, and its evaluations, which run one after another. */
export class NreplSession {
  readonly id = randomUUID();
  readonly #jobs: Job[] = [];

  constructor(public ns = 'user') {}

  enqueue<T>(id: Bencode | undefined, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const controller = new AbortController();
    const result = Promise.resolve(this.#jobs.at(-1)?.ended).then(() => work(controller.signal));
    const leave = (): unknown => this.#jobs.shift();
    this.#jobs.push({ id, controller, ended: result.then(leave, leave) });
    return result;
  }

  /** Stops the evaluation with that id, or else the one that is running. Gives nREPL's status for what happened. */
  async interrupt(id: Bencode | undefined): Promise<string[]> {
    const [running] = this.#jobs;
    if (!running) return ['session-idle'];
    const job = id === undefined ? running : this.#jobs.find((each) => each.id === id);
    if (!job) return ['error', 'interrupt-id-mismatch'];
    job.controller.abort();
    if (job === running) await job.ended;
    return [];
  }

  async close(): Promise<void> {
    for (const { controller } of this.#jobs) controller.abort();
    await this.#jobs.at(-1)?.ended;
  }
}
