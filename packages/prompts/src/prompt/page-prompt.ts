import { logFailure, type Tab } from '@szkrabok/driver';
import type { Answer, Question } from '../page/messages.ts';
import type { Answering, Prompt } from './prompt.ts';
import type { Relay } from './relay.ts';

/** A prompt that a wrapped call in a document waits for. */
export abstract class PagePrompt<Asked extends Question = Question> implements Prompt {
  /** The calls that wait. A page that asks the same again gets no second prompt. */
  readonly calls = new Set<number>();
  /** How many keys and clicks the tab had had when the page asked. Any later input means that the client has moved on. */
  askedAt = 0;

  constructor(
    readonly relay: Relay,
    readonly question: Asked,
    readonly origin: string,
  ) {}

  abstract type(): string;
  abstract message(): string;
  abstract prepare(tab: Tab, accept: boolean, text: string | undefined): Answering | Promise<Answering>;
  /** The sentence that tells a client how to answer. */
  protected abstract readonly choices: string;

  describe(): string {
    return `${this.message()}. ${this.choices}`;
  }

  /** Whether it is still worth answering when its document has gone. */
  get outlivesDocument(): boolean {
    return false;
  }

  async send(answer: Answer, gesture = false): Promise<void> {
    await Promise.all(
      [...this.calls].map((id) => this.relay.call('toPage', [{ type: 'answer', id, answer }], gesture)),
    );
  }

  release(): Promise<unknown> {
    return this.send({ kind: 'pass' }).catch(logFailure);
  }

  protected refusal(what: string): Answering {
    return (did) => {
      did(what);
      return this.send({ kind: 'refuse' });
    };
  }
}
