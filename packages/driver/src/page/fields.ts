/** What kind of field an element is, and what it holds. */
import { contentOfField, isChecked, isDisabled } from './describe.ts';
import { idOf, required } from './ids.ts';
import { nameOf } from './names.ts';
import { isPassword } from './passwords.ts';
import { editContextOf, isEditingHost, isFileInput, isNativeField, roleOf } from './roles.ts';
import { closest, isRendered, queryDeep } from './tree.ts';

export interface Option {
  label: string;
  value: string;
  disabled: boolean;
  selected: boolean;
}

export interface Field {
  /** The field itself, where the target was its label or a wrapper. */
  id: number;
  kind: 'text' | 'editor' | 'select' | 'list' | 'toggle' | 'file' | 'slider' | 'other';
  /** An input's type. */
  type: string;
  content: string;
  checked: boolean;
  password: boolean;
  readonly: boolean;
  disabled: boolean;
  multiple: boolean;
  options: Option[];
  origin: string;
}

const FIELDS = 'input:not([type=hidden]),textarea,select,[contenteditable]:not([contenteditable=false])';

function fieldAt(element: Element): Element {
  if (element instanceof HTMLLabelElement && element.control) return element.control;
  if (isNativeField(element) || isChecked(element) !== undefined) return element;
  if (element instanceof HTMLElement && element.isContentEditable) return closest(element, isEditingHost) ?? element;
  const inside = queryDeep(element, FIELDS).filter((each) => isRendered(each) || isFileInput(each));
  return inside.length === 1 && inside[0] ? inside[0] : element;
}

function kindOf(element: Element): Field['kind'] {
  const role = roleOf(element);
  if (element instanceof HTMLSelectElement) return 'select';
  if (isFileInput(element)) return 'file';
  if (isChecked(element) !== undefined) return 'toggle';
  if (isEditingHost(element) || editContextOf(element)) return 'editor';
  const picksOnly = role === 'combobox' && element.hasAttribute('readonly');
  if (isNativeField(element) && !picksOnly) return role === 'button' ? 'other' : 'text';
  if (role === 'combobox' || role === 'listbox' || element.ariaHasPopup === 'listbox') return 'list';
  return role === 'slider' ? 'slider' : 'other';
}

/** With `choosing`, a combobox stands for itself and not for the search box in it. */
export function inspectField(id: number, choosing = false): Field {
  const target = required(id);
  const element = choosing && roleOf(target) === 'combobox' ? target : fieldAt(target);
  const options = element instanceof HTMLSelectElement ? [...element.options] : [];
  return {
    id: idOf(element),
    kind: kindOf(element),
    type: element instanceof HTMLInputElement ? element.type : '',
    content: contentOfField(element) ?? '',
    checked: isChecked(element) === true,
    password: isPassword(element),
    disabled: isDisabled(element),
    readonly: element.matches('[readonly],[aria-readonly=true]'),
    multiple: element.matches('[multiple],[aria-multiselectable=true]'),
    options: options.map((option) => ({
      label: option.label,
      value: option.value,
      disabled: option.matches(':disabled'),
      selected: option.selected,
    })),
    origin: window.origin,
  };
}

/** Whether an input of this type can hold the value. Trying it on the input itself would wipe what is there. */
export function accepts(id: number, value: string): boolean {
  const twin = required(id).cloneNode() as HTMLInputElement;
  twin.value = value;
  return twin.value.toLowerCase() === value.toLowerCase();
}

/** Pastes into an editor that draws its own text, which would indent and close brackets if it were typed. False for any other. */
export function paste(id: number, text: string): boolean {
  const element = required(id);
  if (!editContextOf(element)) return false;
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  return !element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
}

/** The options that a list widget shows now: inside it, in what it controls, or, failing that, anywhere. */
export function shownOptions(id: number): (Option & { id: number })[] {
  const element = required(id);
  const root = element.getRootNode() as Document | ShadowRoot;
  const controlled = `${element.getAttribute('aria-controls')} ${element.getAttribute('aria-owns')}`
    .split(' ')
    .flatMap((name) => root.getElementById(name) ?? []);
  const near = [element, ...controlled, ...(root instanceof ShadowRoot ? [root.host] : [])];
  const shown = (within: Element | Document): Element[] => queryDeep(within, '[role=option]').filter(isRendered);
  const own = near.flatMap(shown);
  const options = own.length > 0 || controlled.length > 0 || element.ariaExpanded === 'false' ? own : shown(document);
  return [...new Set(options)].map((option) => ({
    id: idOf(option),
    label: nameOf(option, 'option'),
    value: option.getAttribute('value') ?? option.getAttribute('data-value') ?? '',
    disabled: option.ariaDisabled === 'true',
    selected: option.ariaSelected === 'true',
  }));
}
