/** The lines that differ between two looks at the page. */
import { joinPieces, type Line, writePieces, type WrittenLine, type WrittenPiece } from './lines.ts';
import { SLOTS } from './markup.ts';
import { isRendered, shorten } from './tree.ts';

const CROWDED_LINE = 6;

export interface Seen {
  line: Line;
  pieces: WrittenPiece[];
}

export interface Difference {
  added: WrittenLine[];
  /** Without refs, which are dead or hidden. */
  removed: string[];
}

export const see = (lines: Line[]): Seen[] => lines.map((line) => ({ line, pieces: writePieces(line) }));

/** `typedIn` holds the fields whose new content the caller already knows. */
export function difference(before: Seen[], after: Seen[], typedIn: Set<Node>): Difference {
  const keyOfPiece = ({ node, text, entered }: WrittenPiece): string =>
    node && typedIn.has(node) ? text : text + entered;
  const keyOf = ({ pieces }: Seen): string => pieces.map(keyOfPiece).join('').replace(/\s+/g, ' ').trim();
  const unmatched = Map.groupBy(before, keyOf);
  const fresh = after.filter((seen) => !unmatched.get(keyOf(seen))?.shift());
  const stale = [...unmatched.values()].flat();

  const added = fresh.map(({ line, pieces }) => {
    // One changed link is not worth a whole menu.
    const old = new Set(
      stale.filter((seen) => seen.line.block === line.block).flatMap((seen) => seen.pieces.map(keyOfPiece)),
    );
    const changed = pieces.filter((piece) => !old.has(keyOfPiece(piece)));
    const crowded = line.pieces.filter((piece) => piece.kind === 'control').length > CROWDED_LINE;
    return joinPieces(line, crowded && changed.length > 0 ? changed : pieces);
  });
  const rewritten = new Set(fresh.map(({ line }) => line.block));
  const removed = stale
    .filter(
      ({ line, pieces }) =>
        !rewritten.has(line.block) && !pieces.some(({ node, text }) => node && text.trim() && isRendered(node)),
    )
    .map(({ line, pieces }) => shorten(joinPieces(line, pieces).text.replace(SLOTS, ''), 120));
  return { added: added.filter(({ text }) => text), removed: removed.filter(Boolean) };
}
