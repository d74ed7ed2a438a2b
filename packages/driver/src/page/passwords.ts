/** Which fields hold passwords. One stays a password field after a "show password" button has made it plain text. */
import { queryDeep } from './tree.ts';

const known = new WeakSet<Element>();
const seen = new Set<string>();

export function isPassword(element: Element): boolean {
  if (!(element instanceof HTMLInputElement)) return false;
  if (element.type === 'password' || /(current|new)-password/.test(element.autocomplete)) known.add(element);
  if (known.has(element) && element.value) seen.add(element.value);
  return known.has(element);
}

/** The passwords met since the last call, for the driver to mask in whatever else it says. */
export function takePasswords(): string[] {
  const values = [...seen];
  seen.clear();
  return values;
}

export function notePasswords(): void {
  queryDeep(document, 'input').forEach(isPassword);
}
