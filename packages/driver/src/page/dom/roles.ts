import { getRole } from 'dom-accessibility-api';
import { isRendered } from './visibility.ts';

/** Controls whose name is their content unless they are labelled otherwise. */
export const CONTENT_NAMED = new Set(
  'button link checkbox radio switch tab option treeitem menuitem menuitemcheckbox menuitemradio'.split(' '),
);
const FIELDS = new Set('textbox searchbox combobox listbox spinbutton slider'.split(' '));
const WITHOUT_IMPLICIT_ROLE = new Set('div span p td tr li code em strong b i'.split(' '));

export const isControlRole = (role: string): boolean => CONTENT_NAMED.has(role) || FIELDS.has(role);

export const CONTROLS = 'a[href],button,input,select,textarea,summary,[role],[contenteditable],iframe';

export const isEditingHost = (element: Element): element is HTMLElement =>
  element instanceof HTMLElement &&
  (element.hasAttribute('contenteditable') || element === document.body) &&
  element.isContentEditable &&
  !(element.hasAttribute('contenteditable') && element.parentElement?.isContentEditable);

/** The text model of an editor that draws its own text, such as Monaco. */
export const editContextOf = (element: Element): { text: string } | undefined =>
  (element as { editContext?: { text: string } | null }).editContext ?? undefined;

export const isFileInput = (element: Element | null): element is HTMLInputElement =>
  element instanceof HTMLInputElement && element.type === 'file';

export const isNativeField = (
  element: Element,
): element is HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement =>
  element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement || element instanceof HTMLSelectElement;

/** The ARIA role, or ''. Controls that ARIA gives none get the one that Playwright's getByRole() finds them by. */
export function roleOf(element: Element): string {
  const role =
    WITHOUT_IMPLICIT_ROLE.has(element.localName) && !element.hasAttribute('role') ? '' : (getRole(element) ?? '');
  if (isControlRole(role)) return role;
  if (element.localName === 'li' && element.ariaHasPopup && element.parentElement?.role === 'menu') return 'menuitem';
  if (element instanceof HTMLInputElement) return element.type === 'file' ? 'button' : 'textbox';
  if (isEditingHost(element)) return 'textbox';
  // Being focusable outweighs role="presentation", and Playwright knows none of the roles for books, such as doc-noteref.
  if (/^(none$|presentation$|doc-)/.test(role)) {
    return element.matches('a[href]') ? 'link' : element.matches('button') ? 'button' : '';
  }
  return role;
}

/** Whether a control is drawn inside the element, through a slot too. */
export function holdsControl(element: Element): boolean {
  for (const inner of (element.shadowRoot ?? element).querySelectorAll(CONTROLS)) if (isRendered(inner)) return true;
  const slots =
    element instanceof HTMLSlotElement ? [element] : [...(element.shadowRoot ?? element).querySelectorAll('slot')];
  return slots.some((slot) => slot.assignedElements().some((each) => each.matches(CONTROLS) || holdsControl(each)));
}
