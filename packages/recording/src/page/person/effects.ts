/** Tells the keeper what came of the person's last input, until they begin the next. */
import { difference, isRendered, pageRoots, Screen, see, type Seen, walk } from '@szkrabok/driver/page';
import { type Evidence, findEvidence, type Question } from '../evidence.ts';
import { ended, post } from './link.ts';

/** A message may show only for a moment, and a slow server may answer late. */
const LOOKS_MS = [150, 500, 1_200, 2_500, 5_000];

let before: Seen[] = [];
let asked: { serial: number; question: Question } | undefined;

const look = (): Seen[] => see(walk(pageRoots(), new Screen()));

function evidenceIn(now: Seen[], question: Question): Evidence {
  return findEvidence(before, difference(before, now, [], new Set()).added, question, before.length === 0);
}

function tell(now: Seen[]): void {
  if (asked) post({ type: 'told', serial: asked.serial, evidence: evidenceIn(now, asked.question) });
}

export const lastWord = (): Evidence | undefined => asked && evidenceIn(look(), asked.question);

export const tellNow = (): void => void (asked && tell(look()));

export function ask(serial: number, question: Question): void {
  const mine = (asked = { serial, question });
  for (const delay of LOOKS_MS) void scheduler.postTask(() => asked === mine && !ended.aborted && tellNow(), { delay });
}

/** Has to be called before the page has seen the input. */
export function begin(): void {
  const now = look();
  tell(now);
  [before, asked] = [now, undefined];
  post({ type: 'began' });
}

/** Whether any line is new, and the blocks of the lines that have gone. */
export function changesSinceBegin(): { added: boolean; gone: Element[] } {
  const { added } = difference(before, look(), [], new Set());
  return { added: added.length > 0, gone: before.map(({ line }) => line.block).filter((block) => !isRendered(block)) };
}
