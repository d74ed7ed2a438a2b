/** Names what the person acts on, and has the keeper confirm each name with Playwright while the element is still there. */
import { type Naming, postElement } from '@szkrabok/driver/page';
import { nameElement } from '../names/name-element.ts';
import { post } from './link.ts';

const KEPT = 20;

const elements = new Map<number, Element>();
let count = 0;
let last = '';

export function named(element: Element): Naming | undefined {
  const naming = nameElement(element);
  const parts = JSON.stringify(naming?.parts);
  if (!naming || (element === elements.get(count) && parts === last)) return naming;
  last = parts;
  elements.set(++count, element).delete(count - KEPT);
  post({ type: 'named', number: count, parts: naming.parts, url: location.href });
  return naming;
}

/** Hands a named element to the walker, which listens for `event`. */
export function offer(number: number, event: string, ticket: number): void {
  const element = elements.get(number);
  if (element) postElement(event, element, ticket);
}
