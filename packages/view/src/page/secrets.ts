/** Tells the keeper of passwords and codes as they are typed, so that it can mask them before any client looks. */
import { secretFieldOf } from '@szkrabok/driver/secret-fields';
import { ended, onInput, post } from './link.ts';

const CHECK_MS = 200;

const fields: HTMLInputElement[][] = [];
const marked = new Set<HTMLInputElement>();
let secretEvent = '';
let checking: ReturnType<typeof setInterval> | undefined;
let wasLegible = false;

function report(target: Element): void {
  const { kind, inputs = [] } = secretFieldOf(target) ?? {};
  const [first] = inputs;
  if (!kind || !first) return;
  const known = fields.findIndex(([each]) => each === first);
  const field = known >= 0 ? known : fields.push(inputs) - 1;
  const value = inputs.map((input) => input.value).join('');
  post({ type: 'secret', field, kind, value, names: [first.name, first.id].filter(Boolean) });
}

export function watchSecrets(event: string): void {
  secretEvent = event;
  onInput(['input', 'change'], report);
  // A page that spreads a pasted or typed code over its boxes sets their values itself, with no event.
  onInput(['keydown', 'input'], (target) => setTimeout(report, 0, target));
  ended.addEventListener('abort', () => clearInterval(checking));
}

export const notePaste = (target: Element): void => report(target);

function checkLegible(): void {
  const on = [...marked].some((input) => input.value !== '' && input.type !== 'password' && input.checkVisibility());
  if (on !== wasLegible) post({ type: 'legible', on: (wasLegible = on) });
}

/** The mark outlasts this script, as the text in the field may. */
export function markSecret(field: number): void {
  for (const input of fields[field] ?? []) {
    if (!marked.has(input)) input.addEventListener(secretEvent, (event) => event.preventDefault());
    marked.add(input);
  }
  checkLegible();
  checking ??= setInterval(checkLegible, CHECK_MS);
}
