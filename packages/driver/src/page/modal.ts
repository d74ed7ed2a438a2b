import { isOnScreen } from './screen.ts';
import { closest, elementAt, focused, isRendered, isWithin } from './tree.ts';

const MODAL = 'dialog:modal,[aria-modal=true]';
const POPUPS = '[role=listbox],[role=menu],[role=alert],[role=status],[role=tooltip]';

/** Whether the element is laid over most of the screen, as a backdrop is. */
export function isBackdrop(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width * height >= 0.8 * innerWidth * innerHeight && /fixed|absolute/.test(getComputedStyle(element).position);
}

/** The topmost dialog that keeps a person from the page behind it. Some claim to be modal and block nothing. */
export function blockingDialog(): Element | undefined {
  const around = closest(focused(), (element) => element.matches(MODAL));
  const dialog =
    around ?? [...document.querySelectorAll(MODAL)].findLast((each) => isRendered(each) && isOnScreen(each));
  if (!dialog || dialog.matches(':modal')) return dialog;
  const corner = elementAt(2, 2);
  const backdrop = closest(corner, isBackdrop);
  return isWithin(corner, dialog) || (backdrop && (backdrop === corner || isWithin(dialog, backdrop)))
    ? dialog
    : undefined;
}

/** The dialog, and the menus and messages that it shows outside itself. */
export function withPopups(dialog: Element): Element[] {
  const onTop = (popup: Element): boolean => {
    const { x, y, width, height } = popup.getBoundingClientRect();
    return height > 0 && isWithin(elementAt(x + width / 2, y + height / 2), popup);
  };
  const outside = [...document.querySelectorAll(POPUPS)].filter((popup) => !isWithin(popup, dialog) && onTop(popup));
  return [dialog, ...outside.filter((popup) => !outside.some((other) => other !== popup && other.contains(popup)))];
}
