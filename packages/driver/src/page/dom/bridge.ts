/**
 * Hands elements between the walker's world and Playwright's, which share the DOM and nothing else.
 * The events have a random name, so the page cannot listen in. The other end is selector-engine.ts.
 */
import { enclosed, post } from './envelope.ts';
import { currentElement, followClick, idOf } from './identity.ts';
import { followTyping } from './rows.ts';

/** On the world's global object, where the scripts that are bundled apart from the walker find it too. */
const world = globalThis as { szkrabokChannel?: string };
const offered = new Map<number, number[]>();

export const channelName = (): string => world.szkrabokChannel ?? '';

function answer(event: Event): void {
  const element = currentElement(Number((event as CustomEvent<string>).detail));
  if (element) post(`${channelName()}-here`, element);
}

function accept(event: Event): void {
  const element = enclosed(event);
  const ticket = (event as FocusEvent).detail;
  if (!offered.has(ticket)) offered.set(ticket, []);
  if (element) offered.get(ticket)?.push(idOf(element));
}

/** Safe to repeat, and has to be: document.open() drops every listener. */
export function listen(channel: string = channelName()): void {
  world.szkrabokChannel = channel;
  addEventListener(`${channel}-where`, answer, true);
  addEventListener(`${channel}-offer`, accept, true);
  addEventListener('input', followTyping, true);
  for (const type of ['click', 'keydown']) addEventListener(type, followClick, true);
}

/** The ids of the elements that the selector engine offered under `ticket`. */
export function collect(ticket: number): number[] {
  const ids = offered.get(ticket) ?? [];
  offered.delete(ticket);
  return ids;
}
