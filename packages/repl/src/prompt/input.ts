import { continues, isUnfinished, linesInBrackets } from './statement.ts';
import type { Terminal } from './terminal.ts';

export const COMMAND = /^\s*\.[a-z]/i;
const NO_CODE = /^\s*(\/\/.*)?$/;

/** Gathers the terminal's lines into commands and whole statements. */
export class Input {
  #lines: string[] = [];

  constructor(private readonly terminal: Terminal) {}

  get isMidStatement(): boolean {
    return this.#lines.length > 0;
  }

  /** Undefined at the end. */
  async next(): Promise<string | undefined> {
    const { waiting } = this.terminal;
    for (;;) {
      const line = await this.terminal.read(this.isMidStatement ? '... ' : '> ');
      if (line === undefined) return this.#lines.splice(0).join('\n') || undefined;
      if (line === null || (!this.isMidStatement && NO_CODE.test(line))) continue;
      if (!this.isMidStatement && COMMAND.test(line)) return line;
      this.#lines.push(line);
      if (continues(waiting.find((each) => !NO_CODE.test(each)) ?? '')) continue;
      const code = this.#lines.join('\n');
      if (!isUnfinished(code)) return this.#lines.splice(0).join('\n');
      // Parsing after each line of a long paste would take minutes, so take the lines inside open brackets in doubling batches.
      const inside = linesInBrackets(code, waiting.slice(0, this.#lines.length + 1));
      this.#lines = this.#lines.concat(waiting.splice(0, inside - 1));
    }
  }

  /** Drops input that has not run yet. Returns whether there was any. */
  discard(): boolean {
    const hadLines = this.#lines.splice(0).length > 0;
    return this.terminal.discard() || hadLines;
  }
}
