/** A name for a control that has none, from what a person would know it by: a caption, a tooltip or its icon. */
import { textOf } from '../dom/names.ts';
import { isNativeField } from '../dom/roles.ts';
import { parentOf, shorten, squash } from '../dom/tree.ts';
import { isRendered } from '../dom/visibility.ts';
import { CLASS_NAMES, ICON_MEANINGS } from '../dom/vocabulary.ts';

const CAPTION_LENGTH = 40;
const MOST_WORDS = 4;
const TOOLTIP = /^(title|alt|data-([a-z]+-)*(tooltip|tip|title|hint|label)(-content|-text)?)$/;
const CONTROL = 'a[href],button,input:not([type=hidden]),select,textarea,[role=combobox],[role=button]';

/** The words just before a field that nothing ties to it. */
export function captionOf(field: Element): string {
  let at: Element | null = field;
  for (let level = 0; at && level < 4 && at !== document.body; level++, at = parentOf(at)) {
    for (let before = at.previousSibling; before; before = before.previousSibling) {
      if (before instanceof Element && !isRendered(before)) continue;
      if (before instanceof Element && (before.matches(CONTROL) || before.querySelector(CONTROL))) return '';
      const text = before instanceof Element ? textOf(before) : before instanceof Text ? squash(before.data) : '';
      if (!text) continue;
      const isLabel = before instanceof Element && before.matches('label,legend,th,dt,:has(> label)');
      // A dropdown shows its value or its prompt beside the box that it takes keys in.
      if (!isLabel && field.matches('[role=combobox]')) continue;
      const isHeading = before instanceof Element && before.matches('h1,h2');
      return text.length <= CAPTION_LENGTH && !isHeading && (isLabel || isNativeField(field)) ? text : '';
    }
  }
  return '';
}

/** The first words that are drawn in an element. */
export function firstTextIn(element: Element): Text | undefined {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node, count = 0; count < 50 && (node = texts.nextNode()); count++)
    if (node instanceof Text && squash(node.data) && isRendered(node)) return node;
  return undefined;
}

const wordsOf = (identifier: string): string[] =>
  identifier
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter(Boolean);

const identifiersOf = (element: Element): string[] =>
  [element.getAttribute('id') ?? '', ...element.classList].filter(Boolean);

/** What an identifier says beyond the prefix that it shares with its surroundings. */
function distinctive(identifiers: string[], around: string[][]): string[] {
  // Generated names, and utility classes such as w-4, say nothing.
  const all = identifiers.filter((each) => !/\d|:|\[/.test(each) && !CLASS_NAMES.usedState.test(each)).map(wordsOf);
  const isPrefix = (short: string[], long: string[]): boolean =>
    short.length < long.length && short.every((word, index) => word === long[index]);
  return all.flatMap((words) => {
    if (all.some((other) => isPrefix(words, other))) return [];
    const shared = [...around, ...all.filter((other) => isPrefix(other, words))].map((other) =>
      words.findIndex((word, index) => word !== other[index]),
    );
    return words.slice(Math.min(Math.max(0, ...shared), words.length - 1));
  });
}

function iconIdentifiers(element: Element): string[] {
  const icon = element.matches('svg,img,i')
    ? element
    : [...element.querySelectorAll('svg,img,i,span:empty')].find(isRendered);
  if (!icon) return [];
  const source = icon.getAttribute('src') ?? icon.querySelector('use')?.href.baseVal ?? '';
  const file = source.startsWith('data:') ? '' : /([\w-]+)(\.\w+)?(\?.*)?$/.exec(source)?.[1];
  const named = icon.getAttribute('data-icon') ?? icon.getAttribute('data-testid') ?? file;
  return named ? [named.replace(/^.*:/, '')] : [...icon.classList];
}

function tooltipOf(element: Element): string {
  for (const each of [element, ...[...element.querySelectorAll('*')].slice(0, 5)]) {
    const text = [...each.attributes].find(({ name, value }) => TOOLTIP.test(name) && value.trim())?.value;
    if (text) return squash(text);
  }
  return '';
}

function fromIdentifiers(element: Element): string {
  const around: string[][] = [];
  // A shape in a drawing is usually named by the group that holds it alone.
  const wrapper =
    element instanceof SVGElement && element.parentElement?.childElementCount === 1 ? element.parentElement : null;
  for (let at = parentOf(wrapper ?? element), level = 0; at && level < 6; at = parentOf(at), level++)
    around.push(...identifiersOf(at).map(wordsOf));
  const own = ['id', 'name', 'data-testid', 'data-action']
    .flatMap((name) => element.getAttribute(name) ?? [])
    .slice(0, 1);
  const classes = [...(wrapper?.classList ?? []), ...element.classList];
  const meaningful = (words: string[]): string[] => words.filter((word) => !CLASS_NAMES.filler.test(word));
  const named = meaningful([...distinctive(own, around), ...distinctive(iconIdentifiers(element), around)]);
  const styled = distinctive(classes, around);
  const words = [named, meaningful(styled), styled].find(({ length }) => length > 0) ?? [];
  return [...new Set(words.map((word) => ICON_MEANINGS.get(word) ?? word))].slice(0, MOST_WORDS).join(' ');
}

export function guessName(element: Element, role: string): string {
  const isField = isNativeField(element) || /combobox|listbox|textbox|searchbox|slider|spinbutton/.test(role);
  if (isField) {
    const own = role === 'combobox' ? squash(firstTextIn(element)?.data ?? '') : '';
    return shorten(
      captionOf(element) || own || tooltipOf(element) || (element.getAttribute('name') ?? ''),
      CAPTION_LENGTH,
    );
  }
  const address = element.getAttribute('href')?.replace(/^(#|javascript:.*)/s, '');
  return shorten(tooltipOf(element) || address || fromIdentifiers(element), CAPTION_LENGTH);
}
