/**
 * Hands elements between the walker's world and Playwright's, which share the DOM and nothing else.
 * The events have a random name, so the page cannot listen in. The other end is selector-engine.ts.
 */
import { elementOf, idOf } from './ids.ts';

let channel = '';
const offered = new Map<string, number[]>();

function answer(event: Event): void {
  elementOf(Number((event as CustomEvent<string>).detail))?.dispatchEvent(
    new Event(`${channel}-here`, { composed: true }),
  );
}

function accept(event: Event): void {
  const [element] = event.composedPath();
  const ticket = (event as CustomEvent<string>).detail;
  if (!offered.has(ticket)) offered.set(ticket, []);
  if (element instanceof Element) offered.get(ticket)?.push(idOf(element));
}

/** Safe to repeat, and has to be: document.open() drops every listener. */
export function listen(name: string = channel): void {
  channel = name;
  addEventListener(`${channel}-where`, answer, true);
  addEventListener(`${channel}-offer`, accept, true);
}

/** The ids of the elements that the selector engine offered under `ticket`. */
export function collect(ticket: string): number[] {
  const ids = offered.get(ticket) ?? [];
  offered.delete(ticket);
  return ids;
}
