/** The lines that differ between two looks at the page. */
import { withoutWall } from './layout.ts';
import { joinPieces, type Line, writePieces, type WrittenLine, type WrittenPiece } from './lines.ts';
import { quote, SLOTS } from './markup.ts';
import { markTold, wasTold } from './told.ts';
import { isRendered, shorten } from './tree.ts';

const CROWDED_LINE = 6;
/** Up to this many lines are each told with their new place. More are a new order, and are given in it. */
const FEW_MOVED = 2;

export interface Seen {
  line: Line;
  pieces: WrittenPiece[];
}

export interface Difference {
  /** What is new or changed, or has moved. */
  added: Seen[];
  written: WrittenLine[];
  /** Without refs, which are dead or hidden. */
  removed: string[];
}

export const see = (lines: Line[]): Seen[] =>
  lines.map(withoutWall).map((line) => ({ line, pieces: writePieces(line) }));

const withoutRefs = ({ line, pieces }: Seen, length: number): string =>
  shorten(joinPieces(line, pieces).text.replace(SLOTS, ''), length);

/** The positions in `order` that are not in its longest rising run: the fewest that must have moved. */
export function outOfOrder(order: number[]): number[] {
  const ends: number[] = [];
  const previous = order.map((value, index) => {
    const length = ends.findLastIndex((end) => Number(order[end]) < value) + 1;
    ends[length] = index;
    return ends[length - 1];
  });
  const kept = new Set<number>();
  for (let at = ends.at(-1); at !== undefined; at = previous[at]) kept.add(at);
  return [...order.keys()].filter((index) => !kept.has(index));
}

/**
 * `elsewhere` is what changed off screen, and `typedIn` holds the fields whose new content the caller already knows.
 */
export function difference(before: Seen[], after: Seen[], elsewhere: Seen[], typedIn: Set<Node>): Difference {
  const keyOfPiece = ({ node, text, entered }: WrittenPiece): string =>
    node && typedIn.has(node) ? text : text + entered;
  const keyOf = ({ pieces }: Seen): string => pieces.map(keyOfPiece).join('').replace(/\s+/g, ' ').trim();
  const unmatched = Map.groupBy(before, keyOf);
  const places = new Map(before.map((seen, index) => [seen, index]));
  const twice = new Set([...unmatched].flatMap(([key, alike]) => (alike.length > 1 ? [key] : [])));
  const fresh = new Set<Seen>();
  const kept: { seen: Seen; was: number }[] = [];
  [...after, ...elsewhere].forEach((seen, index) => {
    const key = keyOf(seen);
    const old = unmatched.get(key)?.shift();
    if (!old) fresh.add(seen);
    else if (key && index < after.length && !twice.has(key)) kept.push({ seen, was: places.get(old) ?? 0 });
  });
  const stale = [...unmatched.values()].flat();

  const strays = outOfOrder(kept.map(({ was }) => was));
  const resorted = strays.length > FEW_MOVED;
  const isDisplaced = (index: number): boolean =>
    kept.slice(0, index).some(({ was }) => was > Number(kept[index]?.was)) ||
    kept.slice(index).some(({ was }) => was < Number(kept[index]?.was));
  const moved = new Set(
    kept.flatMap(({ seen }, index) => ((resorted ? isDisplaced(index) : strays.includes(index)) ? [seen] : [])),
  );

  function write(seen: Seen): WrittenLine {
    const { line, pieces } = seen;
    if (moved.has(seen) && !resorted) {
      const above = after[after.indexOf(seen) - 1];
      const written = joinPieces(line, pieces);
      return {
        ...written,
        text: `${written.text} (moved ${above ? `after ${quote(withoutRefs(above, 50).replaceAll('"', ''))}` : 'to the top'})`,
      };
    }
    // One changed link is not worth a whole menu.
    const old = new Set(
      stale.filter((each) => each.line.block === line.block).flatMap((each) => each.pieces.map(keyOfPiece)),
    );
    const changed = pieces.filter((piece) => !old.has(keyOfPiece(piece)));
    const crowded = line.pieces.filter((piece) => piece.kind === 'control').length > CROWDED_LINE;
    return joinPieces(line, crowded && changed.some(({ text }) => text.trim()) ? changed : pieces);
  }

  const added = [...after, ...elsewhere].filter((seen) => fresh.has(seen) || moved.has(seen));
  const rewritten = new Set([...fresh].map(({ line }) => line.block));
  const removed = stale.filter(({ line, pieces }) => {
    const nodes = pieces.flatMap(({ node, text }) => (node && text.trim() ? [node] : []));
    return !rewritten.has(line.block) && nodes.some(wasTold) && !nodes.some(isRendered);
  });
  return {
    added,
    written: added.map(write).filter(({ text }) => text),
    removed: removed.map((seen) => withoutRefs(seen, 120)).filter(Boolean),
  };
}

export const markAllTold = (seen: Seen[]): void => seen.forEach(({ line }) => markTold(line));
