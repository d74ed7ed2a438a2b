/** One control as an item of a line. */
import type { Item } from '../../lines/line.ts';
import { plain, quote } from '../../lines/wording.ts';
import { shownId } from '../dom/identity.ts';
import { isLabelled, nameOf, textOf } from '../dom/names.ts';
import { isControlRole, isEditingHost, isNativeField, roleOf } from '../dom/roles.ts';
import { closest, shorten } from '../dom/tree.ts';
import { isRendered } from '../dom/visibility.ts';
import { CLASS_NAMES } from '../dom/vocabulary.ts';
import { chipsOf, fieldBehind } from './chips.ts';
import { pointerRoleOf } from './clickables.ts';
import { isSurface, placeInDrawing } from './drawing.ts';
import { editorPart } from './editors.ts';
import { contentOfField, isChecked } from './field-content.ts';
import { guessName } from './hints.ts';
import { isPassword } from './passwords.ts';
import { formattedText, selectedIn } from './rich-text.ts';
import { sectionsIn } from './sections.ts';

/** Of a list that is too long to choose from, a few options show how they are written. */
const OPTIONS = { shown: 12, longFrom: 50, shownOfLong: 3 };
const TYPES_WORTH_NAMING = new Set('date time datetime-local month week color file'.split(' '));

export const isDisabled = (element: Element): boolean =>
  element.matches(':disabled') || closest(element, (each) => each.ariaDisabled === 'true') !== undefined;

function statesOf(element: Element, role: string): string[] {
  const states: string[] = [];
  if (role === 'draggable' && element instanceof SVGGraphicsElement) states.push(placeInDrawing(element));
  if (element instanceof HTMLInputElement) {
    if (TYPES_WORTH_NAMING.has(element.type)) states.push(element.type);
    if (element.type === 'range') states.push(`${element.min || 0} to ${element.max || 100}`);
    if (element.type === 'file' && !isRendered(element)) states.push('hidden');
  }
  if (role === 'slider' && element.ariaValueMax && !isNativeField(element))
    states.push(`${element.ariaValueMin ?? 0} to ${element.ariaValueMax}`);
  const selection = isEditingHost(element) && role === 'textbox' && selectedIn(element);
  if (selection) states.push(`selection: ${quote(selection)}`);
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
  if (isNativeField(element) && element.matches(':user-invalid')) states.push(`invalid: ${element.validationMessage}`);
  else if (element.ariaInvalid === 'true') states.push('invalid');
  if (!isNativeField(element) && element.ariaSelected === null && element.ariaChecked === null)
    states.push(...[...element.classList].flatMap((name) => CLASS_NAMES.shownState.exec(name)?.[1] ?? []));
  return [...new Set(states)];
}

function optionsOf({ options }: HTMLSelectElement, all: boolean): Item['options'] {
  const shown = all ? Infinity : options.length < OPTIONS.longFrom ? OPTIONS.shown : OPTIONS.shownOfLong;
  return { labels: [...options].slice(0, shown).map(({ label }) => label), more: Math.max(0, options.length - shown) };
}

/** The words of a field's label, where a tooltip has taken their place for screen readers. */
function drawnLabelOf(element: Element): string {
  const label = isNativeField(element) && !isLabelled(element) ? element.labels?.[0] : undefined;
  return label?.ariaLabel && !label.contains(element) ? textOf(label) : '';
}

/** The name that replies give a control. */
export function shownName(element: Element, role: string): string {
  const named = fieldBehind(element)?.field ?? element;
  const name = drawnLabelOf(named) || nameOf(named, role) || guessName(named, role);
  // An icon's title often repeats the words beside it.
  return /^(.{4,}) \1$/.exec(name.length < 200 ? name : '')?.[1] ?? name;
}

/** `handle` is what the ref stands for: the label, where the control itself is hidden behind one. */
export function describeControl(
  element: Element,
  role: string,
  handle: Element,
  allOptions: boolean,
  name = shownName(element, role),
): Item {
  const item: Item = { role, name, id: shownId(handle) };
  const states = statesOf(element, role);
  if (states.length > 0) item.states = states;
  if (element instanceof HTMLSelectElement) item.options = optionsOf(element, allOptions);
  const [checked, isSecret] = [isChecked(element), isPassword(element)];
  const text = (isEditingHost(element) && formattedText(element)) || contentOfField(element);
  const content = [chipsOf(element), text].filter(Boolean).join(', ');
  if (checked) item.checked = checked;
  else if (content && isSecret) item.hasSecret = true;
  else if (content) item.value = content;
  return item;
}

/** Any element in a few words, for a reply's first line or an error. */
export function label(handle: Element): Item {
  const receiver = editorPart(handle);
  const element = receiver instanceof Element ? receiver : handle;
  const own = sectionsIn(element).length > 0 ? 'textbox' : roleOf(element);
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
  return { role: role || tag, name: shorten(name, 60) || undefined, id: shownId(handle) };
}
