/** Editors and terminals that draw their own text, and take the keys through an element that nobody sees. */
import { editContextOf } from '../dom/roles.ts';
import { closest, elementsIn, parentOf } from '../dom/tree.ts';
import { isRendered } from '../dom/visibility.ts';
import { entryFor } from './chips.ts';

const FINGERTIP = 10;

const isSmall = (element: Element): boolean => {
  const { width, height } = element.getBoundingClientRect();
  return width < FINGERTIP || height < FINGERTIP;
};

/** Whether the element only receives keys, on behalf of something that is drawn elsewhere. */
export function isKeyReceiver(element: Element): boolean {
  if (editContextOf(element)) return true;
  if (!(element instanceof HTMLTextAreaElement) || !isRendered(element) || entryFor(element)) return false;
  const { opacity, zIndex, position } = getComputedStyle(element);
  const parent = parentOf(element);
  const clipped = parent !== null && getComputedStyle(parent).overflow === 'hidden' && isSmall(parent);
  return clipped || (position !== 'static' && (opacity === '0' || Number(zIndex) < 0 || isSmall(element)));
}

export const showsTextCursor = (element: Element): boolean => getComputedStyle(element).cursor === 'text';

/** Whether a good part of the width is a place for text, as the pointer's shape tells a person. */
const hasTextArea = (element: Element, width: number, depth = 5): boolean =>
  element.getBoundingClientRect().width > width / 3 && showsTextCursor(element) && !element.matches('input,textarea')
    ? true
    : depth > 0 && [...elementsIn(element)].some((child) => hasTextArea(child, width, depth - 1));

/** The box in which the text of a key receiver is drawn. */
export function surfaceOf(receiver: Element): Element | undefined {
  const box = closest(parentOf(receiver), (each) => !isSmall(each));
  if (!box || box === document.body || box === document.documentElement) return undefined;
  if (editContextOf(receiver) && receiver.clientHeight > box.clientHeight / 2 && receiver.textContent) return undefined;
  return hasTextArea(box, box.getBoundingClientRect().width) ? box : undefined;
}

/** A minimap, or the marks beside a scroll bar. */
const isOverview = (element: Element): boolean => element.matches('canvas,:has(canvas)') && !element.textContent;

let parts = new WeakMap<Element, Element | 'drawing'>();

/** Notes the editors that are in the document now, for `editorPart`. */
export function findEditors(shadowRoots: Iterable<ShadowRoot>): void {
  parts = new WeakMap();
  for (const root of [document, ...shadowRoots]) {
    for (const receiver of [...root.querySelectorAll('textarea,[role=textbox]')].filter(isKeyReceiver)) {
      const surface = surfaceOf(receiver);
      if (!surface) continue;
      parts.set(receiver, 'drawing');
      // An editor may keep a second, read-only receiver for input methods.
      if (!parts.has(surface) || !receiver.matches('[readonly]')) parts.set(surface, receiver);
      const { width } = surface.getBoundingClientRect();
      for (const child of elementsIn(surface))
        if (hasTextArea(child, width) || isOverview(child) || /^[\d\s]*\d[\d\s]*$/.test(child.textContent))
          parts.set(child, 'drawing');
    }
  }
}

/** For an editor's surface, its key receiver. For what the editor's value already says, or its line numbers, 'drawing'. */
export const editorPart = (element: Element): Element | 'drawing' | undefined => parts.get(element);
