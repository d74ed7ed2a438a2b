/** Every test of whether an element can be seen, from the weakest to the strictest. */
import { closest, parentOf } from './tree.ts';

export interface Box {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

export const overlaps = (box: Box, clip: Box): boolean =>
  box.bottom > clip.top && box.top < clip.bottom && box.right > clip.left && box.left < clip.right;

export const viewport = (): Box => ({ top: 0, left: 0, bottom: innerHeight, right: innerWidth });

export const isOnScreen = (element: Element): boolean => overlaps(element.getBoundingClientRect(), viewport());

/** It has a box: neither it nor anything around it has `display: none`. It may still have `visibility: hidden`. */
export const isDisplayed = (element: Element): boolean => element.checkVisibility();

/** An element with `display: contents` has no box of its own, so it never passes checkVisibility(). */
const boxAround = (node: Node): Element | undefined =>
  closest(node, (element) => getComputedStyle(element).display !== 'contents');

/** Neither `display` nor `visibility` hides it. This is what a snapshot shows. */
export const isRendered = (node: Node): boolean =>
  node.isConnected && (boxAround(node)?.checkVisibility({ visibilityProperty: true }) ?? false);

/** It is rendered, and has not faded out. */
export const isOpaque = (element: Element): boolean =>
  element.checkVisibility({ visibilityProperty: true, opacityProperty: true });

export const isInView = (element: Element): boolean => isRendered(element) && isOnScreen(element);

/** Whether it is more than `pixels` wide and high. */
export function hasArea(element: Element, pixels = 0): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width > pixels && height > pixels;
}

/** What Playwright calls visible. */
export const isVisible = (element: Element): boolean =>
  isRendered(element) && (hasArea(element) || getComputedStyle(element).display === 'contents');

/** Pages keep what they measure text with where no scrolling leads. */
export function isParked(element: Element): boolean {
  const { right, bottom } = element.getBoundingClientRect();
  const isScrolled = (way: 'scrollLeft' | 'scrollTop'): boolean =>
    closest(element, (each) => each !== document.scrollingElement && each[way] > 0) !== undefined;
  return (right + scrollX < 0 && !isScrolled('scrollLeft')) || (bottom + scrollY < 0 && !isScrolled('scrollTop'));
}

/** It is neither shrunk to a dot nor moved far to the left, as text for screen readers is. */
export const hasRoom = (element: Element): boolean =>
  hasArea(element, 2) && element.getBoundingClientRect().right > -1_000;

/** Whether a person can see it. What is there for screen readers only is rendered, but clipped to nothing. */
export function isDrawn(element: Element): boolean {
  const boxed = boxAround(element);
  if (!boxed || !isRendered(element) || !hasRoom(boxed)) return false;
  if (getComputedStyle(element).pointerEvents === 'none' && !isOpaque(boxed)) return false;
  for (let at = parentOf(boxed); at && at !== document.body; at = parentOf(at)) {
    const { overflow, position, display } = getComputedStyle(at);
    if (overflow !== 'visible' && display !== 'contents' && !hasRoom(at)) return false;
    if (position === 'fixed') break;
  }
  return true;
}
