import { childrenOf, elementAt, lineage } from '@szkrabok/overlay';
import type { Box, Note } from '../../store/format.ts';
import { boxOf, contains, intersection, union, viewportBox } from '../boxes.ts';
import { describe } from '../describe.ts';
import { findBySelector } from '../selector.ts';
import { fingerprintOf, isSameElement, isWholePage, shorten } from '../text.ts';
import type { Sketch } from '../wire.ts';
import { isSamePage } from '../../same-page.ts';

const MAX_ENCLOSED = 5;

/** The live elements, area or text range that a note refers to. */
export interface Mark {
  kind: Note['kind'];
  elements: Element[];
  offset?: Box;
  range?: Range;
  quote?: string;
}

function relativeTo(element: Element, box: Box): Box {
  const origin = boxOf(element);
  return { ...box, x: box.x - origin.x, y: box.y - origin.y };
}

function isMostlyIn(area: Box, box: Box): boolean {
  const { width = 0, height = 0 } = intersection(area, box) ?? {};
  return 2 * width * height > box.width * box.height;
}

function enclosed(parent: Element, area: Box): Element[] {
  return childrenOf(parent).flatMap((child) => (isMostlyIn(area, boxOf(child)) ? [child] : enclosed(child, area)));
}

/** Anchors an area to the smallest element around it (an SVG counts as one), then lists the outermost elements mostly inside it. */
export function markArea(area: Box): Mark {
  const centre = elementAt(area.x + area.width / 2, area.y + area.height / 2);
  const encloses = (element: Element): boolean =>
    !(element instanceof SVGElement && element.ownerSVGElement) && contains(boxOf(element), area);
  const around = [...lineage(centre)].find(encloses) ?? document.documentElement;
  const inside = enclosed(around, area).slice(0, MAX_ENCLOSED);
  const elements = [
    ...new Set([around, ...(inside.length === 0 && isWholePage(around.localName) && centre ? [centre] : inside)]),
  ];
  return { kind: 'area', elements, offset: relativeTo(around, area) };
}

export function markText(range: Range): Mark | undefined {
  const node = range.commonAncestorContainer;
  const element = node instanceof Element ? node : (node.parentElement ?? (node.getRootNode() as ShadowRoot).host);
  const quote = shorten(range.toString(), 1000);
  if (!quote) return undefined;
  return { kind: 'text', elements: [element], range, quote, offset: relativeTo(element, boxOf(range)) };
}

/** Finds a note's elements after a reload or re-render. Sent notes skip the fingerprint check: the agent may have edited the page. */
export function recover(note: Note, isSent: boolean): Mark | undefined {
  if (!isSamePage(note.frameUrl, location.href)) return undefined;
  const targets = note.kind === 'element' ? note.targets : note.targets.slice(0, 1);
  const elements = targets.flatMap((target) => {
    const element = findBySelector(target.selector);
    return element && (isSent || isSameElement(fingerprintOf(element), target)) ? [element] : [];
  });
  return elements.length > 0 ? { kind: note.kind, elements, offset: note.offset, quote: note.quote } : undefined;
}

export function isLive(mark: Mark): boolean {
  return mark.elements.every((element) => element.isConnected);
}

export function boxesOf({ elements, offset, range }: Mark): Box[] {
  const [first] = elements;
  if (!first) return [viewportBox()];
  if (range && !range.collapsed) return [...range.getClientRects()];
  if (!offset) return elements.map(boxOf);
  const origin = boxOf(first);
  return [{ ...offset, x: origin.x + offset.x, y: origin.y + offset.y }];
}

export function sketchOf(mark: Mark): Sketch {
  const { kind, offset, quote, elements } = mark;
  return { kind, offset, quote, frameUrl: location.href, targets: elements.map(describe), box: union(boxesOf(mark)) };
}
