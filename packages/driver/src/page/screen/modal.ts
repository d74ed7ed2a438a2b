import { isFloating, scrollsVertically } from '../dom/geometry.ts';
import { perLook } from '../dom/per-look.ts';
import { closest, elementAt, elementsIn, focused, isWithin, queryDeep } from '../dom/tree.ts';
import { isInView, isRendered } from '../dom/visibility.ts';
import { CLASS_SELECTORS } from '../dom/vocabulary.ts';

const MODAL = 'dialog:modal,[aria-modal=true],[role=dialog],[role=alertdialog]';
const POPUPS = '[role=dialog],[role=listbox],[role=menu],[role=alert],[role=status],[role=tooltip]';

/** Whether the element is laid over most of the screen, as a backdrop is. */
export function isBackdrop(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width * height >= 0.8 * innerWidth * innerHeight && isFloating(element);
}

/** The topmost dialog that keeps a person from the page behind it. Some claim to be modal and block nothing, and some do the reverse. */
export function blockingDialog(): Element | undefined {
  const shown = [...document.querySelectorAll(MODAL)].filter(isInView);
  const around = closest(focused(), (element) => element.matches(MODAL));
  return [...shown, around ?? []].flat().findLast(blocks) ?? boxOverShade();
}

/** A dialog with no role: a box with controls, over or inside a bare layer that covers the page. */
function boxOverShade(): Element | undefined {
  const corners = [
    [2, 2],
    [innerWidth - 20, innerHeight - 20],
    [2, innerHeight - 20],
    [innerWidth - 20, 2],
  ] as const;
  const [shade, ...beneath] = document.elementsFromPoint(2, 2);
  if (!shade || !isBackdrop(shade) || shade.matches('canvas,img,video,iframe,svg')) return undefined;
  const inside = [...elementsIn(shade)].filter((child) => isRendered(child) && child.textContent.trim());
  // A layer with nothing under it is a background, or the application itself.
  const hasPage = (inside.length === 0 && beneath.some((each) => !each.contains(shade))) || isTinted(shade);
  // A drawer takes two of the corners.
  if (!hasPage || inside.length > 1 || corners.filter(([x, y]) => elementAt(x, y) === shade).length < 2)
    return undefined;
  const isBox = (each: Element): boolean => each.parentElement?.contains(shade) === true && !each.contains(shade);
  const over = [
    [0.5, 0.5],
    [0.5, 0.2],
    [0.95, 0.5],
  ].map(([x = 0, y = 0]) => closest(elementAt(x * innerWidth, y * innerHeight), isBox));
  const holdsButton = (box: Element | undefined): boolean => Boolean(box?.querySelector('button,input,[role=button]'));
  const box = inside[0] ?? over.find(holdsButton);
  return holdsButton(box) && !box?.matches(MODAL) && !box?.querySelector(MODAL) ? box : undefined;
}

/** Whether the page shows through the layer, which is then made to dim it. */
const isTinted = (layer: Element): boolean =>
  /^rgba\(.*, 0\.\d+\)$|\/ 0\.\d+\)$/.test(getComputedStyle(layer).backgroundColor) &&
  document.body.textContent.length > layer.textContent.length;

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

/** A menu that is as high as the screen is a part of the page. */
const isOpenPopup = perLook((element: Element): boolean => {
  if (!element.matches(`dialog[open],:popover-open,${MODAL},[role=menu],[role=listbox],${CLASS_SELECTORS.popup}`))
    return false;
  const isLow = (each: Element): boolean => each.clientHeight < 0.9 * innerHeight;
  let level = 0;
  const layer = closest(
    element,
    (each) => level++ < 4 && isFloating(each) && (each === element || isLow(each) || isBackdrop(each)),
  );
  return layer !== undefined && (element.matches(MODAL) || isLow(element)) && isInView(element) && isOnTop(element);
});

/** The open menu or dialog that the element is in. */
export const openPopupAround = (element: Element): Element | undefined => closest(element, isOpenPopup);

/** What scrolls the open dialog's content: its largest area that does, or else the dialog, as the layer around it may. */
export function scrollAreaOfDialog(): Element | undefined {
  const dialog = blockingDialog();

  const areas = dialog ? queryDeep(dialog, ':not(textarea,select)').filter(scrollsVertically) : [];
  return areas.sort((a, b) => b.clientHeight * b.clientWidth - a.clientHeight * a.clientWidth)[0] ?? dialog;
}
