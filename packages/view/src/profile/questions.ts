import type { Client, SharedTab } from '@szkrabok/driver';

export interface Answer {
  done: boolean;
  words: string;
}

export interface Question {
  id: number;
  text: string;
  client: Client;
  tab: SharedTab;
  answered: Promise<Answer>;
  answer?: Answer;
}

/** The clients' questions to the person, one per client. Each is kept until its client has received the answer. */
export class Questions {
  private readonly questions = new Map<Question, { resolve(answer: Answer): void; unlisten(): void }>();
  /** Starts from the clock, so that an answer meant for a previous keeper matches no question of this one. */
  private lastId = Date.now();

  constructor(private readonly onChange: (asked?: Question) => void) {}

  get open(): Question[] {
    return [...this.questions.keys()].filter(({ answer }) => !answer);
  }

  /** Repeating the text reuses the client's question. Different text replaces it, and the old one is returned as `unheard`. */
  ask(client: Client, tab: SharedTab, text: string): { question: Question; unheard?: Question } {
    const earlier = [...this.questions.keys()].find((each) => each.client === client);
    if (earlier?.text === text) return { question: Object.assign(earlier, { tab }) };
    if (earlier) this.remove(earlier);
    let resolve: (answer: Answer) => void = () => undefined;
    const answered = new Promise<Answer>((done) => (resolve = done));
    const question = { id: ++this.lastId, text, client, tab, answered };
    this.questions.set(question, {
      resolve,
      unlisten: client.onLeave(tab.browser.profile, () => this.remove(question)),
    });
    this.onChange(question);
    return { question, unheard: earlier };
  }

  /** Whether the question was still open. */
  answer(id: number, { done, words }: Answer): boolean {
    const question = this.open.find((each) => each.id === id);
    if (!question) return false;
    question.answer = { done, words: words.trim() };
    this.questions.get(question)?.resolve(question.answer);
    this.onChange();
    return true;
  }

  remove(question: Question): void {
    this.questions.get(question)?.unlisten();
    if (this.questions.delete(question)) this.onChange();
  }
}
