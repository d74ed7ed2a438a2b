/** For features that see a person type: which fields take a password or a one-time code. */
import { boxesAround } from './code-boxes.ts';

const CODE_WORDS =
  /one.?time|otp|2fa|mfa|two.?factor|passcode|verif|authenticat|(^|[^a-z])(code|kod|token|pin)([^a-z]|$)/i;
const OTHER_CODES = /zip|post|promo|coupon|discount|voucher|country|area|product|source|bar|poczt|rabat/i;
const LONGEST_CODE = 32;

export interface SecretField {
  kind: 'password' | 'code';
  /** The field, or all the boxes over which one code is spread. */
  inputs: HTMLInputElement[];
}

/** A field stays a password field after a "show password" button has made it plain text. */
const passwords = new WeakSet<Element>();

export function secretFieldOf(element: unknown): SecretField | undefined {
  if (!(element instanceof HTMLInputElement)) return undefined;
  const { type, autocomplete, name, id, placeholder, ariaLabel, labels, value } = element;
  if (!/^(text|tel|number|password)$/.test(type)) return undefined;
  const boxes = boxesAround(element);
  if (boxes.length > 0) return { kind: 'code', inputs: boxes };
  if (type === 'password' || autocomplete.includes('current-password')) passwords.add(element);
  if (passwords.has(element)) return { kind: 'password', inputs: [element] };
  const clues = [name, id, placeholder, ariaLabel, labels?.[0]?.textContent].join(' ');
  const words = clues.replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  const isCode =
    autocomplete.includes('one-time-code') ||
    (CODE_WORDS.test(words) && !OTHER_CODES.test(words) && value.length <= LONGEST_CODE);
  return isCode ? { kind: 'code', inputs: [element] } : undefined;
}
