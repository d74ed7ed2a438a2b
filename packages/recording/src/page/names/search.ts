/**
 * Finds what a locator would match, as Playwright does, but at a cost that does not grow with the page: of a very large one it
 * searches only the start and the part around one element. A twin that it misses makes the spec fail, since Playwright refuses to
 * act on a locator with two matches.
 */
import { isRendered, isVisible, type Part, type Query } from '@szkrabok/driver/page';
import { isNamedByContent, locatorName, locatorRole, selectorForRole } from './roles.ts';

const REACH = { start: 1_500, around: 3_000, whole: 8_000 };
const LONGEST_TEXT = 2_000;
const ATTRIBUTES = {
  label: 'aria-label',
  placeholder: 'placeholder',
  title: 'title',
  altText: 'alt',
  testId: 'data-testid',
};

/** Playwright goes through shadow roots, but does not follow slots. */
const outerOf = (element: Element): Element | undefined =>
  element.parentElement ?? (element.parentNode as Partial<ShadowRoot> | null)?.host;

export function ancestorsOf(element: Element): Element[] {
  const all: Element[] = [];
  for (let at = outerOf(element); at; at = outerOf(at)) all.push(at);
  return all;
}

export const spaced = (text: string): string =>
  text
    .replace(/[\u200b\u00ad]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

function rawText(node: Node): string {
  if (node instanceof Text) return node.data;
  if (node instanceof HTMLInputElement) return /^(submit|button|reset)$/.test(node.type) ? node.value : '';
  if (/^(SCRIPT|NOSCRIPT|STYLE|HEAD|#comment)$/.test(node.nodeName)) return '';
  let text = '';
  for (let child = node.firstChild; child && text.length < LONGEST_TEXT; child = child.nextSibling)
    text += rawText(child).replace(/\s+/g, ' ');
  return node instanceof Element && node.shadowRoot ? text + rawText(node.shadowRoot) : text;
}

/** The text that getByText() compares, hidden parts included. */
export const wholeText = (element: Element): string => spaced(rawText(element));

/** The texts between the element's children. To Playwright, text nodes that follow one another are one text. */
export function ownTexts(element: Element): string[] {
  const texts: string[] = [];
  let text = '';
  for (let child = element.firstChild, left = 50; child && left > 0; child = child.nextSibling, left--) {
    if (child instanceof Text) text += child.data;
    if (!text || (left > 1 && child.nextSibling && !(child.nextSibling instanceof Element))) continue;
    if (/\S/.test(text)) texts.push(spaced(text));
    text = '';
  }
  return texts.filter(Boolean);
}

const says = (text: string, wanted: string, exact?: boolean): boolean =>
  exact ? text === wanted : text.toLowerCase().includes(wanted.toLowerCase());

/** Adds up to `most` elements that follow or precede `from`. Says whether those were all. */
function gather(into: Set<Element>, from: Node, way: 'nextNode' | 'previousNode', most: number): boolean {
  const walker = document.createTreeWalker(from.getRootNode(), NodeFilter.SHOW_ELEMENT);
  walker.currentNode = from;
  for (const end = into.size + most; into.size < end && most-- > 0;) {
    const element = walker[way]() as Element | null;
    if (!element) return true;
    into.add(element);
    if (element.shadowRoot?.mode === 'open') gather(into, element.shadowRoot, 'nextNode', end - into.size);
  }
  return false;
}

export class Search {
  /** Whether every element of the page is searched. Only then are they in the page's order. */
  readonly isWhole: boolean;
  /** What a dialog hides from screen readers counts as there all the same. */
  ignoresAriaHidden = false;
  /** Queries that Playwright has answered differently. They find nothing, so no name is made of them. */
  refused: Query[] = [];
  readonly elements: Element[];
  private readonly candidates = new Map<string, Element[]>();
  private readonly names = new Map<Element, string>();
  private readonly holders = new Map<string, Set<Element>>();

  constructor(near: Element | undefined, most = REACH.whole) {
    let elements = new Set<Element>();
    this.isWhole = gather(elements, document, 'nextNode', most);
    if (!this.isWhole && near) {
      elements = new Set([...elements].slice(0, REACH.start));
      for (const each of [near, ...ancestorsOf(near)]) {
        elements.add(each);
        if (each !== near && !each.shadowRoot) continue;
        gather(elements, each, 'previousNode', REACH.around);
        gather(elements, each, 'nextNode', REACH.around);
      }
    }
    this.elements = [...elements];
  }

  /** The elements that pass the tests that are quick. */
  private candidatesFor(query: Query): Element[] {
    if (this.refused.some((each) => JSON.stringify(each) === JSON.stringify(query))) return [];
    const css = query.by === 'role' ? selectorForRole(query.role) : query.by === 'css' ? query.css : undefined;
    const key = css ?? JSON.stringify(query);
    const found =
      this.candidates.get(key) ??
      this.elements.filter((element) => {
        if (!('text' in query)) return element.matches(key);
        const { by, text, exact } = query;
        if (by === 'ownText') return ownTexts(element).includes(text);
        if (by !== 'text') return says(spaced(element.getAttribute(ATTRIBUTES[by]) ?? ''), text, exact);
        const mayMatch =
          element instanceof HTMLInputElement ||
          ownTexts(element).some((own) => text.includes(own) || (!exact && says(own, text)));
        const matches = (each: Element): boolean => says(wholeText(each), text, exact);
        return mayMatch && matches(element) && ![...element.querySelectorAll(':scope > *')].some(matches);
      });
    this.candidates.set(key, found);
    return found;
  }

  private passes(element: Element, query: Query): boolean {
    if (query.by !== 'role') return true;
    const { role, name, exact, pattern } = query;
    if (locatorRole(element) !== role) return false;
    if (name !== undefined) {
      // Working out a name reads styles, so it is spared where the markup shows that it is another.
      const word = /\p{L}+/u.exec(name)?.[0] ?? '';
      if (isNamedByContent(element, role) && element.textContent.trim() && !element.querySelector('slot'))
        if (!says(element.outerHTML, word)) return false;
      const own = this.names.get(element) ?? locatorName(element, role);
      this.names.set(element, own);
      if (!(pattern ? new RegExp(pattern).test(own) : says(own, name, exact))) return false;
    }
    const isSilenced = [element, ...ancestorsOf(element)].some((each) => each.ariaHidden === 'true');
    return isRendered(element.closest('select') ?? element) && (this.ignoresAriaHidden || !isSilenced);
  }

  private holdersOf(query: Query): Set<Element> {
    const key = JSON.stringify(query);
    const holders =
      this.holders.get(key) ??
      new Set(this.find([{ query }]).flatMap((each) => [...(query.by === 'text' ? [each] : []), ...ancestorsOf(each)]));
    this.holders.set(key, holders);
    return holders;
  }

  /** Up to `most` of the elements that the locator matches. */
  find(parts: Part[], most = Infinity): Element[] {
    const part = parts.at(-1);
    if (!part) return [];
    const { query, has = [], ownText, visible, position } = part;
    if (query.by === 'parent')
      return this.find(parts.slice(0, -1), most).flatMap((each) => ancestorsOf(each)[query.levels - 1] ?? []);
    const scopes = parts.length > 1 ? new Set(this.find(parts.slice(0, -1))) : undefined;
    const holders = has.map((each) => this.holdersOf(each));
    const isInScope = (element: Element): boolean => {
      for (let at = query.by === 'text' ? element : outerOf(element); at; at = outerOf(at))
        if (scopes?.has(at)) return true;
      return false;
    };
    const found: Element[] = [];
    for (const element of this.candidatesFor(query)) {
      if (!holders.every((each) => each.has(element)) || (scopes && !isInScope(element))) continue;
      if (ownText !== undefined && !ownTexts(element).includes(ownText)) continue;
      if (!this.passes(element, query) || (visible && !isVisible(element))) continue;
      if (found.push(element) >= most && !position) break;
    }
    return position ? found.slice(position.index, position.index + 1) : found;
  }
}
