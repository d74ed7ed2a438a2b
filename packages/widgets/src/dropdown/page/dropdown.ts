/** Follows one dropdown while it is opened, searched, scrolled and closed. */
import {
  ACTION_WATCH,
  changes,
  CLASS_SELECTORS,
  closest,
  currentElement,
  elementAt,
  elementOf,
  elementsIn,
  focused,
  idOf,
  isDisplayed,
  isDrawn,
  isWithin,
  nextFrame,
  parentOf,
  type Point,
  queryDeep,
  required,
  type Seen,
  toneOfText,
  watched,
  writePart,
} from '@szkrabok/driver/page';
import { boxOf, layerOf, textHolders, textsShown } from '../../field/page/parts.ts';
import { describeRow, type Dropdown, type Row, rowElements } from './list-rows.ts';

const SEARCH = 'input:is([type=text],[type=search],:not([type])):not([readonly],[disabled],[aria-hidden=true])';
const DIALOG = 'dialog,[role=dialog],[role=alertdialog],[aria-modal=true]';

let open: (Dropdown & { lists: Set<Element> }) | undefined;

const shownTexts = (): Set<Element> =>
  new Set(textHolders(document.body).filter((each) => isDisplayed(each) && isDrawn(each)));

function dropdown(): NonNullable<typeof open> {
  // The driver begins every dropdown before it asks, and a new document is a new world.
  if (!open) throw new Error('No dropdown is being followed');
  return open;
}

/** A spot of the box that is none of its values and buttons, as a distance from its middle. */
function blankSpot({ box }: Dropdown): Point {
  const { left, top, width, height } = box.getBoundingClientRect();
  const input = box.querySelector('input:not([type=hidden])');
  for (const across of input ? [0.5, 0.6, 0.7, 0.8, 0.4, 0.3, 0.9] : []) {
    const hit = elementAt(left + across * width, top + height / 2);
    if (hit?.contains(input) && isWithin(hit, box)) return { x: (across - 0.5) * width, y: 0 };
  }
  return { x: 0, y: 0 };
}

let animated = new WeakSet<EventTarget>();

const noteAnimation = ({ target }: Event): void => void (target && animated.add(target));

/** Whether the row's list has been animated since this was last asked. */
export function cameAnimated(id: number): boolean {
  const found = closest(required(id), (each) => animated.has(each)) !== undefined;
  animated = new WeakSet();
  return found;
}

/** Starts to follow the dropdown, and gives the box to click. */
export function beginDropdown(id: number): number {
  const control = required(id);
  addEventListener('animationstart', noteAnimation, true);
  open = { control, box: boxOf(control), before: shownTexts(), lists: new Set() };
  return idOf(open.box);
}

export const dropdownSpot = (): Point => blankSpot(dropdown());

export const openLists = (): Element[] => [...dropdown().lists];

/** Whether a click closed a list that was open from the start. If so, that list will count as new when it comes back. */
export function closedByClick(): boolean {
  const now = dropdown();
  const gone = [...now.before].some((each) => !isDrawn(each) && !isWithin(each, now.box));
  if (gone) now.before = shownTexts();
  return gone;
}

export interface Listing {
  rows: Row[];
  /** The input that filters the list. */
  search: number | undefined;
  expanded: boolean;
  /** Whether the list is still coming or going. */
  moving: boolean;
}

export async function listing(): Promise<Listing> {
  await nextFrame();
  const now = dropdown();
  const { control, box, lists } = now;
  const rows = rowElements(now);
  for (const row of [rows[0], rows.at(-1)]) if (row) lists.add(layerOf(row, box) ?? parentOf(row) ?? row);
  now.floats ||= rows.some((row) => layerOf(row, box));
  const active = focused();
  const inputs = [control, ...[box, ...lists].flatMap((each) => queryDeep(each, SEARCH))];
  if (active && layerOf(active, box)) inputs.unshift(active);
  const search = inputs.find((each) => each.matches(SEARCH) && each.ariaReadOnly !== 'true' && isDisplayed(each));
  return {
    rows: rows.map(describeRow),
    search: search && idOf(search),
    expanded: control.ariaExpanded === 'true' || box.querySelector('[aria-expanded=true]') !== null,
    moving: [...lists].some((list) => list.getAnimations().some(({ playState }) => playState === 'running')),
  };
}

/** What scrolls the list's rows, if anything does. */
export function listScroller(): number | undefined {
  const now = dropdown();
  const last = rowElements(now).at(-1);
  const scroller = closest(
    last ?? null,
    (each) => each.scrollHeight > each.clientHeight + 8 && getComputedStyle(each).overflowY !== 'visible',
  );
  return scroller && (scroller === now.box || !isWithin(now.box, scroller)) ? idOf(scroller) : undefined;
}

/** Scrolls the list to its top, or on to the rows that are not drawn yet. Undefined where it goes no further. */
export function scrollList(id: number, toTop: boolean): number | undefined {
  const [scroller, last] = [required(id), rowElements(dropdown()).at(-1)];
  if (!last) return undefined;
  const from = scroller.scrollTop;
  const drawn = last.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
  scroller.scrollTo({ top: toTop ? 0 : from + Math.max(drawn, scroller.clientHeight / 2), behavior: 'instant' });
  return scroller.scrollTop === from ? undefined : Math.round(scroller.scrollTop);
}

export interface ShownChoice {
  /** The texts in the control's box. */
  shown: string[];
  /** Those around it, where some controls list their values. */
  beside: string[];
}

/** Undefined if the control has left the page. */
export function shownChoice(id: number): ShownChoice | undefined {
  const control = currentElement(id);
  if (!control) return undefined;
  const box = boxOf(control);
  const parent = parentOf(box);
  const alone = parent && parent !== document.body && parent.getElementsByTagName('*').length < 5_000;
  const outside = (child: Element): boolean =>
    child !== box && !child.matches('label,:has(input,select,textarea)') && !open?.lists.has(child);
  return {
    shown: textsShown(box),
    beside: alone ? [...elementsIn(parent)].filter(outside).flatMap((child) => textsShown(child, box)) : [],
  };
}

/** Takes the focus out of the dropdown. */
export function blurDropdown(): boolean {
  const { box, lists } = dropdown();
  const active = focused();
  const inside = active instanceof HTMLElement && [box, ...lists].some((each) => isWithin(active, each));
  if (inside) active.blur();
  return inside;
}

/** Fakes the outside click that closes a list. It goes to an ancestor of the control, so it presses nothing and closes no dialog. */
export function clickBeside(): void {
  const { box } = dropdown();
  const around = closest(parentOf(box), (each) => each.matches(`${DIALOG},form,body`));
  // A dialog's own element may be its backdrop too.
  const neutral = around?.matches(DIALOG) ? closest(box, (each) => parentOf(each) === around) : around;
  if (!neutral || neutral === box) return;
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'])
    neutral.dispatchEvent(new PointerEvent(type, { bubbles: true, cancelable: true, composed: true }));
}

/** Whether Escape would go to the list, and not to a dialog around the control. */
export function escapeIsSafe(): boolean {
  const { box, lists } = dropdown();
  const inLayer = closest(parentOf(box), (each) => each.matches(DIALOG) || getComputedStyle(each).position === 'fixed');
  return !inLayer || [...lists].some((list) => isWithin(focused(), list));
}

/**
 * For a control that does not show its choices: whether each is in a hidden input beside it, or has newly come up in the page.
 * A choice is given by all its names. A message that names it may as well be a refusal.
 */
export function showsElsewhere(id: number, choices: string[][]): boolean {
  const control = elementOf(id);
  const inputs = (control && parentOf(boxOf(control)))?.querySelectorAll<HTMLInputElement>('input[type=hidden]') ?? [];
  const values = [...inputs].flatMap(({ value }) => value.split(','));
  changes(ACTION_WATCH);
  const { before, latest } = watched(ACTION_WATCH);
  const isNews = ({ node }: { node?: Node }): boolean =>
    !(node?.parentElement && toneOfText(node.parentElement) === 'bad') &&
    !closest(node ?? null, (each) => each === control || each.matches(`[role=alert],${CLASS_SELECTORS.refusal}`));
  const count = (seen: Seen[], name: string): number =>
    seen.flatMap(({ pieces }) => pieces).filter((piece) => isNews(piece) && writePart(piece.part).includes(name))
      .length;
  const replaced = before.filter(({ line }) => latest.some((each) => each.line.block === line.block));
  return choices.every((names) =>
    names.some((name) => values.includes(name) || count(latest, name) > count(replaced, name)),
  );
}
