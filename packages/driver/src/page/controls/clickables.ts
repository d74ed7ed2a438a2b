/** Elements that have no control role, and still invite a click or a drag. */
import { holdsControl } from '../dom/roles.ts';
import { elementsIn, parentOf, squash } from '../dom/tree.ts';
import { CLASS_NAMES } from '../dom/vocabulary.ts';

export type PointerRole = 'clickable' | 'draggable' | '';

const LISTS = 'ul,ol,tbody,[role=list]';
const DRAG_CURSOR = /^(move|grab|grabbing|all-scroll)$/;
const CLICK_CURSOR = /^(pointer|crosshair|cell|copy|alias|zoom-in|zoom-out)$/;
const ICON = { least: 6, most: 48 };
/** Anything narrower is a button or a chip, whose icon is decoration, rather than a row with actions. */
const ROW_WIDTH = 300;

const listening = new WeakSet<Element>();

/** Records elements that have click listeners, which only the protocol can see. */
export function markListening(...elements: unknown[]): void {
  for (const element of elements) if (element instanceof Element) listening.add(element);
}

const namesAnother = (element: Element): boolean =>
  (element.getRootNode() as ParentNode).querySelector(`[aria-labelledby~="${CSS.escape(element.id)}"]`) !== null;

const invites = (cursor: string): boolean => CLICK_CURSOR.test(cursor) || DRAG_CURSOR.test(cursor);
const hasInvitingCursor = (element: Element): boolean => invites(getComputedStyle(element).cursor);

/** A listener on a container is usually there on behalf of what is inside: its controls, or a list's items. */
function takesOwnClicks(element: Element): boolean {
  const list = element.parentElement;
  const listens = listening.has(element) ? !element.matches(LISTS) : list && listening.has(list) && list.matches(LISTS);
  if (!listens || element.ariaHidden === 'true' || element.textContent.length >= 200 || holdsControl(element))
    return false;
  const { width, height } = element.getBoundingClientRect();
  if (width * height === 0 || width * height > (innerWidth * innerHeight) / 4) return false;
  return hasInvitingCursor(element) || ![...element.querySelectorAll('*')].some(hasInvitingCursor);
}

/** In a list that the arrow keys move through, one item is in the tab order and the others wait their turn. */
const isRovingItem = (element: Element): boolean =>
  element.matches('li[tabindex="-1"],li [tabindex="-1"]') &&
  Boolean(element.closest(LISTS)?.querySelector(`${element.localName}[tabindex="0"]`));

/** `cursor` is the element's own, and `outerCursor` its parent's. */
export function pointerRole(element: Element, cursor: string, outerCursor: string): PointerRole {
  if (element === document.body || element === document.documentElement) return '';

  // A custom field's label listens only to pass the focus on.
  if (element.matches('label[id]') && namesAnother(element)) return '';
  const startsCursor = cursor !== outerCursor && invites(cursor);
  const attributes = element.hasAttributes();
  if ((startsCursor && DRAG_CURSOR.test(cursor)) || (attributes && element.matches('[draggable=true]')))
    return 'draggable';
  if (startsCursor || takesOwnClicks(element) || (attributes && isRovingItem(element))) return 'clickable';
  return attributes && element.matches('[onclick],[ondblclick],[onmousedown],[onpointerdown]') ? 'clickable' : '';
}

/** A sash between panes, a drawn scroll bar or a spacer: it has no words, and is a mere line or is hidden from screen readers. */
export function isTrim(element: Element): boolean {
  const isBare = element.childElementCount <= 2 && !element.textContent && !element.querySelector(':not(div)');
  if (!(element instanceof HTMLElement) || !isBare || element.matches('[title],[aria-label],[aria-labelledby],img'))
    return false;
  const { offsetWidth, offsetHeight } = element;
  const [thin, long] = [Math.min(offsetWidth, offsetHeight), Math.max(offsetWidth, offsetHeight)];
  const isLine = thin <= 14 && long >= 4 * thin;
  return (
    isLine ||
    /resize$|all-scroll/.test(getComputedStyle(element).cursor) ||
    (element.closest('[aria-hidden=true],[role=menuitem]') !== null && !draws(element))
  );
}

export function pointerRoleOf(element: Element): PointerRole {
  const parent = parentOf(element);
  const cursor = getComputedStyle(element).cursor;
  const role = pointerRole(element, cursor, parent ? getComputedStyle(parent).cursor : '');
  return role || (CLICK_CURSOR.test(cursor) && isIcon(element) ? 'clickable' : '');
}

function draws(element: Element): boolean {
  if (element.matches('svg,svg *,img') || element.querySelector('svg,img')) return true;
  const { backgroundImage, maskImage, content, clipPath } = getComputedStyle(element);
  if (content !== 'normal' || clipPath !== 'none') return true;
  const generated = ['::before', '::after'].some((pseudo) => getComputedStyle(element, pseudo).content !== 'none');
  return backgroundImage !== 'none' || maskImage !== 'none' || generated || [...elementsIn(element)].some(draws);
}

/** A small picture, or a single sign such as ×. */
function isIcon(element: Element): boolean {
  if (element.childElementCount > 8 || element.textContent.length > 40) return false;
  const { width, height } = element.getBoundingClientRect();
  if (Math.min(width, height) < ICON.least || Math.max(width, height) > ICON.most) return false;
  const text = element instanceof HTMLElement ? squash(element.innerText) : '';
  if (!text) return draws(element) || listening.has(element);
  // Some icon fonts turn a word into a picture.
  return (
    /^[×✕✖⋮⋯★☆\p{Extended_Pictographic}]\ufe0f?$/u.test(text) ||
    /icon|symbol/i.test(getComputedStyle(element).fontFamily)
  );
}

/** Whether something inside `row`, which has a ref already, does another thing when it is clicked. */
export function actsApart(element: Element, row: Element, rowRole: string, startsCursor: boolean): boolean {
  const declares =
    listening.has(element) || element.matches('[onclick]') || (startsCursor && hasInvitingCursor(element));
  if (element instanceof SVGElement && row instanceof SVGElement) {
    // A node's body listens too, and is the node.
    const [box, whole] = [element.getBoundingClientRect(), row.getBoundingClientRect()];
    return declares && box.width > 0 && box.width * box.height < 0.4 * whole.width * whole.height;
  }
  if (!isIcon(element) || !squash(row.textContent.slice(0, 500))) return false;
  const isPicture = element.matches('img');
  if (declares || (!isPicture && element.matches('[title],[aria-label]'))) return true;
  const names = `${element.getAttribute('class')} ${element.firstElementChild?.getAttribute('class')}`;
  if (CLASS_NAMES.removingIcon.test(names) || /^[×✕✖]$/.test(squash(element.textContent))) return true;
  const opensRow = CLASS_NAMES.openingIcon.test(names);
  return rowRole === 'clickable' && !isPicture && !opensRow && row.getBoundingClientRect().width >= ROW_WIDTH;
}
