/** Which fields hold passwords. One stays a password field after a "show password" button has made it plain text. */
import { channelName } from './bridge.ts';
import { secretEvent } from './markup.ts';
import { queryDeep } from './tree.ts';

/** Such a field calls itself a new password only to keep the browser's own suggestions off its list. */
const SUGGESTS = '[role=combobox],[aria-autocomplete],[aria-haspopup],[list],[type=search]';

const known = new WeakSet<Element>();
const met = new Set<HTMLInputElement>();

export interface HeldPassword {
  value: string;
  /** What its form or a script may call it in a request. */
  names: string[];
}

export const namesOf = (field: Element): string[] => [field.getAttribute('name') ?? '', field.id].filter(Boolean);

/** Another isolated world marks a field in which the person typed a code, by cancelling this event at it. */
const isMarked = (field: HTMLInputElement): boolean =>
  field.value !== '' && !field.dispatchEvent(new Event(secretEvent(channelName()), { cancelable: true }));

export function isPassword(element: Element): boolean {
  if (!(element instanceof HTMLInputElement)) return false;
  const isHinted = /(current|new)-password/.test(element.autocomplete) && !element.matches(SUGGESTS);
  if (element.type === 'password' || isHinted || isMarked(element)) known.add(element);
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
