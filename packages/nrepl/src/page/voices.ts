import type { Host } from './kernel.ts';
import type { Stream } from './protocol.ts';

/** Someone on whose behalf code runs: one evaluation of an editor's, or the userscripts. */
export interface Voice extends Host {
  /** False once nobody listens. */
  readonly heard: boolean;
}

/** Decides whose output and requests are whose, in a language that has no thread to bind them to. */
export class Voices implements Host {
  #speaking: Voice | undefined;
  #latest: Voice | undefined;
  readonly #fallback: Voice;

  constructor(fallback: Voice) {
    this.#fallback = fallback;
  }

  /** Runs a form. All that it prints at once is this voice's, whoever defined the functions that it calls. */
  evaluateAs<T>(voice: Voice, run: () => T): T {
    if (voice !== this.#fallback) this.#latest = voice;
    this.silence();
    return this.#speakAs(voice, run);
  }

  /** Runs a printer for the voice whose code holds it, unless another is speaking. */
  printAs(voice: Voice, print: () => void): void {
    if (this.#speaking || !voice.heard) print();
    else this.#speakAs(voice, print);
  }

  /** After an interrupt, which skips the `finally` below. */
  silence(): void {
    this.#speaking = undefined;
  }

  print(stream: Stream, text: string): void {
    this.#current().print(stream, text);
  }

  request(name: string, args: unknown[]): Promise<unknown> {
    return this.#current().request(name, args);
  }

  /** The editor that evaluated last, if it is still there. */
  get editor(): Voice | undefined {
    return this.#latest?.heard ? this.#latest : undefined;
  }

  #current(): Voice {
    return this.#speaking ?? this.editor ?? this.#fallback;
  }

  #speakAs<T>(voice: Voice, run: () => T): T {
    this.#speaking = voice;
    try {
      return run();
    } finally {
      this.silence();
    }
  }
}
