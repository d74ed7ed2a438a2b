/** Which fields hold passwords. One stays a password field after a "show password" button has made it plain text. */
import { channelName } from '../dom/bridge.ts';
import { secretEvent } from '../shared-names.ts';
import { isPasswordField } from './secret-fields.ts';
import { queryDeep } from '../dom/tree.ts';

const known = new WeakSet<Element>();
const met = new Set<HTMLInputElement>();

export interface HeldPassword {
  value: string;
  /** What its form or a script may call it in a request. */
  names: string[];
}

export const namesOf = (field: Element): string[] => [field.getAttribute('name') ?? '', field.id].filter(Boolean);

/** The script that watches typing marks a field that holds a secret, by cancelling this event at it. */
const isMarked = (field: HTMLInputElement): boolean =>
  field.value !== '' && !field.dispatchEvent(new Event(secretEvent(channelName()), { cancelable: true }));

export function isPassword(element: Element): boolean {
  if (!(element instanceof HTMLInputElement)) return false;
  if (isPasswordField(element) || isMarked(element)) known.add(element);
  if (known.has(element)) met.add(element);
  return known.has(element);
}

/** What the password fields that have been met hold now, for the driver to mask in whatever else it says. */
export function heldPasswords(): HeldPassword[] {
  const held = [...met].filter(({ value }) => value).map((field) => ({ value: field.value, names: namesOf(field) }));
  for (const field of met) if (!field.isConnected) met.delete(field);
  return held;
}

export function notePasswords(): void {
  queryDeep(document, 'input').forEach(isPassword);
}
