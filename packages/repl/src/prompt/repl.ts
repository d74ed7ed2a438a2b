import { setTimeout as sleep } from 'node:timers/promises';
import { explainError, SzkrabokError, type Result, type Tab } from '@szkrabok/driver';
import type { Seat } from '../seat.ts';
import type { Reporter, WatchLoop } from '../watch/loop.ts';
import { startWatching } from '../watch/start.ts';
import { commands, runCommand } from './commands.ts';
import { completeCode, matching, type Completion } from './completion.ts';
import { openHistory } from './history.ts';
import { listenToConsole } from './page-console.ts';
import { continues, isUnfinished, onOneLine } from './statement.ts';
import { Terminal } from './terminal.ts';

const COMMAND = /^\s*\.[a-z]/i;
/** The keyboard is paused while completing, so a page that is busy or blocked is not waited for. */
const COMPLETION_LIMIT_MS = 2000;

export interface ReplOptions {
  historyFile: string;
  /** One line of JSON for each result. */
  json?: boolean;
  /** Ends the REPL. */
  signal: AbortSignal;
}

export class Repl {
  readonly terminal: Terminal;
  lastScript: string | undefined;
  watching = false;
  #loop: WatchLoop | undefined;
  #running: AbortController | undefined;
  #lines: string[] = [];
  #failed = false;

  readonly #reporter: Reporter = {
    result: ({ text, data }) => this.terminal.write(process.stdout, this.options.json ? JSON.stringify(data) : text),
    note: (text) => this.terminal.write(process.stderr, text),
    failure: (error) => {
      const { code, message: reason } = explainError(error);
      const message =
        code === 'dialog_open' ? reason.replace('interact_dialog', '.dialog accept or .dialog dismiss') : reason;
      this.#failed = true;
      if (this.options.json) this.#reporter.result({ text: message, data: { error: { code, message } } });
      else this.#reporter.note(message);
    },
  };

  constructor(
    readonly seat: Seat,
    private readonly options: ReplOptions,
  ) {
    this.terminal = new Terminal({
      history: process.stdin.isTTY && process.stdout.isTTY ? openHistory(options.historyFile) : undefined,
      complete: (line) => this.#complete(line),
      onInterrupt: () => this.#interrupt(),
    });
  }

  /** Reads and runs input until it ends. Tells whether all went well: piped input fails if any of it did. */
  async run(): Promise<boolean> {
    this.options.signal.addEventListener('abort', () => this.terminal.close());
    const unfollow = this.seat.follow((tab) => this.#enter(tab));
    try {
      const { number, page } = await this.seat.run((call) => this.seat.tab(call));
      if (this.terminal.interactive)
        this.#reporter.note(`${this.seat.options.profile} · tab ${number} · ${page.url()}\nType .help for commands.`);
      for (let input; (input = await this.#readInput()) !== undefined;) await this.#perform(input);
    } finally {
      unfollow();
      this.terminal.close();
      await this.unwatch();
    }
    return this.terminal.interactive || !this.#failed;
  }

  /** Watches `ref`, or without one the next script that is injected. */
  async watch(ref: string | undefined, signal: AbortSignal): Promise<void> {
    await this.unwatch();
    if (ref !== undefined) this.#loop = await startWatching(ref, this.seat, this.#reporter, signal);
    this.watching = true;
  }

  async unwatch(): Promise<void> {
    this.watching = false;
    await this.#loop?.stop();
    this.#loop = undefined;
  }

  /** A command or a whole statement; undefined at the end. */
  async #readInput(): Promise<string | undefined> {
    for (;;) {
      const line = await this.terminal.read(this.#lines.length > 0 ? '... ' : '> ');
      if (line === undefined) return this.#lines.splice(0).join('\n') || undefined;
      if (line === null || (this.#lines.length === 0 && line.trim() === '')) continue;
      if (this.#lines.length === 0 && COMMAND.test(line)) return line;
      this.#lines.push(line);
      if (!isUnfinished(this.#lines.join('\n')) && !continues(this.terminal.peek() ?? ''))
        return this.#lines.splice(0).join('\n');
    }
  }

  async #perform(input: string): Promise<void> {
    this.#running = new AbortController();
    const signal = AbortSignal.any([this.#running.signal, this.options.signal]);
    try {
      const entry = onOneLine(input);
      // As in a shell, a leading space keeps a line with a secret out of the history.
      if (entry && !input.startsWith(' ')) this.terminal.remember(entry);
      const result = await (COMMAND.test(input) ? runCommand(input, this, signal) : this.#evaluate(input, signal));
      if (result) this.#reporter.result(result);
    } catch (error) {
      this.#reporter.failure(signal.aborted ? new SzkrabokError('cancelled', 'Stopped.') : error);
    } finally {
      this.#running = undefined;
    }
  }

  #evaluate(code: string, signal: AbortSignal): Promise<Result> {
    return this.seat.run(async (call) => {
      const tab = await this.seat.tab(call);
      tab.shared.refuseIfDialog();
      tab.refuseIfUnusable();
      const { value, printed } = await tab.shared.answered(tab.evaluate(code), Infinity);
      return { text: printed || '""', data: { value, printed } };
    }, signal);
  }

  #interrupt(): void {
    const hadInput = this.#lines.splice(0).length > 0;
    if (this.terminal.discard() || hadInput || this.#running) this.#running?.abort();
    else this.#reporter.note('To leave, press Ctrl-D or type .exit.');
  }

  #enter(tab: Tab): () => void {
    const onClose = (): void => this.#reporter.note('The tab was closed. The next input goes to the tab last in use.');
    tab.page.on('close', onClose);
    // What piped code logs is part of its output; what the page logs by itself is not.
    const stopListening = listenToConsole(tab, (line) =>
      this.terminal.write(this.#running && !this.options.json ? process.stdout : process.stderr, line),
    );
    return () => {
      tab.page.off('close', onClose);
      stopListening();
    };
  }

  async #complete(line: string): Promise<Completion> {
    const none: Completion = [[], line];
    // Nothing to offer is the only answer that a key press has room for; running the line gives the reason.
    return Promise.race([this.#candidates(line).catch(() => none), sleep(COMPLETION_LIMIT_MS, none)]);
  }

  async #candidates(line: string): Promise<Completion> {
    const [, name, argument] = (this.#lines.length === 0 && /^\s*\.([a-z]*)(?:\s+(.*))?$/.exec(line)) || [];
    if (name === undefined) return this.seat.run(async (call) => completeCode(line, await this.seat.tab(call)));
    if (argument !== undefined) return matching((await commands[name]?.choices?.(this)) ?? [], argument);
    return matching(
      Object.keys(commands).map((each) => `.${each}`),
      `.${name}`,
    );
  }
}
