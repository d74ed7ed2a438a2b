/** The scope of what is on screen. It costs about as much on a page of 50,000 rows as on one of 50. */
import { childrenOf, elementAt, elementCount, elementsIn, focused, parentOf } from '../dom/tree.ts';
import { type Box, isOnScreen, overlaps, viewport } from '../dom/visibility.ts';
import type { Scope } from './walk.ts';

const LONG_LIST = 200;
const ENDS = 8;
const LONG_TEXT = 20_000;
const SEARCHED_FOR_FLOATERS = 1200;

interface Place {
  /** The part of the screen that scroll areas above leave. */
  clip: Box;
  /** Inside something small, which is taken whole so that no row or paragraph is cut. */
  whole: boolean;
  /** Inside something fixed or sticky. */
  pinned: boolean;
  /** How far scrolling can bring things in from each side. */
  room: Box;
}

/** How far the element scrolls towards each side, added to how far the areas around it do. */
function roomIn(area: Element, outer?: Box): Box {
  const [x, y] = [Math.abs(area.scrollLeft), Math.abs(area.scrollTop)];
  const [across, down] = [area.scrollWidth - area.clientWidth, area.scrollHeight - area.clientHeight];
  // An area that starts at its far end, as a chat or a right-to-left page does, counts its position downward from 0.
  const upward = area.scrollTop < 0 || (y === 0 && getComputedStyle(area).flexDirection === 'column-reverse');
  return {
    top: (outer?.top ?? 0) + (upward ? down - y : y),
    bottom: (outer?.bottom ?? 0) + (upward ? y : down - y),
    left: (outer?.left ?? 0) + across,
    right: (outer?.right ?? 0) + Math.max(across, x),
  };
}

const NO_ROOM: Box = { top: 0, bottom: 0, left: 0, right: 0 };

function boxOfText(node: Node): Box {
  // Measuring a text takes as long as it has lines.
  if (node instanceof Text && node.length > LONG_TEXT && node.parentElement)
    return node.parentElement.getBoundingClientRect();
  const range = document.createRange();
  range.selectNodeContents(node);
  return range.getBoundingClientRect();
}

/** Fixed and absolute elements are on screen wherever their parents are. Gives them and their ancestors. */
function pathsToFloaters(): Set<Element> {
  const floaters: (Element | null)[] = [focused()];
  const queue: Element[] = [document.documentElement];
  for (const element of queue) {
    const { display, position } = getComputedStyle(element);
    if (display === 'none') continue;
    if ((position === 'fixed' || position === 'absolute') && isOnScreen(element)) floaters.push(element);
    const children = element.shadowRoot?.children ?? elementsIn(element);
    if (children.length < LONG_LIST && queue.length < SEARCHED_FOR_FLOATERS) queue.push(...children);
  }
  if (queue.length < elementCount() / 2) floaters.push(elementAt(innerWidth / 2, innerHeight / 2));
  const paths = new Set<Element>();
  for (const floater of floaters) for (let at = floater; at && !paths.has(at); at = parentOf(at)) paths.add(at);
  return paths;
}

export class Screen implements Scope<Place> {
  readonly start: Place = {
    clip: viewport(),
    whole: false,
    pinned: false,
    room: roomIn(document.scrollingElement ?? document.documentElement),
  };
  readonly taken = new Set<Node>();
  /** The last thing taken that scrolls with the page: reading goes on from there. */
  last: Node | undefined;
  /** How far what was left out reaches, in pixels. */
  above = 0;
  below = 0;
  /** Something was left out that scrolling would show. Pages also park things far outside, where it would not. */
  reachable = false;
  private floaters: Set<Element> | undefined;

  private leaveOut(box: Box, { clip, room }: Pick<Place, 'clip' | 'room'>): undefined {
    const { top, bottom, left, right } = clip;
    const reach = {
      top: top - room.top,
      bottom: bottom + room.bottom,
      left: left - room.left,
      right: right + room.right,
    };
    if (!overlaps(box, reach)) return undefined;
    this.reachable = true;
    if (box.bottom <= top) this.above = Math.max(this.above, Math.min(top - box.top, room.top));
    if (box.top >= bottom) this.below = Math.max(this.below, Math.min(box.bottom - bottom, room.bottom));
    return undefined;
  }

  enter(element: Element, style: CSSStyleDeclaration, outer: Place): Place | undefined {
    const { position } = style;
    const floats = position === 'fixed' || position === 'absolute';
    const page = element === document.documentElement || element === document.body;
    const clips = !page && style.overflow !== 'visible' && style.display !== 'inline';
    if (outer.whole && !floats && !clips) return outer;

    const pinned = outer.pinned || position === 'fixed' || position === 'sticky';
    const clip = floats ? this.start.clip : outer.clip;
    const around = position === 'fixed' ? NO_ROOM : outer.room;
    // The body scrolls by itself where the root element does not.
    const scrolls =
      clips || (element === document.body && element !== document.scrollingElement && style.overflow !== 'visible');
    const room = scrolls ? roomIn(element, around) : around;
    const { top, left, right, bottom, height, width } = element.getBoundingClientRect();
    // What has no area says nothing about where its children are.
    if (page || ((height === 0 || width === 0) && !clips)) return { clip, pinned, room, whole: false };
    const box = {
      top,
      left,
      right,
      bottom: bottom <= clip.top && !clips ? Math.max(bottom, top + element.scrollHeight) : bottom,
    };
    if (!overlaps(box, clip) && (floats || !outer.whole)) {
      this.floaters ??= pathsToFloaters();
      return this.floaters.has(element)
        ? { clip, pinned, room, whole: false }
        : this.leaveOut(box, { clip, room: around });
    }
    const small = Math.max(height, element.scrollHeight) <= innerHeight / 2 && element.childElementCount < LONG_LIST;
    if (!clips || (small && height > 0)) return { clip, pinned, room, whole: small };
    const inner = {
      top: Math.max(top, clip.top),
      left: Math.max(left, clip.left),
      bottom: Math.min(bottom, clip.bottom),
      right: Math.min(right, clip.right),
    };
    return { clip: inner, pinned, room, whole: false };
  }

  children(element: Element, place: Place): Iterable<Node> {
    return (
      (!place.whole &&
        !element.shadowRoot &&
        element.childElementCount >= LONG_LIST &&
        this.visibleRun(element, place)) ||
      childrenOf(element)
    );
  }

  /** Bisects a long list that runs down the page. Undefined if it does not run so. */
  private visibleRun(list: Element, place: Place): Node[] | undefined {
    const { clip } = place;
    const items = elementsIn(list);
    const count = items.length;
    const boxAt = (index: number): DOMRect => items[index]?.getBoundingClientRect() ?? new DOMRect();
    const samples = Array.from({ length: 16 }, (_, index) => boxAt(Math.floor((index * (count - 1)) / 16)));
    if (!samples.every((box, index) => box.height > 0 && box.top > (samples[index - 1]?.top ?? -Infinity)))
      return undefined;
    let [low, high] = [0, count];
    while (low < high) {
      const middle = (low + high) >> 1;
      const box = boxAt(middle);
      if (box.height === 0) return undefined;
      if (box.bottom <= clip.top) low = middle + 1;
      else high = middle;
    }
    // A few to either side, as neighbours in a grid differ in height.
    const from = Math.max(0, low - 8);
    let to = low;
    while (to < count && boxAt(to).top < clip.bottom) to++;
    to = Math.min(count, to + 8);
    if (from > 0) this.leaveOut(boxAt(0), place);
    if (to < count) {
      const listBottom = list.getBoundingClientRect().top + list.scrollHeight - list.scrollTop;
      this.leaveOut(new DOMRect(clip.left, clip.bottom, 1, listBottom - clip.bottom), place);
    }

    const run: Node[] = [];
    const start = from === 0 ? list.firstChild : (items[from] ?? null);
    for (let node = start; node && node !== items[to]; node = node.nextSibling) run.push(node);
    // A sticky header or footer is among the first or last few. Comparing positions takes as long as the list is.
    const first = Array.from({ length: Math.min(ENDS, from) }, (_, index) => items[index] ?? []).flat();
    const last = Array.from(
      { length: Math.min(ENDS, count - to) },
      (_, index) => items[count - 1 - index] ?? [],
    ).flat();
    const known = new Set<Node>([...first, ...run, ...last]);
    this.floaters ??= pathsToFloaters();
    const strays = [...this.floaters].filter((other) => other.parentNode === list && !known.has(other));
    const earlier = strays.filter(
      (stray) => run[0] && stray.compareDocumentPosition(run[0]) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    return [...first, ...earlier, ...run, ...strays.filter((stray) => !earlier.includes(stray)), ...last.reverse()];
  }

  takes(node: Node, place: Place): boolean {
    const { clip, whole, pinned } = place;
    if (!whole) {
      const box = node instanceof Element ? node.getBoundingClientRect() : boxOfText(node);
      if (box.bottom > box.top && !overlaps(box, clip)) return this.leaveOut(box, place) ?? false;
    }
    this.taken.add(node);
    if (!pinned) this.last = node;
    return true;
  }
}
