/** What an action was done to: its form and its row, in terms that another document can be asked about. */
import { contentOfField } from '../controls/field-content.ts';
import { isPassword } from '../controls/passwords.ts';
import { closest, holdsAtMost, isWithin, parentOf, squash } from '../dom/tree.ts';
import { isRendered } from '../dom/visibility.ts';
import { shadowRoots } from '../screen/walk.ts';

const TYPED_IN =
  'input:not([type=hidden],[type=submit],[type=button],[type=image]),textarea,select,[contenteditable=true]';
const LEVELS = 6;
const LARGEST_FORMLESS = 2_000;
/** A list with a checkbox in each row is no form. */
const OF_FORMLESS = `:is(${TYPED_IN}):not([type=checkbox])`;

export interface Subject {
  /** Its form's fields, by name, with the start of what each holds. */
  fields: Record<string, string>;
  /** Clicking it, or pressing Enter in it, sends a form. */
  sendsForm: boolean;
  /** Its form holds a longer text, as an editor's does and a search's does not. */
  hasText: boolean;
  /** The text of the row that it is in. */
  row?: string;
}

/** `kept` is a form none of whose fields has been emptied. */
export type FormState = 'kept' | 'emptied' | 'gone';

const keyOf = (field: Element): string =>
  ['name', 'aria-label', 'placeholder', 'id'].map((name) => field.getAttribute(name)).find(Boolean) ?? field.localName;

/** A page that refuses a form sends no password back. */
const valueOf = (field: Element): string =>
  isPassword(field) ? '' : squash((contentOfField(field) ?? '').slice(0, 60));

/** Searching for shadow roots would take a walk through the whole area, so only those that a reading has met count. */
export const queryMet = (area: Element | Document, selector: string): Element[] =>
  [area, ...[...shadowRoots].filter(({ host }) => area === document || isWithin(host, area as Element))].flatMap(
    (root) => [...root.querySelectorAll(selector)],
  );

const fieldsIn = (area: Element): Element[] => queryMet(area, TYPED_IN).slice(0, 300).filter(isRendered);

/** The element's form. An application that uses none keeps the fields close to their button. */
function formAround(element: Element): Element | undefined {
  const form = (element as Partial<HTMLButtonElement>).form ?? closest(element, (each) => each.localName === 'form');
  let level = 0;
  return (
    form ??
    closest(
      parentOf(element),
      (each) => level++ < LEVELS && holdsAtMost(each, LARGEST_FORMLESS) && each.querySelector(OF_FORMLESS) !== null,
    )
  );
}

export function subjectOf(element: Element): Subject {
  const form = formAround(element);
  const held = (form ? fieldsIn(form) : []).map((field) => ({ field, value: valueOf(field) }));
  const row = closest(element, (each) => each.matches('tr,li,[role=row],[role=listitem]'));
  return {
    fields: Object.fromEntries(held.map(({ field, value }) => [keyOf(field), value])),
    hasText: held.some(({ field, value }) => !field.matches('input,select') && value !== ''),
    sendsForm: element.matches(
      'input:not([type=button],[type=checkbox],[type=radio]),form button:not([type=button],[type=reset])',
    ),
    row:
      row && !row.querySelector('input:not([type=hidden],[type=checkbox],[type=submit])')
        ? squash((row as HTMLElement).innerText ?? '')
        : undefined,
  };
}

/** The subject's form as this document shows it. */
export function findForm({ fields }: Subject): { state: FormState; form?: Element } {
  if (Object.keys(fields).length === 0) return { state: 'gone' };
  const shown = queryMet(document, TYPED_IN)
    .filter((field) => Object.hasOwn(fields, keyOf(field)))
    .slice(0, 300)
    .filter(isRendered);
  const [first] = shown;
  if (!first || new Set(shown.map(keyOf)).size <= Object.keys(fields).length / 2) return { state: 'gone' };
  const holds = (key: string): boolean => shown.some((field) => keyOf(field) === key && valueOf(field) !== '');
  const entered = shown
    .filter((field) => field.localName !== 'select')
    .map(keyOf)
    .filter((key) => fields[key]);
  return { state: entered.every(holds) ? 'kept' : 'emptied', form: formAround(first) };
}

/** Whether the page asks for a name and a password, and for little else. */
export function asksForLogin(): boolean {
  const [password, second] = [...document.querySelectorAll<HTMLInputElement>('input[type=password]')].filter(
    isRendered,
  );
  if (!password || second || password.autocomplete === 'new-password') return false;
  const others = fieldsIn(formAround(password) ?? password).filter((field) =>
    field.matches('input:not([type=password],[type=checkbox])'),
  );
  return others.length > 0 && others.length <= 2;
}

/** Whether the page looks as if the action had worked, whatever its `messages` say. */
export function looksDone({ row, fields }: Subject, form: FormState | undefined, messages: string): boolean {
  const text = squash(document.body.innerText);
  const isShown = (value: string): boolean =>
    /\p{L}{3}/u.test(value) && text.includes(value) && !messages.includes(value);
  return (
    (row !== undefined && row !== '' && !text.includes(row)) || (form === 'gone' && Object.values(fields).some(isShown))
  );
}
