import { getRole } from 'dom-accessibility-api';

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
  if ((element.shadowRoot ?? element).querySelector(CONTROLS)) return true;
  const slots =
    element instanceof HTMLSlotElement ? [element] : [...(element.shadowRoot ?? element).querySelectorAll('slot')];
  return slots.some((slot) => slot.assignedElements().some((each) => each.matches(CONTROLS) || holdsControl(each)));
}

const listening = new WeakSet<Element>();

/** Records elements that have click listeners, which only the protocol can see. */
export function markListening(...elements: unknown[]): void {
  for (const element of elements) if (element instanceof Element) listening.add(element);
}

const namesAnother = (element: Element): boolean =>
  (element.getRootNode() as ParentNode).querySelector(`[aria-labelledby~="${CSS.escape(element.id)}"]`) !== null;

const LISTS = 'ul,ol,tbody,[role=list]';
const showsPointer = (element: Element): boolean => getComputedStyle(element).cursor === 'pointer';

/** A listener on a container is usually there on behalf of what is inside: its controls, or a list's items. */
function takesOwnClicks(element: Element): boolean {
  const list = element.parentElement;
  const listens = listening.has(element) ? !element.matches(LISTS) : list && listening.has(list) && list.matches(LISTS);
  if (!listens || element.ariaHidden === 'true' || holdsControl(element) || element.textContent.length >= 200)
    return false;
  const { width, height } = element.getBoundingClientRect();
  return width * height > 0 && (showsPointer(element) || ![...element.querySelectorAll('*')].some(showsPointer));
}

/** Whether an element with no control role still invites a click or a drag. */
export function invitesClicks(element: Element, startsPointer: boolean): boolean {
  if (element === document.body || element === document.documentElement) return false;
  // A custom field's label listens only to pass the focus on.
  if (element.matches('label[id]') && namesAnother(element)) return false;
  if (startsPointer) return true;
  if (takesOwnClicks(element)) return true;
  return element.hasAttributes() && element.matches('[onclick],[ondblclick],[onmousedown],[draggable=true]');
}
