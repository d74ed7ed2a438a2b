/** One line for each write, folded where they repeat. */
import { quote, shorten } from '@szkrabok/driver';
import { groupBy } from 'es-toolkit';
import type { Outcome } from '../run/log.ts';

const WHY_LENGTH = 300;

/** With `inFull`, a line names every row or page, so that the next program can leave those out. */
export function writeOutcomes(outcomes: Outcome[], inFull: boolean): string[] {
  const keyOf = ({ what, verdict, why }: Outcome): string => `${what} ${verdict} ${verdict === 'confirmed' ? '' : why}`;
  return Object.values(groupBy(outcomes, keyOf)).map((alike) => {
    const { what, verdict, why } = alike.at(-1) as Outcome;
    const places = [...new Set(alike.flatMap(({ which }) => which ?? []))];
    const isRow = places[0]?.startsWith('"');
    const tellsPlaces =
      alike.length === 1 ? isRow : (inFull || verdict !== 'confirmed') && (isRow || places.length > 1);
    const reason = why && shorten(why, verdict === 'failed' ? 60 : WHY_LENGTH);
    return [
      `${what}${alike.length > 1 ? ` ×${alike.length}` : ''}${tellsPlaces ? ` in ${places.join(', ')}` : ''}: ${verdict}`,
      reason && (verdict === 'confirmed' ? `${alike.length > 1 ? 'last ' : ''}${quote(shorten(reason, 100))}` : reason),
    ]
      .filter(Boolean)
      .join(', ');
  });
}
