/** The Playwright selector engine that is the other end of bridge.ts. `12` finds element 12; `offer-3` hands its root over under ticket 3. */
import { enclosed, post } from './envelope.ts';

interface Engine {
  query(root: Node, selector: string): Element | undefined;
  queryAll(root: Node, selector: string): Element[];
}

export function createEngine(channel: string): Engine {
  function query(root: Node, selector: string): Element | undefined {
    if (selector.startsWith('offer-')) {
      post(`${channel}-offer`, root, Number(selector.slice('offer-'.length)));
      return undefined;
    }
    let found: Element | undefined;
    const take = (event: Event): void => void (found = enclosed(event));
    addEventListener(`${channel}-here`, take, true);
    dispatchEvent(new CustomEvent(`${channel}-where`, { detail: selector }));
    removeEventListener(`${channel}-here`, take, true);
    return found;
  }
  return { query, queryAll: (root, selector) => [query(root, selector) ?? []].flat() };
}
