/** A row says its title once, though each of its controls may be labelled with it for screen readers. */
import { shownName } from '../controls/describe.ts';
import { isLabelled, textOf } from '../dom/names.ts';
import { isNativeField } from '../dom/roles.ts';
import type { Piece } from './piece.ts';

const SHORTEST_TITLE = 4;

/** The name to show for each control among the pieces of one line. */
export function namesInRow(pieces: Piece[]): Map<Piece, string> {
  const controls = pieces.filter((piece) => piece.kind === 'control');
  const names = new Map<Piece, string>(controls.map((piece) => [piece, shownName(piece.of, piece.role)]));
  const labelled = controls.filter(({ of }) => isNativeField(of) || isLabelled(of));
  if (labelled.length === 0 || pieces.length > 100) return names;

  const drawn = new Map<Piece, string>(
    labelled.map((piece) => [piece, isNativeField(piece.of) ? '' : textOf(piece.of)]),
  );
  const wordsOf = (piece: Piece): string =>
    piece.kind === 'text' ? piece.text.trim() : (drawn.get(piece) ?? names.get(piece) ?? '');
  const repeats = (piece: Piece): Piece[] =>
    labelled.filter((other) => other !== piece && names.get(other)?.includes(wordsOf(piece)));
  const [holder] = pieces
    .filter((piece) => wordsOf(piece).length >= SHORTEST_TITLE && repeats(piece).length > 0)
    .sort((a, b) => wordsOf(b).length - wordsOf(a).length);
  if (!holder) return names;

  const title = wordsOf(holder);
  for (const piece of repeats(holder)) {
    const rest = names
      .get(piece)
      ?.replace(title, '')
      .replace(/["“„«']\s*["”“»']|[:,\s]+$/g, '');
    const short = /\p{L}/u.test(drawn.get(piece) ?? '') ? drawn.get(piece) : rest?.replace(/\s+/g, ' ').trim();
    // A checkbox's own label is its name, and no repetition.
    if (short && /\p{L}/u.test(short)) names.set(piece, short);
  }
  if (drawn.has(holder)) names.set(holder, title);
  return names;
}
