/** One control as text: `role "name" [ref] (states) = "value"`. */
import { pointerRoleOf } from './clickables.ts';
import { isSurface, placeInDrawing } from './drawing.ts';
import { editorPart } from './editors.ts';
import { contentOfField, isChecked } from './field-content.ts';
import { guessName } from './hints.ts';
import { idOf } from './ids.ts';
import { plain, quote, slot } from './markup.ts';
import { isLabelled, nameOf, textOf } from './names.ts';
import { isPassword } from './passwords.ts';
import { isControlRole, isEditingHost, isNativeField, roleOf } from './roles.ts';
import { closest, isRendered, shorten } from './tree.ts';

/** Of a list that is too long to choose from, a few options show how they are written. */
const OPTIONS = { shown: 12, longFrom: 50, shownOfLong: 3 };
const TYPES_WORTH_NAMING = new Set('date time datetime-local month week color file'.split(' '));

export const isDisabled = (element: Element): boolean =>
  element.matches(':disabled') || closest(element, (each) => each.ariaDisabled === 'true') !== undefined;

/** The states that a widget with no ARIA keeps in its classes, such as `is-checked`. */
const STATE_CLASS = /^(?:[\w-]*(?<!\b(?:not|no|non|un))[-_])?(checked|selected|disabled)$/;

function statesOf(element: Element, role: string): string[] {
  const states: string[] = [];
  if (role === 'draggable' && element instanceof SVGGraphicsElement) states.push(placeInDrawing(element));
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
  if (expanded && !(role === 'combobox' && expanded === 'false'))
    states.push(expanded === 'true' ? 'expanded' : 'collapsed');
  if (isNativeField(element) && element.matches(':user-invalid'))
    states.push(`invalid: ${plain(element.validationMessage)}`);
  else if (element.ariaInvalid === 'true') states.push('invalid');
  if (!isNativeField(element) && element.ariaSelected === null && element.ariaChecked === null)
    states.push(...[...element.classList].flatMap((name) => STATE_CLASS.exec(name)?.[1] ?? []));
  return [...new Set(states)];
}

function optionsOf(select: HTMLSelectElement, all: boolean): string {
  const labels = [...select.options].map((option) => plain(option.label));
  const shown = labels.length < OPTIONS.longFrom ? OPTIONS.shown : OPTIONS.shownOfLong;
  const hidden = all ? 0 : Math.max(0, labels.length - shown);
  const rest = hidden > 0 ? ` | ${hidden} more: snapshot this ref` : '';
  return `options: ${labels.slice(0, labels.length - hidden).join(' | ')}${rest}`;
}

/** The words of a field's label, where a tooltip has taken their place for screen readers. */
function drawnLabelOf(element: Element): string {
  const label = isNativeField(element) && !isLabelled(element) ? element.labels?.[0] : undefined;
  return label?.ariaLabel && !label.contains(element) ? textOf(label) : '';
}

/** The name that replies give a control. */
export function shownName(element: Element, role: string): string {
  const name = drawnLabelOf(element) || nameOf(element, role) || guessName(element, role);
  // An icon's title often repeats the words beside it.
  return /^(.{4,}) \1$/.exec(name.length < 200 ? name : '')?.[1] ?? name;
}

export interface Description {
  text: string;
  /** What the user entered, kept apart so that a reply need not echo it. */
  entered: string;
}

/** `handle` is what the ref stands for: the label, where the control itself is hidden behind one. */
export function describeControl(
  element: Element,
  role: string,
  handle: Element,
  allOptions: boolean,
  name = shownName(element, role),
): Description {
  const states = statesOf(element, role);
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
export function label(handle: Element): string {
  const receiver = editorPart(handle);
  const element = receiver instanceof Element ? receiver : handle;
  const own = roleOf(element);
  const role =
    isControlRole(own) || isSurface(element) || element.matches('canvas,video') ? own : pointerRoleOf(element) || own;
  const isControl = isControlRole(role) || role !== own;
  const named = isControl
    ? shownName(element, role)
    : role && role !== 'heading'
      ? nameOf(element, role)
      : element.ariaLabel;
  const wordless = isNativeField(element) || isEditingHost(element) || element.matches('svg,html,body');
  const name = named || (wordless ? '' : textOf(element));
  const id = element.getAttribute('id');
  const tag = plain(element.localName + (id ? `#${shorten(id, 30)}` : ''));
  return `${role || tag}${name ? ` ${quote(shorten(name, 60))}` : ''} ${slot(idOf(handle))}`;
}
