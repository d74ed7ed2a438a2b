/** What an error offers in place of a target that matches nothing, or too much. */
import { phrase, type Phrase } from '../../lines/line.ts';
import { quote, wordsOfLine } from '../../lines/wording.ts';
import { label } from '../controls/describe.ts';
import { wordsAround } from '../dom/identity.ts';
import { fold, shorten } from '../dom/tree.ts';
import { describeLine } from '../screen/lines.ts';
import type { Candidate } from './candidates.ts';
import { likeness } from './likeness.ts';

export const OFFERED = 5;

/** The element, with words for `in` that tell it from its like. */
export function inContext({ element, line }: Candidate): Phrase {
  const item = label(element);
  const words = wordsAround(element, item.name) ?? (line && wordsOfLine(describeLine(line)).replaceAll('"', ''));
  return phrase`${item}${words && words !== item.name ? ` in ${quote(shorten(words, 60))}` : ''}`;
}

export function nearestNames(candidates: Candidate[], name: string, role: string | undefined): Candidate[] {
  const scored = candidates.map((candidate) => ({
    candidate,
    score:
      Math.max(...candidate.names().map((each) => likeness(fold(each), fold(name)))) +
      (candidate.role === role ? 0.1 : 0),
  }));
  const best = scored.filter(({ score }) => score >= 0.45).sort((a, b) => b.score - a.score);
  const ofRole = candidates.filter((each) => each.role === role);
  return best.length > 0 ? best.map(({ candidate }) => candidate) : ofRole.length <= OFFERED ? ofRole : [];
}
