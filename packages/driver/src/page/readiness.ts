/** Whether a person could act on an element now, and if not, what is in the way. */
import { suspect } from './closed-roots.ts';
import { isDisabled, label } from './describe.ts';
import { idOf, required } from './ids.ts';
import { blockingDialog, isBackdrop } from './modal.ts';
import { editContextOf, isNativeField, roleOf } from './roles.ts';
import { closest, elementAt, isRendered, isWithin } from './tree.ts';

/** `pointer` needs a free spot to click, `keyboard` only that no overlay blocks the page, `sight` only to be drawn. */
export type Need = 'pointer' | 'hover' | 'keyboard' | 'sight';

export interface Point {
  x: number;
  y: number;
}

export type Readiness =
  | { label: string; obstacle: string }
  /** `id` is what to act on. `offset` is given where the middle is covered and that spot is not. */
  | { label: string; id: number; point: Point; offset?: Point };

const SPOTS = [
  [0.5, 0.5],
  [0.15, 0.5],
  [0.85, 0.5],
  [0.5, 0.15],
  [0.5, 0.85],
] as const;

function hasArea(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width > 0 && height > 0;
}

function spotsOn(element: Element): Point[] {
  return [...element.getClientRects()].slice(0, 3).flatMap((box) => {
    const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
    const [width, height] = [Math.min(box.right, innerWidth) - left, Math.min(box.bottom, innerHeight) - top];
    return width > 0 && height > 0
      ? SPOTS.map(([across, down]) => ({ x: left + across * width, y: top + down * height }))
      : [];
  });
}

export function reaches({ x, y }: Point, element: Element): boolean {
  const hit = elementAt(x, y);
  // A hit on slotted text is reported as the shadow host, which is outside the control that shows the text.
  const slotted = hit?.shadowRoot && isWithin(element, hit) && hit.shadowRoot.elementsFromPoint(x, y).includes(element);
  const { pointerEvents } = getComputedStyle(element);
  return (
    isWithin(hit, element) ||
    Boolean(slotted) ||
    (pointerEvents === 'none' && hit !== null && hit === element.closest('a,button'))
  );
}

function freeSpot(element: Element): { point: Point; middle: boolean } | undefined {
  const look = (): { point: Point; middle: boolean } | undefined => {
    const spots = spotsOn(element);
    const point = spots.find((spot) => reaches(spot, element));
    return point && { point, middle: point === spots[0] };
  };
  const { top, bottom } = element.getBoundingClientRect();
  const now = top >= 0 && bottom <= innerHeight && window === window.top ? look() : undefined;
  if (now?.middle) return now;
  // The middle of the screen is clear of sticky headers and footers, unless the page cannot scroll that far.
  for (const block of window === window.top
    ? (['center', 'end', 'start'] as const)
    : (['nearest', 'center'] as const)) {
    element.scrollIntoView({ block, inline: 'nearest', behavior: 'instant' });
    const spot = look();
    if (spot) return spot;
  }
  return undefined;
}

function coveredBy(hit: Element | null, element: Element): string {
  if (getComputedStyle(element).pointerEvents === 'none') return 'takes no clicks now (pointer-events: none).';
  const dialog = blockingDialog();
  const outside = (other: Element): boolean => !isWithin(element, other);
  const layer =
    (dialog && outside(dialog) ? dialog : undefined) ??
    closest(hit, (other) => outside(other) && /dialog/.test(roleOf(other))) ??
    closest(hit, (other) => outside(other) && /fixed|sticky|absolute/.test(getComputedStyle(other).position)) ??
    (hit && outside(hit) ? hit : undefined);
  return layer
    ? `is covered by ${label(layer)}. Close that first.`
    : 'is out of reach: it is clipped, or outside the screen. Open what holds it first.';
}

/** The element, or the label that stands in for a restyled checkbox, radio button or file input. */
function standIns(element: Element): Element[] {
  return [
    element,
    ...(isNativeField(element) && /checkbox|radio|file/.test(element.type) ? (element.labels ?? []) : []),
  ];
}

export function prepare(id: number, need: Need): Readiness {
  const element = required(id);
  const control = element instanceof HTMLLabelElement ? (element.control ?? element) : element;
  const name = label(control === element || isRendered(control) ? control : element);
  const refuse = (obstacle: string): Readiness => ({ label: name, obstacle });
  const boxless = getComputedStyle(element).display === 'contents';
  const shown = (boxless ? [...element.children] : standIns(element)).filter(
    // Such an editor takes its keys through an element with no size.
    (each) => isRendered(each) && (hasArea(each) || editContextOf(each)),
  );
  const [first] = shown;
  if (!first) return refuse('is not visible. Open what holds it first, or take a new snapshot.');
  if (need === 'sight') return { label: name, id, point: { x: 0, y: 0 } };
  if (need !== 'hover' && isDisabled(control)) return refuse('is disabled.');

  for (const candidate of shown) {
    const spot = freeSpot(candidate);
    if (!spot) continue;
    const box = candidate.getBoundingClientRect();
    const offset = {
      x: spot.point.x - box.left - candidate.clientLeft,
      y: spot.point.y - box.top - candidate.clientTop,
    };
    return {
      label: name,
      id: need === 'keyboard' ? id : idOf(candidate),
      point: spot.point,
      offset: spot.middle ? undefined : offset,
    };
  }
  const [point] = spotsOn(first);
  const hit = point ? elementAt(point.x, point.y) : null;
  if (hit && !hasArea(hit)) suspect(hit, true);
  const dialog = blockingDialog();
  const inert = closest(element, (each) => each.hasAttribute('inert'));
  const shutOut =
    inert ||
    (dialog && !isWithin(element, dialog)) ||
    closest(hit, (each) => isBackdrop(each) && !isWithin(element, each));
  if (need === 'keyboard' && !shutOut) return { label: name, id, point: point ?? { x: 0, y: 0 } };
  return refuse(inert && !dialog ? 'is inert: the page has switched that part off.' : coveredBy(hit, first));
}

/** Checks a point of a frame's document from outside. Gives that point in this document, or what covers the frame there. */
export function passThrough(frameId: number, { x, y }: Point): Point | { obstacle: string } {
  const frame = required(frameId);
  const box = frame.getBoundingClientRect();
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  const scale = frame instanceof HTMLElement && frame.offsetWidth > 0 ? box.width / frame.offsetWidth : 1;
  const point = {
    x: box.left + (frame.clientLeft + parseFloat(paddingLeft) + x) * scale,
    y: box.top + (frame.clientTop + parseFloat(paddingTop) + y) * scale,
  };
  const hit = elementAt(point.x, point.y);
  if (hit === frame) return point;
  const obstacle = coveredBy(hit, frame);
  scrollBy({ top: point.y - innerHeight / 2, behavior: 'instant' });
  return { obstacle };
}
