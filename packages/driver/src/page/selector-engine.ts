/** The Playwright selector engine that is the other end of bridge.ts. `12` finds element 12; `offer-T` hands its root over. */

interface Engine {
  query(root: Node, selector: string): Element | undefined;
  queryAll(root: Node, selector: string): Element[];
}

export function createEngine(channel: string): Engine {
  function query(root: Node, selector: string): Element | undefined {
    if (selector.startsWith('offer-')) {
      root.dispatchEvent(new CustomEvent(`${channel}-offer`, { detail: selector, composed: true }));
      return undefined;
    }
    let found: Element | undefined;
    const take = (event: Event): void => void (found = event.composedPath()[0] as Element);
    addEventListener(`${channel}-here`, take, true);
    dispatchEvent(new CustomEvent(`${channel}-where`, { detail: selector }));
    removeEventListener(`${channel}-here`, take, true);
    return found;
  }
  return { query, queryAll: (root, selector) => [query(root, selector) ?? []].flat() };
}
