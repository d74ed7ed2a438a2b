import { Refusal, type Caller, type Exchange } from '../contestants/connection.ts';
import type { ToolCall } from '../contestants/contestant.ts';
import { findRef } from '../contestants/refs.ts';
import type { JobName } from '../jobs/index.ts';

/** An agent knows these of any page. */
const ROLES = ['button', 'checkbox', 'combobox', 'dialog', 'link', 'searchbox', 'textbox'];

/** One contestant's try at one job. It keeps what was said, and refuses a ref or a name that the agent could not know. */
export class Attempt {
  readonly exchanges: Exchange[] = [];
  readonly url: string;
  readonly #wording: string;
  readonly #caller: Caller;
  readonly #refPattern: RegExp;

  constructor(caller: Caller, refPattern: RegExp, { url, wording }: { url: string; wording: string }) {
    this.url = url;
    this.#wording = wording;
    this.#caller = caller;
    this.#refPattern = refPattern;
  }

  get lastReply(): string {
    return this.exchanges.at(-1)?.text ?? '';
  }

  async send(...call: ToolCall): Promise<string> {
    try {
      this.exchanges.push(await this.#caller.send(call));
    } catch (error) {
      if (error instanceof Refusal) this.exchanges.push(error.exchange);
      throw error;
    }
    return this.lastReply;
  }

  /** The ref of `target` in the newest reply that has it. With `after`, in the part that follows that text. */
  ref(target: string | RegExp, after = ''): string {
    for (const { text } of this.exchanges.toReversed()) {
      const found = text.includes(after) && findRef(text.slice(text.indexOf(after)), this.#refPattern, target);
      if (found) return found;
    }
    throw new Error(`No reply showed a ref for ${target}.`);
  }

  /** The name to aim at a control by. The wording must quote it, or a reply must have shown it. */
  name(name: string): string {
    if (this.#wording.includes(`"${name}"`) || this.exchanges.some(({ text }) => text.includes(name))) return name;
    throw new Error(`The path aims at "${name}", which the job's wording does not quote and no reply showed.`);
  }

  /** Words to search for or to wait for. They must be a role, or in the wording or a reply. */
  known(words: string): string {
    const told = [...ROLES, this.#wording, ...this.exchanges.map(({ text }) => text)];
    if (told.some((text) => text.toLowerCase().includes(words.toLowerCase()))) return words;
    throw new Error(`The path uses "${words}", which neither the job's wording nor a reply holds.`);
  }

  /** A pattern that matches any of these words. */
  anyOf(words: string[]): string {
    return words.map((word) => this.known(word)).join('|');
  }
}

/** For each job, a contestant's calls, or the reason why it has no way to do it. */
export type Paths = Record<JobName, ((attempt: Attempt) => Promise<unknown>) | { noWay: string }>;
