import { once } from 'node:events';
import type { ServerResponse } from 'node:http';

/** The requests that a server is answering. */
export class Traffic {
  readonly #open = new Set<ServerResponse>();
  #lastEnd = Date.now();

  track(response: ServerResponse): void {
    this.#open.add(response);
    response.once('close', () => {
      this.#open.delete(response);
      this.#lastEnd = Date.now();
    });
  }

  get responses(): ServerResponse[] {
    return [...this.#open];
  }

  get idleMs(): number {
    return this.#open.size > 0 ? 0 : Date.now() - this.#lastEnd;
  }

  async drained(): Promise<void> {
    await Promise.all(this.responses.map((response) => once(response, 'close')));
  }
}
