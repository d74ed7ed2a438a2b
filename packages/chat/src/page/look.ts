import { digest, essence } from './digest.ts';
import { fieldIn, textOf } from './field.ts';
import { watchStreams, type Watch } from './streams.ts';
import { transcribe, type Transcript } from './transcript.ts';

export interface Question {
  /** The id of the exchange (a prompt and its answer) whose state is remembered in the page. */
  exchange?: string;
  /** Remember where the conversation ends now, as the start of that exchange. */
  begin?: boolean;
  watchStreams?: boolean;
  /** Words of the prompt, to count on the page. */
  echo?: string;
}

/** A prompt or a reply on the page. */
export interface Entry {
  /** Its index among the selector's matches. */
  nth: number;
  /** Its offset in the page's text. */
  start: number;
  digest: string;
  blank: boolean;
  /** It contains `echo`, the excerpt of the prompt. */
  echoes: boolean;
  /** It was the last prompt or the last reply when the exchange began. */
  wasLast: boolean;
}

export interface Sight {
  url: string;
  inputs: number;
  /** The digest of what the input holds. */
  draft: string;
  singleLine: boolean;
  sends: number;
  canSend: boolean;
  replies: Entry[];
  prompts: Entry[];
  echoes: number;
  busy: boolean;
  streaming: boolean;
  /** What went wrong with the request that carried the prompt. */
  failure?: string;
  /** The page has not been reloaded since the exchange began. */
  remembers: boolean;
  wasBusy: boolean;
}

export interface Survey {
  matches: number;
  visible: number;
  last?: string;
}

interface Memory {
  exchange: string | undefined;
  last: (Element | undefined)[];
  wasBusy: boolean;
  streams?: Watch;
}

type Matches = [input: Element[], reply: Element[], send: Element[], prompt: Element[], busy: Element[]];

const MEMORY = Symbol.for('szkrabok.chat');
const page = window as { [MEMORY]?: Memory };

export function look(question: Question, [inputs, replyMatches, sends, promptMatches, signs]: Matches): Sight {
  const transcript = transcribe([...replyMatches, ...promptMatches], inputs);
  const [replies, prompts] = [outermost(replyMatches), outermost(promptMatches)];
  if (question.begin) {
    page[MEMORY]?.streams?.restore();
    page[MEMORY] = { exchange: question.exchange, last: [replies.at(-1), prompts.at(-1)], wasBusy: false };
  }
  const memory =
    question.exchange !== undefined && page[MEMORY]?.exchange === question.exchange ? page[MEMORY] : undefined;
  const signalled = signs.some((sign) => sign.checkVisibility({ visibilityProperty: true, opacityProperty: true }));
  if (memory && signalled) memory.wasBusy = true;
  if (memory && question.watchStreams) memory.streams = watchStreams(question.echo ?? '');
  const entries = (elements: Element[], matches: Element[]): Entry[] =>
    elements.map((element) => ({
      nth: matches.indexOf(element),
      wasLast: memory?.last.includes(element) ?? false,
      ...contentOf(element, transcript, question.echo),
    }));
  const field = inputs[0] && fieldIn(inputs[0]);
  return {
    url: location.href,
    inputs: inputs.length,
    draft: digest(essence(field ? textOf(field) : '')),
    singleLine: field instanceof HTMLInputElement,
    sends: sends.length,
    canSend: sends.length === 1 && !sends[0]?.closest(':disabled, [aria-disabled=true]'),
    replies: entries(replies, replyMatches),
    prompts: entries(prompts, promptMatches),
    echoes: question.echo ? transcript.text.replace(/\s+/g, '').split(question.echo).length - 1 : 0,
    busy: signalled || Boolean(replies.at(-1)?.closest('[aria-busy=true]')),
    streaming: memory?.streams?.isOpen() ?? false,
    failure: memory?.streams?.failure(),
    remembers: memory !== undefined,
    wasBusy: memory?.wasBusy ?? false,
  };
}

/** Counts the matching and the visible elements, and returns the last one's text. */
export function survey(_question: unknown, [all, shown]: [Element[], Element[]]): Survey {
  const last = shown.at(-1) ?? all.at(-1);
  const text = last && (textOf(last).trim() || last.ariaLabel || '');
  return { matches: all.length, visible: shown.length, last: last && `<${last.localName}> ${text?.slice(0, 200)}` };
}

function outermost(matches: Element[]): Element[] {
  let outer: Element | undefined;
  return matches.filter((match) => !outer?.contains(match) && (outer = match));
}

function contentOf(element: Element, { text, spans }: Transcript, echo?: string): Omit<Entry, 'nth' | 'wasLast'> {
  const { start, end } = spans.get(element) ?? { start: 0, end: 0 };
  const content = text.slice(start, end).replace(/[\s\u200B]+/g, '');
  return { start, digest: digest(content), blank: content === '', echoes: Boolean(echo && content.includes(echo)) };
}
