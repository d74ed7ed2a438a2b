/** The list of a select, and the calendar or palette of an input, which the browser draws in a window of their own. */
import type { Choice, Picker } from '../wire/to-viewer.ts';
import { ended, focusedElement, onInput, post, tellRecorder } from './link.ts';

type Field = HTMLSelectElement | HTMLInputElement;

/** An input's picker opens a moment after the click. */
const LOOKS_MS = [0, 100, 400];

const CHECK_MS = 250;

/** `options` are a select's as its list opened, since the page may change them while the person chooses. */
let picking:
  { field: Field; options: HTMLOptionElement[]; labels: string[]; timer: ReturnType<typeof setInterval> } | undefined;
let reported = false;

const isOpen = (element: Element | undefined): element is Field =>
  element?.matches('select:open, input:open') === true && getComputedStyle(element).appearance !== 'base-select';

function choiceOf(option: HTMLOptionElement): Choice {
  const group = option.closest('optgroup')?.label;
  return { label: option.label, group, disabled: option.matches(':disabled'), index: option.index };
}

function pickerOf(field: Field): Picker {
  const [first] = field.labels?.[0]?.childNodes ?? [];
  const label = field.ariaLabel ?? (first && !first.contains(field) ? (first.textContent?.trim() ?? '') : '');
  if (field instanceof HTMLInputElement)
    return { kind: 'value', label, type: field.type, value: field.value, min: field.min, max: field.max };
  const shown = [...field.options].filter((option) => !option.hidden && getComputedStyle(option).display !== 'none');
  return { kind: 'list', label, choices: shown.map(choiceOf), value: String(field.selectedIndex) };
}

const isUsable = (field: Field): boolean => field.isConnected && !field.matches(':disabled') && field.checkVisibility();

function forget(): void {
  clearInterval(picking?.timer);
  picking = undefined;
}

function follow(field: Field): void {
  forget();
  const options = field instanceof HTMLSelectElement ? [...field.options] : [];
  const check = (): void => void (isUsable(field) || (forget(), post({ type: 'pickerGone' })));
  picking = { field, options, labels: options.map(({ label }) => label), timer: setInterval(check, CHECK_MS) };
}

function look(target: Element): void {
  const field = [target.closest('select, input') ?? undefined, focusedElement()].find(isOpen);
  if (!field || reported) return;
  reported = true;
  follow(field);
  post({ type: 'picker', picker: pickerOf(field) });
}

export function watchPickers(): void {
  ended.addEventListener('abort', forget);
  onInput(['mousedown', 'keydown'], () => (reported = false));
  onInput(['mousedown', 'click', 'keydown'], (target) => LOOKS_MS.forEach((ms) => setTimeout(look, ms, target)));
}

export const isPicking = (): boolean => isOpen(picking?.field);

function enter(field: Field, change: { value: string } | { selectedIndex: number }): void {
  Object.assign(field, change);
  tellRecorder(field);
  field.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  field.dispatchEvent(new Event('change', { bubbles: true }));
}

export function pick(value: string | undefined): boolean {
  const { field, options = [], labels = [] } = picking ?? {};
  forget();
  if (value === undefined || !field || !isUsable(field)) return false;
  if (field instanceof HTMLInputElement) {
    if (value !== field.value) enter(field, { value });
    return true;
  }
  // A page that draws its list anew has other elements for the same choices.
  const same = [...field.options].filter((each) => each.label === labels[Number(value)] && !each.matches(':disabled'));
  const option = same.find((each) => each === options[Number(value)]) ?? (same.length === 1 ? same[0] : undefined);
  if (option && !option.selected) enter(field, { selectedIndex: option.index });
  return option !== undefined;
}
