/** A name that Playwright has yet to confirm, and how much of the page it may search for that. */
import { holdsAtMost, idOf, type Naming, type Query } from '@szkrabok/driver/page';
import { nameElement } from './name-element.ts';
import { ancestorsOf, Search } from './search.ts';

/** Playwright looks at every element under its root, at a cost of several milliseconds for this many. */
const MOST_ELEMENTS = 1_000;

export interface Proposal {
  naming: Naming;
  /** On a large page, the element around the named one that is searched. */
  area?: {
    id: number;
    /** How many of the name's parts lead to the area or to something around it. */
    outerParts: number;
    /** Whether the last of those is the area itself. */
    isNamed: boolean;
  };
}

export function proposeName(element: Element, refused: Query[]): Proposal | undefined {
  const search = Object.assign(new Search(element), { refused });
  const naming = nameElement(element, search);
  if (!naming || holdsAtMost(document.documentElement, MOST_ELEMENTS)) return naming && { naming };
  const around = [element, ...ancestorsOf(element)];
  const tooLarge = around.findIndex((each) => !holdsAtMost(each, MOST_ELEMENTS));
  const area = around[tooLarge - 1] ?? element;
  const found = naming.parts.map((_, index) => search.find(naming.parts.slice(0, index + 1), 1)[0]);
  const last = found.findLastIndex((each) => each && around.indexOf(each) >= around.indexOf(area));
  return { naming, area: { id: idOf(area), outerParts: last + 1, isNamed: found[last] === area } };
}
