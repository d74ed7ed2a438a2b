import { computeAccessibleName } from 'dom-accessibility-api';
import { isPassword } from '../controls/passwords.ts';
import { CONTENT_NAMED, isFileInput, isNativeField } from './roles.ts';
import { childrenOf, squash } from './tree.ts';
import { isRendered } from './visibility.ts';

/** No reply has room for more of one name. */
const LONGEST = 10_000;

export function generated(element: Element, pseudo: '::before' | '::after'): string {
  const style = getComputedStyle(element, pseudo);
  const { content } = style;
  if (!content.startsWith('"') || style.display === 'none' || style.visibility === 'hidden') return '';
  // In `"★" / "Favourite"` the second part is the alternative text.
  const spoken = content.split(/(?<=") \/ (?=")/).at(-1) ?? '';
  const text = [...spoken.matchAll(/"((?:[^"\\]|\\.)*)"/g)]
    .map(([, string = '']) => string.replace(/\\a ?/g, ' ').replace(/\\(.)/g, '$1'))
    .join('');
  return style.display === 'inline' ? text : ` ${text} `;
}

function partOfName(node: Node, without?: Element): string {
  if (node instanceof Text) return node.substringData(0, LONGEST);
  // An open folder's name is its own, without those of its children.
  const unnamed = 'style,script,desc,defs,[role=treeitem] [role=group],[role=menuitem] [role=menu]';
  if (!(node instanceof Element) || node === without || node.ariaHidden === 'true' || node.matches(unnamed)) return '';
  const { display, visibility } = getComputedStyle(node);
  if (display === 'none' || visibility !== 'visible') return '';
  let text: string;
  if (isNativeField(node))
    text = isPassword(node) || /checkbox|radio/.test(node.type) ? (node.ariaLabel ?? '') : node.value;
  else if (node.matches('[aria-label],[aria-labelledby],img')) text = computeAccessibleName(node) || contentOf(node);
  else text = contentOf(node, without) || (node.getAttribute('title') ?? '');
  return display === 'inline' && node.localName !== 'br' ? text : ` ${text} `;
}

/** The library's name from content sees no shadow root, and loses the spaces at the edges of inline elements. */
function contentOf(element: Element, without?: Element): string {
  let text = generated(element, '::before');
  for (const child of childrenOf(element)) if (text.length < LONGEST) text += partOfName(child, without);
  return text + generated(element, '::after');
}

/** Whether the name comes from somewhere other than the element's content. */
export function isLabelled(element: Element): boolean {
  if (element.ariaLabel?.trim() || element.hasAttribute('aria-labelledby')) return true;
  return element instanceof HTMLButtonElement && element.labels.length > 0;
}

export const textOf = (element: Element): string => squash(contentOf(element));

/** Whether the element's text, or its label's, has a picture from an icon font in it. */
export const hasGlyphs = (element: Element): boolean =>
  !element.ariaLabel &&
  [element, ...((isNativeField(element) && element.labels) || [])].some((each) => /\p{Co}/u.test(contentOf(each)));

/** The library's name from a label, with the spaces that it loses, as in `Subject<span> *</span>`. */
function respaced(name: string, element: Element): string {
  const labels = element.ariaLabelledByElements ?? [...((isNativeField(element) && element.labels) || [])];
  if (!labels.some((label) => [...label.children].some((child) => child !== element))) return name;
  const spaced = squash(labels.map((label) => contentOf(label, element)).join(' '));
  return spaced.replaceAll(' ', '') === name.replaceAll(' ', '') ? spaced : name;
}

export function nameOf(element: Element, role: string): string {
  const fromContent =
    (CONTENT_NAMED.has(role) || role === 'clickable' || role === 'draggable') && !isNativeField(element);
  if (fromContent && !isLabelled(element)) return textOf(element) || squash(element.getAttribute('title') ?? '');
  const name = squash(
    computeAccessibleName(element, {
      computedStyleSupportsPseudoElements: true,
      hidden: element.ariaHidden === 'true' || !isRendered(element),
    }),
  );
  if (name) return respaced(name, element);
  if (isFileInput(element)) return 'Choose File';
  return fromContent ? textOf(element) : squash(element.getAttribute('placeholder') ?? element.ariaPlaceholder ?? '');
}

/** The button or link in a menu item, a tab or a tree item that is the same thing as the item. */
export function innerTwinOf(item: Element): Element | undefined {
  const inner = item.matches('[role^=menuitem],[role=tab],[role=treeitem]')
    ? item.querySelector('a[href],button,[role=button]')
    : null;
  return inner && textOf(inner) !== '' && textOf(inner) === textOf(item) ? inner : undefined;
}
