/** One control as text: `role "name" [ref] (states) = "value"`. */
import { idOf } from './ids.ts';
import { plain, quote, slot } from './markup.ts';
import { nameOf, textOf } from './names.ts';
import { isPassword } from './passwords.ts';
import { editContextOf, invitesClicks, isEditingHost, isFileInput, isNativeField, roleOf } from './roles.ts';
import { closest, isRendered, shorten, squash } from './tree.ts';

const OPTIONS_SHOWN = 12;
const TYPES_WORTH_NAMING = new Set('date time datetime-local month week color file'.split(' '));

export const isDisabled = (element: Element): boolean =>
  element.matches(':disabled') || closest(element, (each) => each.ariaDisabled === 'true') !== undefined;

export function isChecked(element: Element): boolean | 'mixed' | undefined {
  if (element instanceof HTMLInputElement && (element.type === 'checkbox' || element.type === 'radio')) {
    return element.indeterminate ? 'mixed' : element.checked;
  }
  const state = element.ariaChecked;
  return state === null ? undefined : state === 'mixed' ? state : state === 'true';
}

/** The text in a field, or undefined for what is no field. */
export function contentOfField(element: Element): string | undefined {
  if (isEditingHost(element)) return element.innerText.replace(/\n+$/, '');
  if (element instanceof HTMLSelectElement)
    return [...element.selectedOptions].map((option) => option.label).join(', ');
  if (isFileInput(element)) return [...(element.files ?? [])].map((file) => file.name).join(', ');
  if (isNativeField(element))
    return /^(checkbox|radio|button|submit|reset|image)$/.test(element.type) ? undefined : element.value;
  return editContextOf(element)?.text ?? element.ariaValueText ?? element.ariaValueNow ?? undefined;
}

function statesOf(element: Element): string[] {
  const states: string[] = [];
  if (element instanceof HTMLInputElement) {
    if (TYPES_WORTH_NAMING.has(element.type)) states.push(element.type);
    if (element.type === 'range') states.push(plain(`${element.min || 0} to ${element.max || 100}`));
    if (element.type === 'file' && !isRendered(element)) states.push('hidden');
  }
  if (element.matches('select[multiple],[type=file][multiple],[aria-multiselectable=true]')) states.push('multiple');
  if (isDisabled(element)) states.push('disabled');
  if (element.matches('input[readonly],textarea[readonly],[aria-readonly=true]')) states.push('readonly');
  if (element.matches(':required,[aria-required=true]')) states.push('required');
  if (element.ariaSelected === 'true') states.push('selected');
  if (element.ariaPressed === 'true') states.push('pressed');
  if (element.ariaCurrent && element.ariaCurrent !== 'false') states.push('current');
  const { parentElement: parent } = element;
  const opens = element.localName === 'summary' && parent instanceof HTMLDetailsElement;
  const expanded = opens ? String(parent.open) : element.ariaExpanded;
  if (expanded) states.push(expanded === 'true' ? 'expanded' : 'collapsed');
  if (isNativeField(element) && element.matches(':user-invalid'))
    states.push(`invalid: ${plain(element.validationMessage)}`);
  else if (element.ariaInvalid === 'true') states.push('invalid');
  return states;
}

function optionsOf(select: HTMLSelectElement, all: boolean): string {
  const labels = [...select.options].map((option) => plain(option.label));
  const hidden = all ? 0 : Math.max(0, labels.length - OPTIONS_SHOWN);
  const rest = hidden > 0 ? ` | ${hidden} more: snapshot this ref` : '';
  return `options: ${labels.slice(0, labels.length - hidden).join(' | ')}${rest}`;
}

/** Something to tell a control by when it has no name. */
function hintOf(element: Element): string[] {
  const hint =
    squash(element.textContent.slice(0, 40)) ||
    ['href', 'name', 'id', 'class'].map((attribute) => element.getAttribute(attribute)).find(Boolean) ||
    element.querySelector('[class]')?.getAttribute('class');
  return hint ? [plain(shorten(hint, 40))] : [];
}

export interface Description {
  text: string;
  /** What the user entered, kept apart so that a reply need not echo it. */
  entered: string;
}

/** `handle` is what the ref stands for: the label, where the control itself is hidden behind one. */
export function describeControl(element: Element, role: string, handle: Element, allOptions: boolean): Description {
  const name = nameOf(element, role);
  const states = statesOf(element);
  if (!name && !isEditingHost(element) && !element.matches('select,textarea,[role=listbox],[role=combobox]'))
    states.unshift(...hintOf(element));
  if (element instanceof HTMLSelectElement) states.push(optionsOf(element, allOptions));
  const checked = isChecked(element);
  const content = contentOfField(element);
  const secret = isPassword(element);
  return {
    text: `${role} ${quote(name)} ${slot(idOf(handle))}${states.length > 0 ? ` (${states.join(', ')})` : ''}`,
    entered: checked
      ? ` (${checked === true ? 'checked' : checked})`
      : content
        ? ` = ${secret ? '***' : quote(content)}`
        : '',
  };
}

/** Any element in a few words, for a reply's first line or an error. */
export function label(element: Element): string {
  const role = roleOf(element);
  const named = role && role !== 'heading' ? nameOf(element, role) : (element.ariaLabel ?? '');
  const name = named || (isNativeField(element) || isEditingHost(element) ? '' : textOf(element));
  const tag = plain(element.localName + (element.id ? `#${shorten(element.id, 30)}` : ''));
  const kind =
    role || (name && invitesClicks(element, getComputedStyle(element).cursor === 'pointer') ? 'clickable' : tag);
  return `${kind}${name ? ` ${quote(shorten(name, 60))}` : ''} ${slot(idOf(element))}`;
}
