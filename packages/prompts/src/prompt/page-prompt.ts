import { logFailure, type Tab } from '@szkrabok/driver';
import type { Answer, Question } from '../page/messages.ts';
import type { Answering, Prompt } from './prompt.ts';
import type { Relay } from './relay.ts';

/** A prompt that a wrapped call in a document waits for. */
export abstract class PagePrompt<Asked extends Question = Question> implements Prompt {
  /** The calls that wait. A page that asks the same again gets no second prompt. */
  readonly calls = new Set<number>();
  /** The tab's count of keys and clicks when it was asked. After another, a client has moved on from it. */
  askedAt = 0;

  constructor(
    readonly relay: Relay,
    readonly question: Asked,
    readonly origin: string,
  ) {}

  abstract type(): string;
  abstract message(): string;
  abstract prepare(tab: Tab, accept: boolean, text: string | undefined): Answering | Promise<Answering>;
  /** What the answers do. */
  protected abstract readonly choices: string;

  describe(): string {
    return `${this.message()}. ${this.choices}`;
  }

  /** Whether it is still worth answering when its document has gone. */
  get outlivesDocument(): boolean {
    return false;
  }

  async send(answer: Answer, gesture = false, ids = [...this.calls]): Promise<void> {
    await Promise.all(ids.map((id) => this.relay.call('toPage', [{ type: 'answer', id, answer }], gesture)));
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
