/** What kind of field an element is, and what it holds. */
import { boxesFrom } from './code-boxes.ts';
import { isDisabled } from './describe.ts';
import { editorPart, isKeyReceiver, showsTextCursor, surfaceOf } from './editors.ts';
import { contentOfField, isChecked } from './field-content.ts';
import { elementOf, idOf, required } from './ids.ts';
import { isPassword, namesOf } from './passwords.ts';
import { editContextOf, isEditingHost, isFileInput, isNativeField, roleOf } from './roles.ts';
import { secretFieldOf } from './secret-fields.ts';
import { closest, focused, isRendered, queryDeep } from './tree.ts';
import { isDrawn, widgetOver } from './widget.ts';

export interface Option {
  label: string;
  value: string;
  disabled: boolean;
  selected: boolean;
}

export interface Field {
  /** The field itself, where the target was its label or a wrapper. */
  id: number;
  /** What a person sees of it: an editor's drawing, or the widget in front of a hidden select. */
  face: number;
  /** `code` draws its own text or only a part of it. `editor` is any other editable element. */
  kind: 'text' | 'editor' | 'code' | 'select' | 'list' | 'toggle' | 'file' | 'slider' | 'other';
  /** An input's type. */
  type: string;
  role: string;
  content: string;
  checked: boolean;
  password: boolean;
  /** It asks for a one-time code. */
  oneTime: boolean;
  names: string[];
  readonly: boolean;
  disabled: boolean;
  multiple: boolean;
  focused: boolean;
  /** It says that it offers options for what is typed. */
  suggests: boolean;
  /** The pointer turns into a text cursor over it. */
  invitesText: boolean;
  /** A click on it sends or resets a form, or follows a link. */
  submits: boolean;
  /** The boxes of a code, from this one on. */
  boxes: number[];
  maxLength: number;
  options: Option[];
  placeholder: string;
  language: string;
  origin: string;
}

const FIELDS = 'input:not([type=hidden]),textarea,select,[contenteditable]:not([contenteditable=false]),[role=textbox]';

function fieldAt(element: Element): Element {
  if (element instanceof HTMLLabelElement && element.control) return element.control;
  if (isNativeField(element) || editContextOf(element) || isChecked(element) !== undefined) return element;
  if (element instanceof HTMLElement && element.isContentEditable) return closest(element, isEditingHost) ?? element;
  const inside = queryDeep(element, FIELDS).filter((each) => isRendered(each) || isFileInput(each));
  const usable = inside.length > 1 ? inside.filter((each) => !each.matches('[readonly],[aria-hidden=true]')) : inside;
  const editors = usable.filter((each) => isKeyReceiver(each) || isEditingHost(each));
  const [first] = usable;
  if (first && (usable.length === 1 || boxesFrom(first).length === usable.length)) return first;
  if (editors.length === 1 && editors[0] && usable.every((each) => each === editors[0] || !isDrawn(each)))
    return editors[0];
  const surface = closest(element, (each) => editorPart(each) instanceof Element);
  return surface ? (editorPart(surface) as Element) : element;
}

function isCode(element: Element): boolean {
  if (!isEditingHost(element)) return isKeyReceiver(element);
  return !element.spellcheck && /mono|courier|consol/i.test(getComputedStyle(element).fontFamily);
}

function kindOf(element: Element, role: string): Field['kind'] {
  if (element instanceof HTMLSelectElement) return widgetOver(element) ? 'list' : 'select';
  if (isFileInput(element)) return 'file';
  if (isChecked(element) !== undefined) return 'toggle';
  if (isCode(element)) return 'code';
  if (isEditingHost(element)) return 'editor';
  const picksOnly = role === 'combobox' && element.matches('[readonly],[aria-readonly=true]');
  if (isNativeField(element) && !picksOnly) return role === 'button' ? 'other' : 'text';
  if (role === 'combobox' || role === 'listbox' || /listbox|menu|true/.test(element.ariaHasPopup ?? '')) return 'list';
  return role === 'slider' ? 'slider' : 'other';
}

/** For each field that was inspected, a selector for the one that the page may draw in its place. */
const lookalikes = new Map<number, string>();

function selectorOf(element: Element): string {
  const radio = element.matches('[type=radio],[type=checkbox]') ? ['value'] : [];
  const named = ['name', 'aria-label', 'placeholder'].filter((name) => element.hasAttribute(name));
  const names = named.length > 0 || !element.id ? [...named, ...radio] : ['id'];
  const tests = names.flatMap((name) => {
    const value = element.getAttribute(name);
    return value === null ? [] : `[${name}="${CSS.escape(value)}"]`;
  });
  return tests.length > 0 ? CSS.escape(element.localName) + tests.join('') : ':not(*)';
}

function describeField(element: Element): Field {
  const role = roleOf(element);
  const kind = kindOf(element, role);
  const input = element instanceof HTMLInputElement ? element : undefined;
  const select = element instanceof HTMLSelectElement ? element : undefined;
  const face = select ? widgetOver(select) : isKeyReceiver(element) ? surfaceOf(element) : undefined;
  lookalikes.set(idOf(element), selectorOf(element));
  return {
    id: idOf(element),
    face: idOf(face ?? element),
    kind,
    type: input?.type ?? '',
    role,
    content: contentOfField(element) ?? '',
    checked: isChecked(element) === true,
    password: isPassword(element),
    oneTime: secretFieldOf(element)?.kind === 'code',
    names: namesOf(element),
    disabled: isDisabled(element),
    readonly: element.matches('[readonly],[aria-readonly=true]'),
    multiple: element.matches('[multiple],[aria-multiselectable=true]'),
    focused: focused() === element,
    suggests: element.matches(
      '[role=combobox],[role=combobox] *,[aria-autocomplete=list],[aria-autocomplete=both],[aria-haspopup=listbox]',
    ),
    invitesText: showsTextCursor(element) || /^(text|search)box$/.test(role),
    submits: element.matches('form button:not([type=button]),[type=submit],[type=reset],a[href]:not([href^="#"])'),
    boxes: boxesFrom(element).map(idOf),
    maxLength: input?.maxLength ?? -1,
    options: [...(select?.options ?? [])].map((option) => ({
      label: option.label,
      value: option.value,
      disabled: option.matches(':disabled'),
      selected: option.selected,
    })),
    placeholder: input?.placeholder ?? '',
    language: element.closest('[lang]')?.getAttribute('lang') ?? '',
    origin: window.origin,
  };
}

/** With `choosing`, a dropdown stands for itself and not for the search box in it. */
export function inspectField(id: number, choosing = false): Field {
  const target = required(id);
  const field = choosing && roleOf(target) === 'combobox' ? target : fieldAt(target);
  const inMenu =
    choosing && field !== target && field.matches('[type=checkbox],[type=radio]') && target.matches('[aria-haspopup]');
  return describeField(inMenu ? target : field);
}

/** The element, or the one that the page has drawn in its place. */
export function currentElement(id: number): Element | undefined {
  const element = elementOf(id);
  const others = element ? [] : queryDeep(document, lookalikes.get(id) ?? ':not(*)');
  return element ?? (others.length === 1 ? others[0] : undefined);
}

export function fieldNow(id: number): Field | undefined {
  const element = currentElement(id);
  return element && describeField(element);
}

/** Whether an input of this type can hold the value. Trying it on the input itself would wipe what is there. */
export function accepts(id: number, value: string): boolean {
  const twin = required(id).cloneNode() as HTMLInputElement;
  twin.value = value;
  return twin.value.toLowerCase() === value.toLowerCase();
}
