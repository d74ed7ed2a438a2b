/** Clicks and drags. An element is named as the button goes down, before the page can change it. */
import { closest, isKeyReceiver, isWithin, parentOf, type Point } from '@szkrabok/driver/page';
import { floats } from '../names/choice.ts';
import { isRecord } from '../names/keys.ts';
import { ancestorsOf, ownTexts } from '../names/search.ts';
import { begin, changesSinceBegin } from './effects.ts';
import { hoveredFor } from './hovering.ts';
import { modifiersOf, onInput, post } from './link.ts';
import type { InputSpot, PersonInput } from './messages.ts';
import { named } from './naming.ts';

const CONTROL =
  'a[href],button,input,textarea,select,label,summary,[onclick],[role=button],[role=link],[role=tab],[role=option],[role^=menuitem],[role=checkbox],[role=radio],[role=switch],[role=treeitem]';
/** These are recorded by the value that they end up with. */
const PICKED =
  'select,input:is([type=file],[type=range],[type=color],[type^=date],[type=time],[type=month],[type=week])';
const TEXT_FIELD = 'textarea,input:read-write:not([role=combobox],[aria-haspopup],[type=checkbox],[type=radio])';
const DRAG_PIXELS = 8;
const LEVELS = 6;
const BLANK_MS = 400;
const RESTS_MS = 100;
/** A click on nothing in particular is repeated in the corner of what it was on, where no row can have come. */
const CORNER = { x: 2, y: 2 };

interface Press {
  element: Element;
  at: Point;
  spot: InputSpot;
  offset: Point;
  input: PersonInput;
  isBlank: boolean;
  /** A click in the window's corner would be on nothing in particular too. */
  isLikeCorner: boolean;
}

let press: Press | undefined;
/** A click on nothing in particular, which is recorded only if it has an effect, such as closing a menu. */
let undecided: Press | undefined;

export function decide(): void {
  if (!undecided) return;
  const { element, input, isLikeCorner } = undecided;
  undecided = undefined;
  const { added, gone } = changesSinceBegin();
  const closesMenu = gone.some((block) => !block.isConnected || (floats(block) && !block.contains(element)));
  if (closesMenu && isLikeCorner) post({ type: 'outside' });
  else if (added || gone.length > 0) post(input);
}

const pointOf = ({ clientX: x, clientY: y }: MouseEvent): Point => ({ x, y });

function offsetIn(element: Element, { x, y }: Point): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: Math.round(x - left - element.clientLeft), y: Math.round(y - top - element.clientTop) };
}

const hasOwnCursor = (element: Element): boolean => {
  const [{ cursor }, parent] = [getComputedStyle(element), parentOf(element)];
  return /pointer|move|grab/.test(cursor) && (!parent || getComputedStyle(parent).cursor !== cursor);
};

/** What a person would say that they pressed, where the pointer is on an icon or a word inside it. */
function controlAt(target: Element): Element | undefined {
  if (target instanceof HTMLElement && target.isContentEditable)
    return closest(target, (each) => each.hasAttribute('contenteditable'));
  let levels = LEVELS;
  const near = closest(target, (each) => levels-- < 0 || each.matches(CONTROL));
  if (near?.matches(CONTROL)) return near;
  return ownTexts(target).length > 0 ? target : closest(target, hasOwnCursor);
}

function isOnScrollbar(target: Element, { offsetX, offsetY }: MouseEvent): boolean {
  const { clientWidth, clientHeight, scrollWidth, scrollHeight } = target;
  if (target === document.documentElement) return scrollHeight > clientHeight || scrollWidth > clientWidth;
  return (
    clientWidth > 0 &&
    ((scrollHeight > clientHeight && offsetX >= clientWidth) || (scrollWidth > clientWidth && offsetY >= clientHeight))
  );
}

/** Not so in a dialog, which a click outside would close, nor in a frame or a row, which may have a use for the click. */
function isLikeCorner(element: Element): boolean {
  const corner = window === top ? document.elementFromPoint(0, 0) : null;
  if (!corner || controlAt(corner)) return false;
  const isInRow = [element, ...ancestorsOf(element)].slice(0, LEVELS).some((each) => isRecord(each, each));
  return corner === element || !(isInRow || floats(element) || element.closest('dialog,[role$=dialog]'));
}

function pressed(target: Element, event: PointerEvent): Press | undefined {
  if (target.closest(PICKED) || isOnScrollbar(target, event)) return undefined;
  const control = controlAt(target);
  const element = control ?? target;
  const at = pointOf(event);
  const isSurface =
    element.matches('canvas,svg,svg *,[contenteditable],[role=slider]') ||
    (getComputedStyle(element).cursor === 'text' && !element.matches('input,textarea'));
  const isBlank = !control && !isSurface && (element.childElementCount > 0 || element === document.body);
  const offset = offsetIn(element, at);
  const isLarge = element.getBoundingClientRect().width > 100;
  const spot = { naming: named(element), position: isBlank ? CORNER : isSurface && isLarge ? offset : undefined };
  const hovered = hoveredFor(element).flatMap((each) => named(each) ?? []);
  const modifiers = modifiersOf(event);
  const isBox = element instanceof HTMLInputElement && /^(checkbox|radio)$/.test(element.type);
  const intoField = element.matches(TEXT_FIELD) && !isKeyReceiver(element);
  const input: PersonInput =
    isBox && event.button === 0 && modifiers.length === 0
      ? { type: 'check', checked: element.type === 'radio' || !element.checked, hovered, ...spot }
      : { type: 'click', button: event.button, modifiers, hovered, intoField, ...spot };
  return {
    element,
    at,
    spot,
    offset,
    input,
    isBlank,
    isLikeCorner: isBlank && input.type === 'click' && event.button === 0 && isLikeCorner(element),
  };
}

/** What is under the pointer, apart from the thing that is being carried and the copies that stand in for it. */
function destinationAt(at: Point, { element }: Press): Element | undefined {
  const carried = [element, ...ancestorsOf(element)].find((each) => isRecord(each, element)) ?? element;
  if (element.matches('canvas,svg,[role=slider]')) return element;
  const isCopy = (each: Element): boolean =>
    each !== carried && each.textContent !== '' && each.textContent === carried.textContent && !each.contains(carried);
  const under = (element.getRootNode() as Document | ShadowRoot)
    .elementsFromPoint(at.x, at.y)
    .find((each) => !isWithin(each, carried) && !closest(each, isCopy));
  if (!under || under instanceof SVGElement) return under ?? carried;
  return [under, ...ancestorsOf(under)].slice(0, LEVELS).find((each) => isRecord(each, each)) ?? under;
}

function dropped(from: Press, event: MouseEvent): void {
  const at = pointOf(event);
  const destination = destinationAt(at, from);
  if (!destination) return;
  post({
    type: 'drag',
    from: { naming: from.spot.naming, position: from.isBlank || from.spot.position ? from.offset : undefined },
    to: { naming: named(destination), position: offsetIn(destination, at) },
  });
}

function released(from: Press, event: PointerEvent): void {
  const { element, at, input, isBlank } = from;
  if (Math.hypot(event.clientX - at.x, event.clientY - at.y) >= DRAG_PIXELS) {
    const selects = element.matches('input,textarea') || (!hasOwnCursor(element) && getSelection()?.type === 'Range');
    const slipped = element.matches(CONTROL) && isWithin(event.composedPath()[0] as Node, element);
    const stayed = Math.hypot(offsetIn(element, at).x - from.offset.x, offsetIn(element, at).y - from.offset.y) < 2;
    if (!(slipped && stayed)) return selects ? undefined : dropped(from, event);
  }
  if (!isBlank) return post(input);
  undecided = from;
  void scheduler.postTask(() => undecided === from && decide(), { delay: BLANK_MS });
}

export function followPointer(): void {
  let clicks = 0;
  onInput(['pointerdown'], (target, event) => {
    decide();
    begin();
    press = pressed(target, event);
    clicks = press && !press.isBlank && press.input.type === 'click' ? clicks + 1 : 0;
  });
  // A click may take its element away at once, so the name is confirmed as soon as the pointer rests there.
  let over: Element | undefined;
  onInput(['pointerover'], (target) => {
    over = target;
    const rest = (): void => {
      const control = over === target && !press && target.isConnected ? controlAt(target) : undefined;
      if (control?.matches(CONTROL)) named(control);
    };
    void scheduler.postTask(rest, { delay: RESTS_MS });
  });
  onInput(['pointerup'], (_, event) => {
    if (press) released(press, event);
    press = undefined;
  });
  // The browser's own menu takes the pointer before the button comes up.
  onInput(['contextmenu'], () => {
    if (press?.input.type === 'click' && !press.isBlank) post(press.input);
    press = undefined;
  });
  onInput(['drop'], (_, event) => {
    if (press) dropped(press, event);
    press = undefined;
  });
  onInput(['dblclick'], () => clicks > 1 && post({ type: 'double' }));
}
