/** The lines that differ between two looks at the page. */
import { isItem, isText, type Line, type LinePart } from '../../lines/line.ts';
import { writeLine } from '../../lines/wording.ts';
import { isChecked } from '../controls/field-content.ts';
import { deadAmong } from '../dom/ids.ts';
import { ROW } from '../dom/rows.ts';
import { shorten } from '../dom/tree.ts';
import { isRendered } from '../dom/visibility.ts';
import { withoutWall } from '../screen/layout.ts';
import { type Described, describePieces, joinPieces } from '../screen/lines.ts';
import type { PageLine } from '../screen/piece.ts';
import { markTold, wasTold } from '../screen/told.ts';

const CROWDED_LINE = 6;
/** Up to this many lines are each told with their new place. More are a new order, and are given in it. */
const FEW_MOVED = 2;
const MANY_TICKED = 4;

export interface Seen {
  line: PageLine;
  pieces: Described[];
}

export interface Difference {
  /** What is new or changed, or has moved. */
  added: Seen[];
  lines: Line[];
  /** Without refs, which are dead or hidden. */
  removed: string[];
}

export const see = (lines: PageLine[]): Seen[] =>
  lines.map(withoutWall).map((line) => ({ line, pieces: describePieces(line) }));

const textOfSeen = ({ line, pieces }: Seen, length: number): string =>
  shorten(writeLine(joinPieces(line, pieces)), length);

const isBlank = ({ part }: Described): boolean => isText(part) && !part.text.trim();

const idsIn = ({ pieces }: Seen): number[] => pieces.flatMap(({ part }) => (isItem(part) && part.id) || []);

/** The part without what was entered in it. */
export const asFound = (part: LinePart): LinePart =>
  isItem(part) ? { ...part, checked: undefined, value: undefined, hasSecret: undefined } : part;

/** The positions in `order` that are not in its longest rising run: the fewest that must have moved. */
function outOfOrder(order: number[]): number[] {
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

const tickOf = ({ pieces }: Seen): boolean => pieces.some(({ part }) => isItem(part) && part.checked === true);

/** The rows in which a box has been checked, or cleared, and no word has changed. Many of them are told in one line. */
function tickedAmong(added: Seen[], stale: Seen[]): { ticked: Set<Seen>; summary: Line[] } {
  const wordsOf = ({ pieces }: Seen): string =>
    pieces.map(({ part }) => (isText(part) ? part.text : isItem(part) ? `${part.id} ${part.value}` : '')).join();
  const earlier = new Map(stale.map((seen) => [wordsOf(seen), tickOf(seen)]));
  const rows = added.filter((seen) => seen.line.group?.matches(ROW) && earlier.get(wordsOf(seen)) === !tickOf(seen));
  const many = [...Map.groupBy(rows, tickOf)].filter(([, alike]) => alike.length >= MANY_TICKED);
  return {
    ticked: new Set(many.flatMap(([, alike]) => alike)),
    summary: many.map(([checked, [first]]) => {
      // The rows that are off screen have changed too.
      const siblings = [...(first?.line.group?.parentElement?.children ?? [])];
      const boxes = siblings.flatMap((row) => row.querySelector('[type=checkbox],[role=checkbox]') ?? []);
      const count = boxes.filter((box) => isChecked(box) === checked).length;
      return { parts: [{ note: 'ticked', count, checked }] };
    }),
  };
}

/**
 * `elsewhere` is what changed off screen, and `typedIn` holds the fields whose new content the caller already knows.
 * Only a line that `isKnown` to the caller can be removed.
 */
export function difference(
  before: Seen[],
  after: Seen[],
  elsewhere: Seen[],
  typedIn: Set<Node>,
  isKnown = wasTold,
): Difference {
  const keyOfPiece = ({ node, part }: Described): string =>
    isText(part) ? part.text : ` ${JSON.stringify(node && typedIn.has(node) ? asFound(part) : part)} `;
  const keyOf = ({ pieces }: Seen): string => pieces.map(keyOfPiece).join('').replace(/\s+/g, ' ').trim();
  const unmatched = Map.groupBy(before, keyOf);
  const places = new Map(before.map((seen, index) => [seen, index]));
  const twice = new Set([...unmatched].flatMap(([key, alike]) => (alike.length > 1 ? [key] : [])));
  const fresh = new Set<Seen>();
  const kept: { seen: Seen; was: number }[] = [];
  [...after, ...elsewhere].forEach((seen, index) => {
    const key = keyOf(seen);
    const old = unmatched.get(key)?.shift();
    // A line that has only been drawn anew is still one that the client knows.
    if (old && old.line.block !== seen.line.block && old.pieces.some(({ node }) => node && wasTold(node)))
      markTold(seen.line);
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

  function describe(seen: Seen): Line {
    const { line, pieces } = seen;
    if (moved.has(seen) && !resorted) {
      const above = after[after.indexOf(seen) - 1];
      const { parts, frame } = joinPieces(line, pieces);
      return { parts: [...parts, { note: 'moved', after: above && textOfSeen(above, 50).replaceAll('"', '') }], frame };
    }
    // One changed link is not worth a whole menu.
    const old = new Set(
      stale.filter((each) => each.line.block === line.block).flatMap((each) => each.pieces.map(keyOfPiece)),
    );
    const changed = pieces.filter((piece) => !old.has(keyOfPiece(piece)));
    const crowded = line.pieces.filter((piece) => piece.kind === 'control').length > CROWDED_LINE;
    return joinPieces(line, crowded && !changed.every(isBlank) ? changed : pieces);
  }

  const added = [...after, ...elsewhere].filter((seen) => fresh.has(seen) || moved.has(seen));
  const { ticked, summary } = tickedAmong(added, stale);
  const rewritten = new Set([...fresh].map(({ line }) => line.block));
  const shownIds = new Set(after.flatMap(idsIn));
  const removed = stale.filter((seen) => {
    const nodes = seen.pieces.flatMap((piece) => (piece.node && !isBlank(piece) ? [piece.node] : []));
    const ids = idsIn(seen);
    if (!nodes.some(isKnown) || ids.some((id) => shownIds.has(id))) return false;
    // A list that keeps its elements shows another entry in them.
    const isReplaced = ids.length > 0 && deadAmong(ids).length === ids.length && nodes.some(isRendered);
    return isReplaced || (!rewritten.has(seen.line.block) && !nodes.some(isRendered));
  });
  return {
    added,
    lines: [...added.filter((seen) => !ticked.has(seen)).map(describe), ...summary].filter(
      ({ parts }) => parts.length > 0,
    ),
    removed: removed.map((seen) => textOfSeen(seen, 120)).filter(Boolean),
  };
}

export const markAllTold = (seen: Seen[]): void => seen.forEach(({ line }) => markTold(line));
