import {
  type Client,
  ignoreBecause,
  type SharedBrowser,
  type SharedTab,
  SzkrabokError,
  TabChanges,
} from '@szkrabok/driver';

export interface Answer {
  done: boolean;
  words: string;
  /** What the person did meanwhile in tabs other than the question's. */
  elsewhere?: string;
}

export interface Question {
  id: number;
  text: string;
  client: Client;
  tab: SharedTab;
  /** Rejects if the question is withdrawn. */
  answered: Promise<Answer>;
  answer?: Answer;
}

interface Waiting {
  resolve(answer: Answer): void;
  reject(why: SzkrabokError): void;
  unlisten(): void;
  tabs: TabChanges;
}

const closed = (): SzkrabokError =>
  new SzkrabokError(
    'tab_closed',
    'The profile was closed before the person answered, so the question is gone. To go on, open the page and ask again.',
  );

/** Another client's tab changes by that client's doing, unless the person has used it. */
const isPersons = (tab: SharedTab, asked: SharedTab): boolean =>
  tab !== asked && (tab.isUsedByPerson || tab.opener === asked || !tab.user || !tab.browser.members.has(tab.user));

/** The clients' questions to the person, one per client. Each is kept until its client has received the answer. */
export class Questions {
  private readonly questions = new Map<Question, Waiting>();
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
    let settle!: Pick<Waiting, 'resolve' | 'reject'>;
    const answered = new Promise<Answer>((resolve, reject) => (settle = { resolve, reject }));
    answered.catch(ignoreBecause('no call may be waiting for it'));
    const question = { id: ++this.lastId, text, client, tab, answered };
    this.questions.set(question, {
      ...settle,
      unlisten: client.onLeave(tab.browser.profile, () => this.remove(question, closed())),
      tabs: new TabChanges(tab.browser),
    });
    this.onChange(question);
    return { question, unheard: earlier };
  }

  /** Whether the question was still open. */
  answer(id: number, { done, words }: Answer): boolean {
    const question = this.open.find((each) => each.id === id);
    const waiting = question && this.questions.get(question);
    if (!waiting) return false;
    const elsewhere = waiting.tabs.told((tab) => isPersons(tab, question.tab));
    waiting.resolve((question.answer = { done, words: words.trim(), elsewhere }));
    this.onChange();
    return true;
  }

  closeIn(browser: SharedBrowser): void {
    for (const question of this.open) if (question.tab.browser === browser) this.remove(question, closed());
  }

  remove(
    question: Question,
    why = new SzkrabokError('cancelled', 'Another call of yours has withdrawn this question.'),
  ): void {
    const waiting = this.questions.get(question);
    if (!waiting) return;
    this.questions.delete(question);
    waiting.unlisten();
    waiting.tabs.end();
    waiting.reject(why);
    this.onChange();
  }
}
