/** Paints over secrets while a picture is taken. No element or attribute changes. */
import { queryDeep } from '../dom/tree.ts';
import { isDisplayed } from '../dom/visibility.ts';
import { legibleFields } from './marks.ts';

const GREY = '#888';
const BLANK = { color: 'transparent', textShadow: 'none', backgroundColor: GREY, filter: 'contrast(0)' };

const covers = new Map<string, () => void>();

const plainFields = (): HTMLInputElement[] =>
  queryDeep<HTMLInputElement>(document, 'input:not([type=password], [type=hidden]), textarea');

function textNodes(root: Node = document, found: Text[] = []): Text[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const { shadowRoot } = node as Partial<Element>;
    if (shadowRoot) textNodes(shadowRoot, found);
    else if (node instanceof Text && !/^(script|style)$/.test(node.parentElement?.localName ?? '')) found.push(node);
  }
  return found;
}

/** For the driver to search, so that no page is sent a secret that it does not have. */
export const readShown = (): string =>
  [...plainFields().map(({ value }) => value), ...textNodes().map(({ data }) => data)].join('\n');

function rangesOf(node: Text, secret: string): Range[] {
  const ranges: Range[] = [];
  for (let at = node.data.indexOf(secret); at >= 0; at = node.data.indexOf(secret, at + secret.length)) {
    const range = new Range();
    range.setStart(node, at);
    range.setEnd(node, at + secret.length);
    if (range.getClientRects().length > 0) ranges.push(range);
  }
  return ranges;
}

/** Covers these texts, and every field that shows a secret, until `uncover` is given the same name. Gives how many. */
export function cover(name: string, secrets: string[]): number {
  const holding =
    secrets.length > 0 ? plainFields().filter(({ value }) => secrets.some((each) => value.includes(each))) : [];
  const fields = [...new Set([...legibleFields(), ...holding])].filter((field) => isDisplayed(field));
  const ranges =
    secrets.length > 0 ? textNodes().flatMap((node) => secrets.flatMap((each) => rangesOf(node, each))) : [];
  const animations = fields.map((field) => field.animate([BLANK, BLANK], { fill: 'both' }));
  const sheet = new CSSStyleSheet();
  const roots = new Set(ranges.map(({ startContainer }) => startContainer.getRootNode() as Document | ShadowRoot));
  sheet.replaceSync(`::highlight(${name}) { color: ${GREY}; background: ${GREY}; text-shadow: none }`);
  for (const root of roots) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  if (ranges.length > 0) CSS.highlights.set(name, Object.assign(new Highlight(...ranges), { priority: 2 ** 30 }));
  covers.set(name, () => {
    for (const animation of animations) animation.cancel();
    for (const root of roots) root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet);
    CSS.highlights.delete(name);
  });
  return fields.length + ranges.length;
}

export function uncover(name: string): void {
  covers.get(name)?.();
  covers.delete(name);
}
