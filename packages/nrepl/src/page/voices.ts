import type { Host } from './kernel.ts';
import type { Stream } from './protocol.ts';

/** The destination of running code's output and requests: one evaluation from an editor, or the userscripts. */
export interface Voice extends Host {
  /** False once the editor's nREPL session has closed. */
  readonly heard: boolean;
}

/** Routes output and requests to the right voice. JavaScript has no thread-local state that could track this. */
export class Voices implements Host {
  #speaking: Voice | undefined;
  #latest: Voice | undefined;
  readonly #fallback: Voice;

  constructor(fallback: Voice) {
    this.#fallback = fallback;
  }

  /** Runs a form. All its synchronous output goes to `voice`, even from functions that another voice defined. */
  evaluateAs<T>(voice: Voice, run: () => T): T {
    if (voice !== this.#fallback) this.#latest = voice;
    this.silence();
    return this.#speakAs(voice, run);
  }

  /** Sends a print call's output to `voice`, which defined the calling code, unless another voice is evaluating. */
  printAs(voice: Voice, print: () => void): void {
    if (this.#speaking || !voice.heard) print();
    else this.#speakAs(voice, print);
  }

  /** Clears the current voice. Also needed after an interrupt, which skips the `finally` in `#speakAs`. */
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
