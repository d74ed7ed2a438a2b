/** The facts about a field, by which a widget recognises it, and what the field holds. */
import {
  boxesFrom,
  chipsOf,
  closest,
  contentOfField,
  currentElement,
  editContextOf,
  editorPart,
  entryFor,
  focused,
  idOf,
  isChecked,
  isDisabled,
  isDrawn,
  isEditingHost,
  isFileInput,
  isKeyReceiver,
  isNativeField,
  isPassword,
  isRendered,
  namesOf,
  queryDeep,
  required,
  roleOf,
  secretFieldOf,
  sectionsAround,
  shownId,
  showsTextCursor,
  surfaceOf,
} from '@szkrabok/driver/page';
import { widgetOver } from './parts.ts';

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
  visibleId: number;
  /** The id follows the field when the page draws it anew. This number then changes. */
  drawing: number;
  /** Such as `select`. */
  tag: string;
  /** It is an input or a textarea that text is typed into. */
  isTextInput: boolean;
  /** It is the root of a `contenteditable` area. */
  editable: boolean;
  /** It draws its own text, or only a part of it, as a code editor does. */
  drawsText: boolean;
  /** It is a list of options, or says that it opens one. */
  hasList: boolean;
  /** An input's type. */
  type: string;
  role: string;
  content: string;
  /** The size of an editor's markup, which also changes with its formatting. */
  markup: number;
  /** Undefined for what cannot be checked. */
  checked: boolean | undefined;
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
  /** It is a date or a time in sections, or one of those. */
  hasSections: boolean;
  /** It is a cell of a table or a grid, with no field in it. */
  isCell: boolean;
  /** What the chips in front of it hold. */
  chips: string;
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
  if (element instanceof HTMLLabelElement && element.control) return fieldAt(element.control);
  const inPlace = entryFor(element) ?? (element.role === 'spinbutton' ? undefined : sectionsAround(element));
  if (inPlace) return inPlace;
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

/** The cell that the element is, or is the plain text of. */
export const cellAround = (element: Element): Element | undefined =>
  element.matches('a,button,[role]:not([role$=cell])')
    ? undefined
    : (element.closest('[role=gridcell],[role$=grid] td') ?? (element.matches('td,[role=cell]') ? element : undefined));

function isCode(element: Element): boolean {
  if (!isEditingHost(element)) return isKeyReceiver(element);
  return !element.spellcheck && /mono|courier|consol/i.test(getComputedStyle(element).fontFamily);
}

const drawings = new WeakMap<Element, number>();
let lastDrawing = 0;

function describeField(element: Element): Field {
  if (!drawings.has(element)) drawings.set(element, ++lastDrawing);
  const role = roleOf(element);
  const readonly = element.matches('[readonly],[aria-readonly=true]');
  const checked = isChecked(element);
  const input = element instanceof HTMLInputElement ? element : undefined;
  const select = element instanceof HTMLSelectElement ? element : undefined;
  const drawn = select ? widgetOver(select) : isKeyReceiver(element) ? surfaceOf(element) : undefined;

  return {
    id: shownId(element),
    visibleId: shownId(drawn ?? element),
    drawing: drawings.get(element) ?? 0,
    tag: element.localName,
    isTextInput: isNativeField(element) && !select && role !== 'button' && !(role === 'combobox' && readonly),
    editable: isEditingHost(element),
    drawsText: isCode(element),
    hasList: role === 'combobox' || role === 'listbox' || /listbox|menu|true/.test(element.ariaHasPopup ?? ''),
    type: input?.type ?? '',
    role,
    content: contentOfField(element) ?? '',
    markup: isEditingHost(element) ? element.innerHTML.length : 0,
    checked: checked === undefined ? undefined : checked === true,
    password: isPassword(element),
    oneTime: secretFieldOf(element)?.kind === 'code',
    names: namesOf(element),
    disabled: isDisabled(element),
    readonly,
    multiple: element.matches('[multiple],[aria-multiselectable=true]'),
    focused: focused() === element,
    suggests: element.matches(
      '[role=combobox],[role=combobox] *,[aria-autocomplete=list],[aria-autocomplete=both],[aria-haspopup=listbox]',
    ),
    invitesText: showsTextCursor(element) || /^(text|search)box$/.test(role),
    submits: element.matches('form button:not([type=button]),[type=submit],[type=reset],a[href]:not([href^="#"])'),
    hasSections: sectionsAround(element) !== undefined,
    isCell: !isNativeField(element) && !isEditingHost(element) && cellAround(element) !== undefined,
    chips: chipsOf(element),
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
