/** Which fields take a password or a one-time code. */
import { askedFor, couldBeCode } from '../../guards/classifier.ts';
import { boxesAround } from './code-boxes.ts';

/** Such a field is for choosing or searching. It calls itself a new password only to keep the browser's own suggestions off its list. */
const SUGGESTS = '[role=combobox],[aria-autocomplete],[aria-haspopup],[list],[type=search]';

export interface SecretField {
  kind: 'password' | 'code';
  /** The field, or all the boxes over which one code is spread. */
  inputs: HTMLInputElement[];
  /** It may be a course's code or the like. */
  isDoubtful?: boolean;
}

/** A field stays a password field after a "show password" button has made it plain text. */
const passwords = new WeakSet<Element>();

export const notePasswordField = (element: Element): void => void passwords.add(element);

export function isPasswordField(input: HTMLInputElement): boolean {
  const isHinted = /(current|new)-password/.test(input.autocomplete) && !input.matches(SUGGESTS);
  const showsDots = (): boolean =>
    /disc|circle|square/.test(getComputedStyle(input).getPropertyValue('-webkit-text-security'));
  if (input.type === 'password' || isHinted || (input.value !== '' && showsDots())) passwords.add(input);
  return passwords.has(input);
}

export function askedIn(input: HTMLInputElement): ReturnType<typeof askedFor> {
  const { autocomplete, name, id, placeholder, ariaLabel, title, labels } = input;
  const root = input.getRootNode() as Partial<Document>;
  const labelling = (input.getAttribute('aria-labelledby')?.split(' ') ?? []).map((each) =>
    root.getElementById?.(each),
  );
  const texts = [...(labels ?? []), ...labelling].map((label) => label?.textContent);
  return askedFor(
    [autocomplete, name, id, placeholder, ariaLabel, title, ...texts].map((clue) => clue?.slice(0, 200) ?? ''),
  );
}

export function secretFieldOf(element: unknown): SecretField | undefined {
  if (!(element instanceof HTMLInputElement) || !/^(text|tel|number|password)$/.test(element.type)) return undefined;
  if (element.matches(SUGGESTS) && !isPasswordField(element) && askedIn(element) !== 'code') return undefined;
  const boxes = boxesAround(element);
  if (boxes.length > 0) return { kind: 'code', inputs: boxes };
  if (isPasswordField(element)) return { kind: 'password', inputs: [element] };
  const asked = askedIn(element);
  if (!asked || !couldBeCode(asked, element.value)) return undefined;
  return { kind: 'code', inputs: [element], isDoubtful: asked === 'maybe' };
}
