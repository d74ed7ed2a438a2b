/** The ways in which one element could be asked for, the most natural first. */
import {
  CLASS_NAMES,
  escapePattern,
  hasGlyphs,
  isEditingHost,
  isKeyReceiver,
  isNativeField,
  type Query,
} from '@szkrabok/driver/page';
import { holdsGenerated, isGenerated, tellsTime } from '../../varying/varying.ts';
import { isNamedByContent, locatorName, locatorRole } from './roles.ts';
import { ownTexts, spaced, wholeText } from './search.ts';

const LONGEST_NAME = 100;
/** The names of these are the page's own words. A link or an option may be named by whatever someone has entered. */
const FIXED_NAMES = /^(button|textbox|searchbox|combobox|spinbutton|slider|listbox|dialog|alertdialog|navigation)$/;
const TEST_ATTRIBUTES = ['data-test', 'data-test-id', 'data-cy', 'data-qa'];

/** A name with a number in it may count rows, and one that a bundler made up changes with the next build. */
const isLasting = (name: string): boolean =>
  /^[a-z][a-z_-]{1,50}$/i.test(name) && !CLASS_NAMES.generated.test(name) && !isGenerated(name);

const cssString = (text: string): string => `"${text.replace(/["\\]/g, '\\$&')}"`;

/** For a name that ends or starts in a count, as "Inbox (3)" does, a pattern that allows any count or none. */
function withAnyCount(element: Element, name: string): string | undefined {
  const badges = [...element.querySelectorAll('*')]
    .map(wholeText)
    .filter((text) => /^\(?\d[\d,.]*[k+]?\)?$/.test(text));
  const count = /\(\d[\d,.]*\)$/.exec(name)?.[0] ?? badges.find((each) => name.endsWith(each) || name.startsWith(each));
  if (!count) return undefined;
  const words = (name.endsWith(count) ? name.slice(0, -count.length) : name.slice(count.length)).trim();
  if (!/\p{L}/u.test(words)) return undefined;
  const any = count.startsWith('(') ? String.raw`(\(\d\S*)?` : String.raw`(\d\S*)?`;
  return name.endsWith(count) ? `^${escapePattern(words)} ?${any}$` : `^${any} ?${escapePattern(words)}$`;
}

/** The role, unless a list gives it only to the row that has the focus, which the same place in the next row shows. */
function lastingRole(element: Element): string {
  const [kind] = element.classList;
  const mayRove = kind && element.hasAttribute('role') && element.getAttribute('tabindex') === '0';
  const row = mayRove ? element.parentElement?.closest('li,tr,[role=row],[role=listitem]') : undefined;
  const twin = (row?.nextElementSibling ?? row?.previousElementSibling)?.querySelector(`.${CSS.escape(String(kind))}`);
  return twin?.matches('[tabindex="-1"]:not([role])') ? '' : locatorRole(element);
}

function byRoleAndName(element: Element, inRow: boolean): Query[] {
  const role = lastingRole(element);
  const name = role && locatorName(element, role);
  if (!name || name.length > LONGEST_NAME) return [];
  // An editor tells screen readers where its caret is through the name.
  if (/\d/.test(name) && isKeyReceiver(element)) return [];
  const query = { by: 'role', role, name } as const;
  const ofContent = isNamedByContent(element, role);
  if (ofContent && tellsTime(name) && element.childElementCount > 1) return [];
  const counted = ofContent ? withAnyCount(element, name) : undefined;
  const words = escapePattern(name).replaceAll(' ', String.raw`\W+`);
  // To Playwright, the character that an icon font draws is a part of the name.
  if (hasGlyphs(element))
    return [{ ...query, pattern: String.raw`^\W*${counted?.slice(1, -1).replaceAll(' ?', '\\W*') ?? words}\W*$` }];
  return [
    ...(counted ? [{ ...query, pattern: counted }] : []),
    ...(FIXED_NAMES.test(role) && !inRow ? [query] : []),
    { ...query, exact: true },
  ];
}

/** By what a person sees or hears of it, or by the id that its authors gave it for tests. */
export function wordedQueries(element: Element, inRow: boolean): Query[] {
  const attribute = (by: 'label' | 'placeholder' | 'title' | 'altText' | 'testId', name: string): Query[] => {
    const text = element.getAttribute(name) ?? '';
    const varies = tellsTime(text) || holdsGenerated(text) || (by === 'testId' && /\d/.test(text));
    return text && text === spaced(text) && text.length <= LONGEST_NAME && !varies ? [{ by, text, exact: true }] : [];
  };
  const text = holdsEntry(element) || ownTexts(element).length === 0 ? '' : wholeText(element);
  const isPhrase = text && text.length <= LONGEST_NAME && !element.querySelector('button,a,select,textarea,div,p');
  return [
    ...byRoleAndName(element, inRow),
    ...attribute('placeholder', 'placeholder'),
    ...(element.hasAttribute('aria-labelledby') || isKeyReceiver(element) ? [] : attribute('label', 'aria-label')),
    ...(isPhrase ? [{ by: 'text', text, exact: true } as const] : []),
    ...attribute('testId', 'data-testid'),
    ...attribute('altText', 'alt'),
    ...attribute('title', 'title'),
  ];
}

/** Whether its text is what was entered or chosen, and so no name. */
export const holdsEntry = (element: Element): boolean =>
  isNativeField(element) || isEditingHost(element) || element.matches('[role=combobox],[role=textbox]');

/** By an id or a name in the markup. */
export function markedQueries(element: Element): Query[] {
  const tag = CSS.escape(element.localName);
  const attribute = (name: string): string[] => {
    const value = element.getAttribute(name);
    return value && /^[^\d\p{C}>]{1,60}$/u.test(value) ? [`[${name}=${cssString(value)}]`] : [];
  };
  const value = element.matches('[type=radio],[type=checkbox],button') ? attribute('value').join('') : '';
  const id = element.getAttribute('id') ?? '';
  return [
    ...TEST_ATTRIBUTES.flatMap(attribute),
    ...(isLasting(id) ? [`#${id}`] : []),
    ...attribute('name').map((name) => tag + name + value),
  ].map((css) => ({ by: 'css', css }));
}

/** By its kind, which others share. */
export function kindQueries(element: Element): Query[] {
  const role = lastingRole(element);
  const classes = [...element.classList]
    .filter((name) => isLasting(name) && !CLASS_NAMES.anyState.test(name))
    .slice(0, 4);
  const testId = element.getAttribute('data-testid');
  const type = element instanceof HTMLInputElement && element.hasAttribute('type') ? `[type=${element.type}]` : '';
  return [
    ...(role ? [{ by: 'role', role } as const] : []),
    ...(testId && isLasting(testId) ? [{ by: 'testId', text: testId, exact: true } as const] : []),
    ...[
      ...classes.map((name) => `.${name}`),
      ...(classes.length > 1 ? [`.${classes.join('.')}`] : []),
      CSS.escape(element.localName) + type,
    ].map((css) => ({ by: 'css', css }) as const),
  ];
}
