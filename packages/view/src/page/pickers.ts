/** The list of a select, and the calendar or palette of an input, which the browser draws in a window of their own. */
import type { Choice, Picker } from '../wire/to-viewer.ts';
import { focusedElement, onInput, post, tellRecorder } from './link.ts';

type Field = HTMLSelectElement | HTMLInputElement;

/** An input's picker opens a moment after the click. */
const LOOKS_MS = [0, 100, 400];

let picking: Field | undefined;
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

function look(target: Element): void {
  const field = [target.closest('select, input') ?? undefined, focusedElement()].find(isOpen);
  if (!field || reported) return;
  [picking, reported] = [field, true];
  post({ type: 'picker', picker: pickerOf(field) });
}

export function watchPickers(): void {
  onInput(['mousedown', 'keydown'], () => (reported = false));
  onInput(['mousedown', 'click', 'keydown'], (target) => LOOKS_MS.forEach((ms) => setTimeout(look, ms, target)));
}

export const isPicking = (): boolean => isOpen(picking);

export function pick(value: string): void {
  if (!picking) return;
  const isSelect = picking instanceof HTMLSelectElement;
  if (value === (picking instanceof HTMLSelectElement ? String(picking.selectedIndex) : picking.value)) return;
  Object.assign(picking, isSelect ? { selectedIndex: Number(value) } : { value });
  tellRecorder(picking);
  picking.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  picking.dispatchEvent(new Event('change', { bubbles: true }));
}
