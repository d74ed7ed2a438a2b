import { closest, elementAt, focused, isWithin } from '../dom/tree.ts';
import { isInView } from '../dom/visibility.ts';

const MODAL = 'dialog:modal,[aria-modal=true],[role=dialog],[role=alertdialog]';
const POPUPS = '[role=dialog],[role=listbox],[role=menu],[role=alert],[role=status],[role=tooltip]';

/** Whether the element is laid over most of the screen, as a backdrop is. */
export function isBackdrop(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width * height >= 0.8 * innerWidth * innerHeight && /fixed|absolute/.test(getComputedStyle(element).position);
}

/** The topmost dialog that keeps a person from the page behind it. Some claim to be modal and block nothing, and some do the reverse. */
export function blockingDialog(): Element | undefined {
  const shown = [...document.querySelectorAll(MODAL)].filter(isInView);
  const around = closest(focused(), (element) => element.matches(MODAL));
  return [...shown, around ?? []].flat().findLast(blocks) ?? boxOverShade();
}

/** A dialog with no role: a box with controls in the middle of the screen, over an empty layer that covers the page. */
function boxOverShade(): Element | undefined {
  const [shade, ...beneath] = document.elementsFromPoint(2, 2);
  const isEmpty = shade?.matches('div:not(:has(:not(div)))') && !shade.textContent.trim();
  if (!shade || !isEmpty || !isBackdrop(shade) || elementAt(innerWidth - 20, innerHeight - 20) !== shade)
    return undefined;
  // A layer with nothing under it is a background.
  if (beneath.every((each) => each.contains(shade))) return undefined;
  const box = closest(
    elementAt(innerWidth / 2, innerHeight / 2),
    (each) => each.parentElement?.contains(shade) === true && !each.contains(shade),
  );
  return box?.querySelector('button,input,[role=button]') && !box.querySelector(MODAL) ? box : undefined;
}

function isOnTop(element: Element): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  return isWithin(elementAt(x + width / 2, y + height / 2), element);
}

function blocks(dialog: Element): boolean {
  if (dialog.matches(':modal')) return true;
  const corner = elementAt(2, 2);
  const backdrop = closest(corner, isBackdrop);
  if (dialog.ariaModal === 'true')
    return isWithin(corner, dialog) || (backdrop !== undefined && (backdrop === corner || isWithin(dialog, backdrop)));
  // An application's own root is as large as a backdrop, but has things in its corner.
  return isOnTop(dialog) && backdrop === corner && elementAt(innerWidth - 20, innerHeight - 20) === corner;
}

/** The dialog, and the menus and messages that it shows outside itself. */
export function withPopups(dialog: Element): Element[] {
  const outside = [...document.querySelectorAll(POPUPS)].filter(
    (popup) => !isWithin(popup, dialog) && popup.getBoundingClientRect().height > 0 && isOnTop(popup),
  );
  return [dialog, ...outside.filter((popup) => !outside.some((other) => other !== popup && other.contains(popup)))];
}
