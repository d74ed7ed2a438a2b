import type { PageMessage, Stream } from './protocol.ts';

const BURST = 200;
const BATCH_MS = 50;
const BATCH_CHARACTERS = 65_536;

/**
 * Sends output as it is printed, even from a loop that never yields. After `BURST` prints it sends batches, because a flood
 * of messages would delay the interrupt that stops the loop.
 */
export class Outbox {
  readonly #send: (payload: string) => void;
  #batch: { id: number; type: Stream; text: string } | undefined;
  #sent = 0;
  #flushed = 0;

  constructor(send: (payload: string) => void) {
    this.#send = send;
  }

  print(id: number, type: Stream, text: string): void {
    if (this.#batch?.id !== id || this.#batch.type !== type) this.#flush();
    this.#batch ??= { id, type, text: '' };
    this.#batch.text += text;
    if (this.#sent++ === 0) queueMicrotask(() => this.rest());
    // println prints its text and its newline apart, and editors show each message on a line of its own.
    const due = this.#sent < BURST || Date.now() - this.#flushed > BATCH_MS;
    if ((due && text.endsWith('\n')) || this.#batch.text.length > BATCH_CHARACTERS) this.#flush();
  }

  post(message: PageMessage): void {
    this.rest();
    this.#send(JSON.stringify(message));
  }

  /** Flushes the output and resets the burst count. Called when the printing code has stopped. */
  rest(): void {
    this.#flush();
    this.#sent = 0;
  }

  #flush(): void {
    if (!this.#batch) return;
    this.#send(JSON.stringify(this.#batch));
    this.#batch = undefined;
    this.#flushed = Date.now();
  }
}
