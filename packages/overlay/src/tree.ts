import { HOST_TAG } from './host-tag.ts';

/** The parent as rendered: through slots and out of shadow roots. */
function parentOf(element: Element): Element | undefined {
  const parent = element.assignedSlot ?? element.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : undefined;
}

export function* lineage(element: Element | undefined): Generator<Element> {
  for (let current = element; current; current = parentOf(current)) yield current;
}

export function hasBox(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width > 0 && height > 0;
}

/** The rendered children that can be pointed at. A child that has no box is replaced by its own children. */
export function childrenOf(element: Element): Element[] {
  const assigned = element instanceof HTMLSlotElement ? element.assignedElements() : [];
  const children = assigned.length > 0 ? assigned : [...(element.shadowRoot ?? element).children];
  return children
    .filter((child) => child.localName !== HOST_TAG)
    .flatMap((child) => (hasBox(child) ? [child] : childrenOf(child)));
}

export function elementAt(x: number, y: number, root: Document | ShadowRoot = document): Element | undefined {
  const hit = root.elementsFromPoint(x, y).find((element) => element.localName !== HOST_TAG);
  const inner = hit?.shadowRoot && hit.shadowRoot !== root ? elementAt(x, y, hit.shadowRoot) : undefined;
  return inner ?? hit;
}

export function shadowRootsUnder(root: Document | ShadowRoot): ShadowRoot[] {
  return [...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
    shadowRoot ? [shadowRoot, ...shadowRootsUnder(shadowRoot)] : [],
  );
}
