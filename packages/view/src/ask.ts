import { type Call, LATE, reasonOf, type Result, screenAfterPerson, untilAborted, within } from '@szkrabok/driver';
import type { Answer } from './profile/questions.ts';
import { serversOf } from './server/servers.ts';
import { sshAdvice } from './ssh.ts';

const outcomeOf = ({ done, words }: Answer): string =>
  `${done ? 'pressed Done' : 'declined'}${words ? `, and wrote: ${JSON.stringify(words)}` : '.'}`;

const detailOf = ({ done, words }: Answer): string =>
  `You ${done ? 'pressed Done' : 'declined'}${words ? `: “${words}”` : ''}`;

const ELSEWHERE = 'If they logged in there, your own tab may need loading again to show it.';

async function answered(call: Call, answer: Answer, address: string): Promise<Result> {
  // The answer must reach the client even if the page cannot be read.
  const screen = await screenAfterPerson(call).catch((error: unknown) => ({ text: reasonOf(error), data: {} }));
  const elsewhere = answer.elsewhere ? `${answer.elsewhere} ${ELSEWHERE}\n` : '';
  return {
    text: `The person ${outcomeOf(answer)}\n${elsewhere}${screen.text}`,
    data: { ...screen.data, status: answer.done ? 'done' : 'declined', words: answer.words, address },
  };
}

export async function askPerson(call: Call, text: string, seconds: number): Promise<Result> {
  const { client, signal } = call;
  const { shared: tab, browser } = await call.tab();
  const servers = serversOf(client.driver, browser.profile);
  const { questions } = servers.view;
  const isKnown = !browser.headless || servers.isKnown;
  const address = await servers.tellAddress();
  const { question, unheard } = questions.ask(client, tab, browser.masker.text(text));
  call.facts.topic = `question ${question.id}`;
  if (unheard?.answer)
    client.notices.add(
      `To your earlier question ${JSON.stringify(unheard.text)} the person ${outcomeOf(unheard.answer)}`,
    );

  // If the person does not know the view's address yet, return at once so that the agent can pass it on.
  const patience = isKnown ? seconds : 0;
  call.progress(`Waiting for the person, at ${address}`);
  const answer = await within(patience * 1000, untilAborted(signal, question.answered)).catch((error: unknown) => {
    questions.remove(question);
    throw error;
  });
  call.facts.detail = answer === LATE ? 'You have not answered yet' : detailOf(answer);
  if (answer !== LATE) {
    questions.remove(question);
    return answered(call, answer, address);
  }
  const where = browser.headless
    ? `The browser has no window, so give the person this address to open in their own browser: ${address}`
    : `The question is in the browser's window, and at ${address}`;
  const lines = ['Status: waiting. The person has not answered yet.', where, sshAdvice(call.env, address)];
  return {
    text: [...lines, `Then ${call.options.shell ? 'run szkrabok ask' : 'call session_ask'} again with the same text.`]
      .filter(Boolean)
      .join('\n'),
    data: { status: 'waiting', address, addressIsNew: !isKnown },
  };
}
