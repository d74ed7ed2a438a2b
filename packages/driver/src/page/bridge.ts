/**
 * Hands elements between the walker's world and Playwright's, which share the DOM and nothing else.
 * The events have a random name, so the page cannot listen in. The other end is selector-engine.ts.
 */
import { elementOf, idOf } from './ids.ts';

let channel = '';
const offered = new Map<string, number>();

function answer(event: Event): void {
  elementOf(Number((event as CustomEvent<string>).detail))?.dispatchEvent(
    new Event(`${channel}-here`, { composed: true }),
  );
}

function accept(event: Event): void {
  const [element] = event.composedPath();
  if (element instanceof Element) offered.set((event as CustomEvent<string>).detail, idOf(element));
}

/** Safe to repeat, and has to be: document.open() drops every listener. */
export function listen(name: string = channel): void {
  channel = name;
  addEventListener(`${channel}-where`, answer, true);
  addEventListener(`${channel}-offer`, accept, true);
}

/** The id of the element that the selector engine offered under `ticket`. */
export function collect(ticket: string): number | undefined {
  const id = offered.get(ticket);
  offered.delete(ticket);
  return id;
}
