/** The parts of a drawn control: its box, what floats over the page for it, and what it shows. */
import { closest, hasRoom, isDrawn, isWithin, parentOf, queryDeep, squash } from '@szkrabok/driver/page';

const LEVELS = 4;
const TALLEST_BOX = 80;

/** The positioned ancestor that floats the element over the page. One that stays within the box, like a placeholder, is ignored. */
export function layerOf(element: Element, box: Element): Element | undefined {
  const inner = box.getBoundingClientRect();
  let layer: Element | undefined;
  for (let at: Element | null = element; at && !isWithin(box, at); at = parentOf(at)) {
    if (!/absolute|fixed/.test(getComputedStyle(at).position) || !hasRoom(at)) continue;
    const { top, bottom } = at.getBoundingClientRect();
    if (!isWithin(at, box) || top < inner.top - 12 || bottom > inner.bottom + 12) layer = at;
  }
  return layer;
}

/** The widget that is drawn in place of a hidden select, which libraries put beside it or around it. */
export function widgetOver(select: HTMLSelectElement): Element | undefined {
  if (isDrawn(select)) return undefined;
  const parent = select.parentElement;
  const isWidget = (element: Element | null): element is Element =>
    element !== null &&
    !element.matches('label,form,body,select,input,textarea,a[href],button:not([type=button])') &&
    isDrawn(element) &&
    [element, ...element.querySelectorAll('*')].some(
      (each) =>
        each.matches('[role=combobox],[aria-haspopup],[aria-expanded]') || getComputedStyle(each).cursor === 'pointer',
    );
  if (parent?.matches('[role=combobox],[aria-haspopup]') && isDrawn(parent)) return parent;
  if (parent && getComputedStyle(parent).cursor === 'pointer' && isWidget(parent)) return parent;
  return [select.nextElementSibling, select.previousElementSibling].find(isWidget);
}

export function hasFrame(element: Element): boolean {
  const { borderBottomWidth, boxShadow } = getComputedStyle(element);
  return parseFloat(borderBottomWidth) > 0 || boxShadow !== 'none';
}

/** What looks like the control. A bare input is only the caret in a frame that also shows the chosen values. */
export function boxOf(control: Element): Element {
  if (!(control instanceof HTMLInputElement) || (hasFrame(control) && isDrawn(control))) return control;
  let box: Element = control;
  for (let level = 0, at = parentOf(control); at && level < LEVELS; level++, at = parentOf(at)) {
    const others = queryDeep(at, 'input,select,textarea').filter((each) => each !== control && isDrawn(each));
    if (at.matches('form,body') || others.some((each) => each.ariaHidden !== 'true' && !layerOf(each, control))) break;
    box = at;
    if (hasFrame(at)) return at;
    if (at.clientHeight > 2.5 * Math.max(control.offsetHeight, 20)) break;
  }
  return box.clientHeight > 100 ? (parentOf(control) ?? control) : box;
}

/** The elements under `root` that have text of their own. */
export const textHolders = (root: Element): Element[] =>
  [root, ...queryDeep(root, '*')].filter((element) => ownText(element) !== '');

export function ownText(element: Element): string {
  let text = '';
  for (let node = element.firstChild; node; node = node.nextSibling) if (node instanceof Text) text += node.data;
  return text && squash(text);
}

/** Some controls mark the values in their closed box as options too. */
export const isValueIn = (box: Element, option: Element): boolean =>
  box.role === 'combobox' && box.clientHeight < TALLEST_BOX && isWithin(option, box) && !layerOf(option, box);

/** The texts that `root` shows, apart from its open list. */
export function textsShown(root: Element, box = root): string[] {
  const isListed = (element: Element): boolean =>
    layerOf(element, box) !== undefined ||
    closest(element, (each) => each.role === 'option' && !isValueIn(box, each)) !== undefined;
  const inputs = [root, ...queryDeep(root, 'input')].filter(
    (each): each is HTMLInputElement => each instanceof HTMLInputElement && /^(text|search)$/.test(each.type),
  );
  return [
    ...textHolders(root).map((element) => [element, ownText(element)] as const),
    ...inputs.filter((input) => input.ariaHidden !== 'true').map((input) => [input, squash(input.value)] as const),
  ].flatMap(([element, text]) => (/[^\s×✕✖▾▼⌄,]/.test(text) && isDrawn(element) && !isListed(element) ? text : []));
}
