/** The fields of a document that hold a secret, and whether one of them can be read on the screen. */
import { queryDeep } from '../dom/tree.ts';
import { isDisplayed } from '../dom/visibility.ts';
import { post } from './messages.ts';

const CHECK_MS = 200;

type Field = HTMLInputElement | HTMLTextAreaElement;

/** With the password that each last held. */
const marked = new Map<Field, string | undefined>();
const ordinary = new WeakSet<EventTarget>();
/** The values from [secrets] that a client types here. */
const expected = new Set<string>();
const roots = new Set<Node>([document]);
let secretEvent = '';
let checking: ReturnType<typeof setInterval> | undefined;
let wasLegible = false;

/** A Show button may put another field in the password field's place. */
export const isStandIn = (field: Field): boolean =>
  field.value !== '' &&
  !ordinary.has(field) &&
  [...marked].some(([first, held]) => held === field.value && !isDisplayed(first));

const holdsSecret = (field: Field): boolean => marked.has(field) || isStandIn(field);

function hearMarksIn(root: Node): void {
  root.addEventListener(secretEvent, (event) => holdsSecret(event.target as Field) && event.preventDefault(), true);
}

/** The walker asks whether a field holds a secret by sending this event at it. */
export function startMarking(event: string): void {
  secretEvent = event;
  hearMarksIn(document);
}

export function noteOrdinary(field: Element): void {
  ordinary.add(field);
  marked.delete(field as Field);
}

const holders = (): Field[] =>
  [...roots]
    .flatMap((root) => [...(root as ParentNode).querySelectorAll<Field>('input, textarea')])
    .filter((field) => holdsSecret(field) || [...expected].some((value) => field.value.includes(value)));

export const legibleFields = (fields = holders()): Field[] =>
  fields.filter(
    (field) =>
      field.value !== '' &&
      field.type !== 'password' &&
      isDisplayed(field) &&
      getComputedStyle(field).getPropertyValue('-webkit-text-security') === 'none',
  );

export function hasLegible(): boolean {
  const fields = holders();
  const on = legibleFields(fields).length > 0;
  if (on !== wasLegible) post({ type: 'legible', on: (wasLegible = on) });
  // An application goes on in the same document long after its login form has gone.
  if (fields.length === 0 && expected.size === 0) checking = void clearInterval(checking);
  return on;
}

function keepChecking(fields: Element[]): void {
  for (const root of fields.map((field) => field.getRootNode())) {
    if (!roots.has(root)) hearMarksIn(root);
    roots.add(root);
  }
  hasLegible();
  checking ??= setInterval(hasLegible, CHECK_MS);
}

export function mark(fields: Field[], password?: string): void {
  for (const field of fields) marked.set(field, password || marked.get(field));
  keepChecking(fields);
}

export function expectSecret(value: string): void {
  expected.add(value);
  keepChecking(queryDeep(document, 'input, textarea'));
}
