import { clearScreenDown, createInterface, cursorTo, moveCursor, type Interface } from 'node:readline';
import type { Completion } from './completion.ts';
import { HISTORY_SIZE, type History } from './history.ts';

export interface TerminalOptions {
  /** Given only when a person is typing. */
  history?: History;
  complete(line: string): Promise<Completion>;
  onInterrupt(): void;
}

/** Control characters from a page must not drive the terminal. */
const CONTROL = /[^\P{Cc}\n\t]/gu;

/** Reads typed, pasted or piped lines in order, and prints output without disturbing the line being typed. */
export class Terminal {
  /** Lines that have arrived and are not yet read. */
  readonly waiting: string[] = [];
  readonly #readline: Interface;
  readonly #history: History | undefined;
  #wake: (() => void) | undefined;
  #ended = false;
  #remembered: string[];

  constructor({ history, complete, onInterrupt }: TerminalOptions) {
    this.#history = history;
    this.#readline = createInterface({
      input: process.stdin,
      terminal: history !== undefined,
      crlfDelay: Infinity,
      prompt: '',
      ...(history && {
        output: process.stdout,
        history: history.entries,
        historySize: HISTORY_SIZE,
        completer: (line: string, done: (error: null, completion: Completion) => void) =>
          void complete(line).then((completion) => done(null, completion)),
      }),
    });
    this.#readline
      // readline would record each line of a statement apart; remember() records the whole.
      .on('history', (entries: string[]) => entries.splice(0, entries.length, ...this.#remembered))
      .on('SIGINT', onInterrupt)
      .on('line', (line) => {
        this.waiting.push(line);
        this.#wake?.();
      })
      .on('close', () => {
        this.#ended = true;
        this.#wake?.();
      });
    this.#remembered = [...(history?.entries ?? [])];
  }

  get interactive(): boolean {
    return this.#history !== undefined;
  }

  /** The next line; `null` when `discard` was called meanwhile; undefined when the input has ended. */
  async read(prompt: string): Promise<string | null | undefined> {
    if (this.waiting.length === 0 && !this.#ended) {
      this.#setPrompt(prompt);
      await new Promise<void>((resolve) => (this.#wake = resolve));
      this.#readline.setPrompt('');
    }
    return this.waiting.shift() ?? (this.#ended ? undefined : null);
  }

  /** Drops input that has not run yet. Returns whether there was any. */
  discard(): boolean {
    const hadInput = this.waiting.splice(0).length > 0 || this.#readline.line !== '';
    this.#readline.write(null, { ctrl: true, name: 'e' });
    this.#readline.write(null, { ctrl: true, name: 'u' });
    this.#wake?.();
    return hadInput;
  }

  remember(entry: string): void {
    if (!this.#history || entry === this.#remembered[0]) return;
    this.#remembered = [entry, ...this.#remembered].slice(0, HISTORY_SIZE);
    this.#history.entries.splice(0, Infinity, ...this.#remembered);
    this.#history.add(entry);
  }

  write(stream: NodeJS.WriteStream, text: string): void {
    const redraw = this.interactive && !this.#ended;
    const { rows } = redraw ? this.#readline.getCursorPos() : { rows: 0 };
    if (redraw) {
      moveCursor(process.stdout, 0, -rows);
      cursorTo(process.stdout, 0);
      clearScreenDown(process.stdout);
    }
    stream.write(`${stream.isTTY ? text.replace(CONTROL, '') : text}\n`);
    if (!redraw) return;
    // readline starts a redraw by going up as many rows as the input last took.
    process.stdout.write('\n'.repeat(rows));
    this.#readline.prompt(true);
  }

  clear(): void {
    if (!this.interactive) return;
    cursorTo(process.stdout, 0, 0);
    clearScreenDown(process.stdout);
  }

  close(): void {
    this.waiting.length = 0;
    this.#readline.close();
  }

  #setPrompt(prompt: string): void {
    if (!this.interactive) return;
    this.#readline.setPrompt(prompt);
    this.#readline.prompt(true);
  }
}
