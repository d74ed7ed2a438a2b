import { closest, distance } from 'fastest-levenshtein';

/** A sentence with the choice that `wrong` was probably meant to be, or else with all of them. */
export function suggest(wrong: string, choices: string[]): string {
  const lower = choices.map((choice) => choice.toLowerCase());
  const best = closest(wrong.toLowerCase(), lower) ?? '';
  const near = distance(wrong.toLowerCase(), best) <= Math.max(2, best.length / 3);
  return near ? `Did you mean "${choices[lower.indexOf(best)]}"?` : `The choices are: ${choices.join(', ')}.`;
}
