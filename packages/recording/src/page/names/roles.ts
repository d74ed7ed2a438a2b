/** Roles and names as Playwright's getByRole() sees them, which is stricter than what a snapshot shows. */
import { CONTENT_NAMED, isLabelled, isNativeField, nameOf } from '@szkrabok/driver/page';

const TAGS: Record<string, string> = {
  link: 'a[href],area[href]',
  button: 'button,input:is([type=button],[type=submit],[type=reset],[type=image],[type=file])',
  checkbox: 'input[type=checkbox]',
  radio: 'input[type=radio]',
  slider: 'input[type=range]',
  spinbutton: 'input[type=number]',
  listbox: 'select[multiple],select[size]:not([size="0"],[size="1"])',
  combobox: 'select,input[list]',
  searchbox: 'input[type=search]',
  textbox: 'textarea,input:not([type=hidden])',
  option: 'option',
  heading: 'h1,h2,h3,h4,h5,h6',
  img: 'img:not([alt=""])',
  row: 'table:not([role=presentation],[role=none]) > * > tr',
  listitem: ':not([role=presentation],[role=none]) > li',
  article: 'article',
  dialog: 'dialog',
  navigation: 'nav',
  main: 'main',
  group: 'fieldset,details',
  table: 'table',
  list: 'ul,ol',
  region: 'section:is([aria-label],[aria-labelledby])',
  form: 'form:is([aria-label],[aria-labelledby])',
};
const ANY_TAG = Object.values(TAGS).join();
const ONLY_STATED =
  'switch tab treeitem menuitem menuitemcheckbox menuitemradio alertdialog alert status menu menubar tablist tabpanel toolbar tree grid gridcell cell columnheader radiogroup search banner contentinfo complementary';
const KNOWN = new Set([...Object.keys(TAGS), ...ONLY_STATED.split(' ')]);

/** A selector that every element with the role matches. */
export const selectorForRole = (role: string): string => [`[role~=${role}]`, TAGS[role] ?? []].flat().join();

/** The role, or '' where there is none that locators use. */
export function locatorRole(element: Element): string {
  const [stated = ''] = element.getAttribute('role')?.trim().split(/\s+/) ?? [];
  if (stated) return KNOWN.has(stated) ? stated : '';
  return element.matches(ANY_TAG) ? (Object.entries(TAGS).find(([, tags]) => element.matches(tags))?.[0] ?? '') : '';
}

export const isNamedByContent = (element: Element, role: string): boolean =>
  (CONTENT_NAMED.has(role) || /^(heading|gridcell|cell|columnheader)$/.test(role)) &&
  !isNativeField(element) &&
  !isLabelled(element);

export function locatorName(element: Element, role: string): string {
  if (isNamedByContent(element, role)) return nameOf(element, 'button');
  const hasName = isNativeField(element) || isLabelled(element) || element.matches('[title],img,fieldset');
  const name = hasName ? nameOf(element, role) : '';
  // Playwright takes a placeholder for a name only on the inputs that take free text.
  const isPrompt = name === (element.getAttribute('placeholder') ?? element.ariaPlaceholder)?.trim();
  const takesPrompt = isNativeField(element) && /^(textarea|text|password|search|tel|email|url)$/.test(element.type);
  return isPrompt && !isLabelled(element) && !(takesPrompt && !element.labels?.length) ? '' : name;
}
