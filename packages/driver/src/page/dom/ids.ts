/** Numbers for this document's elements. The driver turns them into refs. */

const ids = new WeakMap<Element, number>();
const elements = new Map<number, WeakRef<Element>>();
const collected = new FinalizationRegistry<number>((id) => elements.get(id)?.deref() ?? elements.delete(id));
let lastId = 0;

export const knownId = (element: Element): number | undefined => ids.get(element);

/** Takes the element's number from it. It gets a new one when it is next asked for. */
export function unbind(element: Element): void {
  elements.delete(ids.get(element) ?? 0);
  ids.delete(element);
}

export function bind(id: number, element: Element): number {
  const earlier = elements.get(id)?.deref();
  if (earlier === element) return id;
  if (earlier) ids.delete(earlier);
  ids.set(element, id);
  elements.set(id, new WeakRef(element));
  collected.register(element, id);
  return id;
}

export const bindNew = (element: Element): number => bind(++lastId, element);

export function elementOf(id: number): Element | undefined {
  const element = elements.get(id)?.deref();
  return element?.isConnected && element.ownerDocument === document ? element : undefined;
}

export const deadAmong = (candidates: number[]): number[] => candidates.filter((id) => !elementOf(id));
