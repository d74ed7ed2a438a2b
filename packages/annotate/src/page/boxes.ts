import { lineage } from '@szkrabok/overlay';
import type { Box } from '../store/format.ts';

export function boxOf(thing: Element | Range): Box {
  const { x, y, width, height } = thing.getBoundingClientRect();
  return { x, y, width, height };
}

export function viewportBox(): Box {
  return { x: 0, y: 0, width: innerWidth, height: innerHeight };
}

export function union(boxes: Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

export function intersection(a: Box, b: Box): Box | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function contains(outer: Box, inner: Box): boolean {
  const shared = intersection(outer, inner);
  return shared !== undefined && shared.width >= inner.width - 1 && shared.height >= inner.height - 1;
}

/** The part of a box that is not clipped by the viewport or the element's scrolling ancestors. */
export function visiblePart(box: Box, element: Element): Box | undefined {
  let part = intersection(box, viewportBox());
  for (const ancestor of lineage(element)) {
    if (!part || ancestor === document.body || ancestor === document.documentElement) break;
    const { overflow, position, display } = getComputedStyle(ancestor);
    const clips = ancestor !== element && overflow !== 'visible' && display !== 'contents' && display !== 'inline';
    if (clips) part = intersection(part, boxOf(ancestor));
    if (position === 'fixed') break;
  }
  return part;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
