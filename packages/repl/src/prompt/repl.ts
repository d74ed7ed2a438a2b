import { setTimeout as sleep } from 'node:timers/promises';
import { explainError, SzkrabokError, type Result, type Tab } from '@szkrabok/driver';
import type { LiveClient } from '../live-client.ts';
import type { Reporter, WatchLoop } from '../watch/loop.ts';
import { startWatching } from '../watch/start.ts';
import { commands, runCommand } from './commands.ts';
import { completeCode, matching, type Completion } from './completion.ts';
import { openHistory } from './history.ts';
import { COMMAND, Input } from './input.ts';
import { listenToConsole } from './page-console.ts';
import { withLastingSelectors } from './selectors.ts';
import { onOneLine } from './statement.ts';
import { makeStoppable } from './stoppable.ts';
import { Terminal } from './terminal.ts';

/** The driver's error messages name operations. These are the equivalent REPL commands. */
const COMMAND_FOR: Record<string, string> = {
  interact_dialog: '.dialog accept or .dialog dismiss',
  nav_goto: '.open',
  nav_tabs: '.tab',
};
const STOPPED_CODE = 'Stopped. Timers and promises that it started go on until the page reloads.';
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
  readonly #input: Input;
  #loop: WatchLoop | undefined;
  #running: AbortController | undefined;
  #failed = false;

  readonly #reporter: Reporter = {
    result: ({ text, data }) => this.terminal.write(process.stdout, this.options.json ? JSON.stringify(data) : text),
    note: (text) => this.terminal.write(process.stderr, text),
    failure: (error) => {
      const { code, message: reason } = explainError(error);
      const message =
        code === 'page_error' ? reason : reason.replace(/\b[a-z]+_[a-z]+\b/g, (name) => COMMAND_FOR[name] ?? name);
      this.#failed = true;
      if (this.options.json) this.#reporter.result({ text: message, data: { error: { code, message } } });
      else this.#reporter.note(message);
    },
  };

  constructor(
    readonly live: LiveClient,
    private readonly options: ReplOptions,
  ) {
    this.terminal = new Terminal({
      history: process.stdin.isTTY && process.stdout.isTTY ? openHistory(options.historyFile) : undefined,
      complete: (line) => this.#complete(line),
      onInterrupt: () => this.#interrupt(),
    });
    this.#input = new Input(this.terminal);
  }

  /** Reads and runs input until it ends. Returns false if the input was piped and any of it failed. */
  async run(): Promise<boolean> {
    this.options.signal.addEventListener('abort', () => this.terminal.close());
    const unfollow = this.live.follow((tab) => this.#enter(tab));
    try {
      const { number, page } = await this.live.run((call) => this.live.tab(call));
      if (this.terminal.interactive)
        this.#reporter.note(`${this.live.options.profile} · tab ${number} · ${page.url()}\nType .help for commands.`);
      for (let input; (input = await this.#input.next()) !== undefined;) await this.#perform(input);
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
    if (ref !== undefined) this.#loop = await startWatching(ref, this.live, this.#reporter, signal);
    this.watching = true;
  }

  async unwatch(): Promise<void> {
    this.watching = false;
    await this.#loop?.stop();
    this.#loop = undefined;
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
      const stopped = new SzkrabokError('cancelled', COMMAND.test(input) ? 'Stopped.' : STOPPED_CODE);
      this.#reporter.failure(signal.aborted ? stopped : error);
    } finally {
      this.#running = undefined;
    }
  }

  #evaluate(input: string, signal: AbortSignal): Promise<Result> {
    return this.live.run(async (call) => {
      const tab = await this.live.tab(call);
      tab.shared.refuseIfDialog();
      tab.refuseIfUnusable();
      const { code, stop } = makeStoppable(withLastingSelectors(input));
      try {
        const { value, printed } = await tab.shared.answered(tab.evaluate(code, { asConsole: true }), Infinity);
        return { text: printed || '""', data: { value, printed } };
      } finally {
        if (stop && signal.aborted) await tab.shared.answered(tab.shared.evaluate(stop));
      }
    }, signal);
  }

  #interrupt(): void {
    if (this.#input.discard() || this.#running) this.#running?.abort();
    else this.#reporter.note('To leave, press Ctrl-D or type .exit.');
  }

  #enter(tab: Tab): () => void {
    const onClose = (): void => this.#reporter.note('The tab was closed. The next input goes to the tab last in use.');
    tab.page.on('close', onClose);
    // Messages logged while input runs go to stdout. Those that the page logs at other times go to stderr.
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
    // On an error or a timeout, offer no completions. Running the line will show the error.
    return Promise.race([this.#candidates(line).catch(() => none), sleep(COMPLETION_LIMIT_MS, none)]);
  }

  async #candidates(line: string): Promise<Completion> {
    const [, name, argument] = (!this.#input.isMidStatement && /^\s*\.([a-z]*)(?:\s+(.*))?$/.exec(line)) || [];
    if (name === undefined) return this.live.run(async (call) => completeCode(line, await this.live.tab(call)));
    if (argument !== undefined) return matching((await commands[name]?.choices?.(this)) ?? [], argument);
    return matching(
      Object.keys(commands).map((each) => `.${each}`),
      `.${name}`,
    );
  }
}
