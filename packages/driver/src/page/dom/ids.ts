/** Numbers for this document's elements. The driver turns them into refs. */
import { DEAD_ELEMENT } from '../shared-names.ts';

const ids = new WeakMap<Element, number>();
const elements = new Map<number, WeakRef<Element>>();
const collected = new FinalizationRegistry<number>((id) => elements.delete(id));
let lastId = 0;

export function idOf(element: Element): number {
  let id = ids.get(element);
  if (id === undefined) {
    id = ++lastId;
    ids.set(element, id);
    elements.set(id, new WeakRef(element));
    collected.register(element, id);
  }
  return id;
}

export function elementOf(id: number): Element | undefined {
  const element = elements.get(id)?.deref();
  return element?.isConnected && element.ownerDocument === document ? element : undefined;
}

export function required(id: number): Element {
  const element = elementOf(id);
  if (!element) throw new Error(DEAD_ELEMENT);
  return element;
}

export const deadAmong = (candidates: number[]): number[] => candidates.filter((id) => !elementOf(id));
