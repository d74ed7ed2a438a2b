/** How the wrappers send questions to the driver, through the relay, and get its answers. */
import { post, receive } from './line.ts';
import type { Answer, Copy, FromPage, Question, ToPage } from './messages.ts';

const waiting = new Map<number, (answer: Answer) => void>();
/** A frame in another process runs before its relay is there. */
const unsent: FromPage[] = [];
let channel = '';
let lastId = 0;
let on = true;

/** False while the tab is the person's. */
export const isOn = (): boolean => on;

function tell(message: FromPage): void {
  if (!post(`${channel}-up`, message)) unsent.push(message);
}

/** False if this document has the wrappers already. */
export function connect(name: string): boolean {
  channel = name;
  if (post(`${channel}-down`, { type: 'on' })) return false;
  receive(`${channel}-down`, (message: ToPage) => {
    if (message.type === 'answer') waiting.get(message.id)?.(message.answer);
    else if (message.type === 'hello') unsent.splice(0).forEach(tell);
    else on = message.type === 'on';
  });
  return true;
}

/** Calls `answered` with each answer, until the returned function is called. */
export function keepAsking(question: Question | Copy, answered: (answer: Answer) => void): () => void {
  const id = ++lastId;
  waiting.set(id, answered);
  tell({ type: 'ask', id, question });
  return () => void (waiting.delete(id) && tell({ type: 'over', id }));
}

export function ask(question: Question | Copy): Promise<Answer> {
  return new Promise((resolve) => {
    const end = keepAsking(question, (answer) => {
      end();
      resolve(answer);
    });
  });
}

/** Without a recent click or key, the browser refuses many calls and shows no prompt. */
export const hasGesture = (): boolean => navigator.userActivation.isActive;

/** The prototype of a class that not every document has. */
export const prototypeOf = (name: string): object | undefined =>
  (globalThis as unknown as Record<string, { prototype: object } | undefined>)[name]?.prototype;
