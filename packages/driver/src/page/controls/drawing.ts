/** Diagrams in SVG: the surface, where a node stands on it, and what a line joins. */
import { parentOf, shorten, squash } from '../dom/tree.ts';

const SURFACE = { width: 200, height: 120 };
const NODE_CURSOR = /^(move|grab|grabbing|pointer|all-scroll)$/;

/** An SVG that is large enough to be a chart or a diagram. */
export function isSurface(element: Element): boolean {
  if (!(element instanceof SVGSVGElement) || element.ownerSVGElement) return false;
  const { width, height } = element.getBoundingClientRect();
  return width >= SURFACE.width && height >= SURFACE.height;
}

/** Its middle, in the pixels that a drag to the surface takes. */
export function placeInDrawing(element: SVGGraphicsElement): string {
  const { x, y, width, height } = element.getBoundingClientRect();
  const surface = (element.ownerSVGElement ?? element).getBoundingClientRect();
  return `at ${Math.round(x + width / 2 - surface.x)},${Math.round(y + height / 2 - surface.y)}`;
}

/** The smallest thing with words and a node's cursor that lies at one end of the line. */
function nodeAt(line: SVGGeometryElement, length: number): Element | undefined {
  const { x, y } = line.getPointAtLength(length).matrixTransform(line.getScreenCTM() ?? undefined);
  // Some diagrams draw their nodes as HTML beside the SVG. What is further away only lies over it.
  const board = line.ownerSVGElement?.parentElement?.parentElement ?? document.body;
  for (const hit of document.elementsFromPoint(x, y).filter((each) => board.contains(each))) {
    for (let at: Element | null = hit; at && !at.contains(line); at = parentOf(at))
      if (at.textContent.trim() && NODE_CURSOR.test(getComputedStyle(at).cursor)) return at;
  }
  return undefined;
}

/** The names of the two nodes that an open path joins. */
export function endsOf(element: Element, style: CSSStyleDeclaration): [string, string] | undefined {
  if (!(element instanceof SVGPathElement || element instanceof SVGPolylineElement) || style.fill !== 'none')
    return undefined;
  const length = element.getTotalLength();
  const from = length > 0 ? nodeAt(element, 0) : undefined;
  const to = from && nodeAt(element, length);
  const name = (node: Element): string => shorten(squash(node.textContent), 40);
  return from && to && from !== to ? [name(from), name(to)] : undefined;
}
