/** Finds the elements that say given words. It lays nothing out until it has found them, so it is quick on a long page. */
import { isPassword } from '../controls/passwords.ts';
import { textOf } from '../dom/names.ts';
import { fold, parentOf, queryDeep } from '../dom/tree.ts';
import { isRendered } from '../dom/visibility.ts';
import { holdsWords, isCut } from './name-match.ts';

const FORMATTING = 'b,i,em,strong,mark,u';
const HIGHLIGHT = 'mark,[class*=highlight i],[class*=match i]';
const NAMING = ['aria-label', 'title', 'alt'];
const MOST = { holders: 200, levels: 6 };

const dense = (text: string): string => fold(text).replaceAll(' ', '');

/** Whether text on that side runs on from the element's own, as where a search has marked a part of a name. */
function runsOn(element: Element, side: 'previousSibling' | 'nextSibling'): boolean {
  const isInline = (each: Element): boolean => {
    const { display, marginInline, paddingInline } = getComputedStyle(each);
    return display === 'inline' && marginInline === '0px' && paddingInline === '0px';
  };
  let next = element[side];
  while (next && (next instanceof Comment || next.textContent === '')) next = next[side];
  const text = next?.textContent ?? '';
  if (!text.trim() && !next?.[side]?.textContent?.trim()) return false;
  if (element.matches(HIGHLIGHT) && getComputedStyle(element).display === 'inline') return true;
  // In a cell or a paragraph, words beside the element make it a part of a sentence. A label with a colon does not.
  const inSentence =
    next instanceof Text &&
    element.parentElement?.matches('td,th,p,h1,h2,h3,h4,h5,h6') &&
    getComputedStyle(element).display === 'inline';
  if (inSentence && (side === 'nextSibling' ? /^\s*\p{L}/u : /\p{L}\s*$/u).test(text)) return true;
  const isGlued = side === 'nextSibling' ? /^[-_./]?[\p{L}\p{N}]/u.test(text) : /[\p{L}\p{N}][-_./]?$/u.test(text);
  return (
    isGlued &&
    isInline(element) &&
    (!(next instanceof Element) || (isInline(next) && !next.matches('a,button,label,br')))
  );
}

/** The text around a node, up to the next elements that do more than format it. */
function runAround(node: Text): string {
  const isInRun = (each: Node | null): each is Node =>
    each !== null && (!(each instanceof Element) || each.matches(FORMATTING));
  let [first, text]: [Node, string] = [node, ''];
  while (isInRun(first.previousSibling)) first = first.previousSibling;
  for (let at: Node | null = first; isInRun(at); at = at.nextSibling)
    if (!(at instanceof Comment)) text += at.textContent;
  return text;
}

/** The smallest element whose whole text, or whose own run of text, is the words and starts at the node. */
function wholeFrom(node: Text, says: (text: string) => boolean, wanted: string): Element | undefined {
  let level = 0;
  for (let at = parentOf(node); at && level++ < MOST.levels; at = parentOf(at)) {
    if (at.childElementCount < 50 && says(textOf(at))) {
      if (!runsOn(at, 'previousSibling') && !runsOn(at, 'nextSibling')) return at;
    } else if (level === 1 && says(runAround(node))) return at;
    else if (at.childElementCount >= 50 || !wanted.startsWith(dense(textOf(at)))) return undefined;
  }
  return undefined;
}

function namesOfHolder(element: Element): string[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  const labels = element
    .getAttribute('aria-labelledby')
    ?.split(' ')
    .map((id) => root.getElementById(id)?.textContent ?? '');
  const value =
    element instanceof HTMLInputElement && element.type === 'text' && !isPassword(element) ? element.value : '';
  return [...NAMING.map((name) => element.getAttribute(name) ?? ''), labels?.join(' ') ?? '', value].filter(Boolean);
}

export interface Holder {
  element: Element;
  /** Where the text starts. Missing if the words are its name, and not its text. */
  node?: Text;
}

/** With `partly`, the words may be a part of a text. */
export function holdersOf(words: string, roots: Element[], partly: boolean): Holder[] {
  const [folded, wanted] = [fold(words), dense(isCut(words) ? words.slice(0, -1) : words)];
  const says = (text: string): boolean =>
    partly
      ? holdsWords(fold(text), folded)
      : isCut(words)
        ? dense(text).startsWith(wanted)
        : dense(text).replace(/[:*]+$/, '') === wanted || dense(text) === wanted;
  const holders = new Map<Element, Holder>();
  const add = (element: Element | null | undefined, node?: Text): void => {
    if (node?.parentElement?.matches('details:not([open])')) return;
    if (element && !holders.has(element) && !element.matches('script,style,option') && isRendered(element))
      holders.set(element, { element, node });
  };
  const trees = roots.flatMap((root) => [
    root,
    ...[root, ...queryDeep(root, '*')].flatMap(({ shadowRoot }) => shadowRoot ?? []),
  ]);
  for (const tree of wanted ? trees : []) {
    const texts = document.createTreeWalker(tree, NodeFilter.SHOW_TEXT);
    for (let node; holders.size < MOST.holders && (node = texts.nextNode() as Text | null);) {
      const text = node.length < 5_000 && /\S/.test(node.data) ? dense(node.data) : '';
      if (partly) add(text.includes(wanted) && says(node.data) ? parentOf(node) : undefined, node);
      else if (text && (wanted.startsWith(text) || says(node.data))) add(wholeFrom(node, says, wanted), node);
    }
    const named = [
      ...tree.querySelectorAll('[aria-label],[aria-labelledby],[title],[alt],input'),
      ...(tree instanceof Element ? [tree] : []),
    ];
    for (const element of named) if (holders.size < MOST.holders && namesOfHolder(element).some(says)) add(element);
  }
  const all = [...holders.values()];
  const sameCase = all.filter(({ element, node }) =>
    (node ? [textOf(element)] : namesOfHolder(element)).some((text) => text.includes(words)),
  );
  return sameCase.length > 0 ? sameCase : all;
}
