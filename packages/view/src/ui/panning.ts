/** Moving about in a picture that is larger than its pane. */
import type { Box } from '../wire/to-viewer.ts';

const MARGIN = 16;

/** Moves the pane as far as it can go, and gives what is left of the distance. */
export function pan(pane: HTMLElement, x: number, y: number): [x: number, y: number] {
  const room = (wanted: number, at: number, end: number): number =>
    Math.max(-at, Math.min(Math.max(0, end - at), wanted));
  const left = room(x, pane.scrollLeft, pane.scrollWidth - pane.clientWidth);
  const top = room(y, pane.scrollTop, pane.scrollHeight - pane.clientHeight);
  pane.scrollBy(left, top);
  return [x - left, y - top];
}

/** Where to scroll along one axis. What is mostly in sight stays put, so that a tap does not move the picture. */
function scrollFor(start: number, size: number, at: number, room: number): number {
  const seen = Math.min(start + size, at + room) - Math.max(start, at);
  return seen >= 0.6 * Math.min(size, room) ? at : start - Math.max(MARGIN, (room - size) / 2);
}

/** `scale` is the picture's pixels for each of the page's. */
export function reveal(pane: HTMLElement, { x, y, width, height }: Box, scale: number): void {
  pane.scrollTo(
    scrollFor(x * scale, width * scale, pane.scrollLeft, pane.clientWidth),
    scrollFor(y * scale, height * scale, pane.scrollTop, pane.clientHeight),
  );
}
