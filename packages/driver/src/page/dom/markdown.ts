/** What a person sees of an element, as Markdown. Frames are left as slots for the driver to fill. */
import type TurndownService from 'turndown';
import { frameSlot, OVERLAY } from '../shared-names.ts';
import { notePossibleHost } from './closed-roots.ts';
import { idOf } from './identity.ts';
import { childrenOf } from './tree.ts';
import { isDisplayed } from './visibility.ts';
import { CLASS_NAMES } from './vocabulary.ts';

/** Elements whose content is no text of the page. */
export const WORDLESS = new Set(
  `script style template noscript head title desc defs metadata canvas video audio datalist ${OVERLAY}`.split(' '),
);
const KEPT = new Set('a b strong i em code pre blockquote ul ol li h1 h2 h3 h4 h5 h6 hr br p del s'.split(' '));

/** A document with no window, in which nothing loads or runs. */
const inert = document.implementation.createHTMLDocument();

/** The library pads every marker to four columns. */
function listItem(content: string, item: Element): string {
  const list = item.parentElement;
  const marker = list instanceof HTMLOListElement ? `${list.start + [...list.children].indexOf(item)}. ` : '- ';
  const indented = content.replace(/^\n+|\n+$/g, '').replace(/\n(?=.)/g, `\n${' '.repeat(marker.length)}`);
  return `${marker}${indented}\n`;
}

type IsSecret = (field: Element) => boolean;

let made: TurndownService | undefined;

/** The library is loaded only when it is needed, which most documents never get to. */
function converter(): TurndownService {
  if (made) return made;
  // The library tries this world's parser as it loads, which under Trusted Types sends the site a report.
  Reflect.deleteProperty(window, 'DOMParser');
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- an import() could not be used in a walk, which does not wait
  const loaded = require('turndown') as typeof TurndownService | { default: typeof TurndownService };
  const Service = 'default' in loaded ? loaded.default : loaded;
  return (made = new Service({ headingStyle: 'atx', codeBlockStyle: 'fenced', hr: '---' })
    .addRule('written', {
      filter: (node) => node.hasAttribute('data-markdown'),
      replacement: (_, node) => (node as Element).getAttribute('data-markdown') ?? '',
    })
    .addRule('item', { filter: 'li', replacement: (content, item) => listItem(content, item as Element) })
    .addRule('struck', { filter: ['del', 's'], replacement: (content) => `~~${content}~~` })
    .addRule('line', { filter: 'div', replacement: (content) => `\n${content}\n` }));
}

/** A node that stands for Markdown which is already written. */
function written(markdown: string, tag: 'span' | 'p' = 'span'): Element {
  const element = inert.createElement(tag);
  element.setAttribute('data-markdown', tag === 'p' ? `\n\n${markdown}\n\n` : markdown);
  element.textContent = '-';
  return element;
}

function fenced(pre: HTMLElement): string {
  const code = pre.querySelector('code') ?? pre;
  const text = code.innerText.replace(/\n$/, '');
  const language = CLASS_NAMES.codeLanguage.exec(`${code.className} ${pre.className}`)?.[1] ?? '';
  const fence = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

function tabulated(table: HTMLTableElement, isSecret: IsSecret): string {
  const cellText = (cell: HTMLTableCellElement): string =>
    (cell.childElementCount === 0
      ? cell.textContent
      : converter().turndown(copyChildren(cell, inert.createElement('div'), isSecret))
    )
      .replace(/\s+/g, ' ')
      .trim()
      .replaceAll('|', '\\|');
  const rows = [...table.rows]
    .filter((row) => isDisplayed(row))
    .map((row) =>
      [...row.cells]
        .filter((cell) => isDisplayed(cell))
        .flatMap((cell) => [cellText(cell), ...Array<string>(cell.colSpan - 1).fill('')]),
    );
  const [head = [], ...body] = rows;
  const caption = table.caption ? `${table.caption.innerText}\n\n` : '';
  return caption + [head, head.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function copyChildren(from: Element, to: HTMLElement, isSecret: IsSecret): HTMLElement {
  const { visibility, whiteSpaceCollapse } = getComputedStyle(from);
  for (const child of childrenOf(from)) {
    if (child instanceof Element) to.append(...copy(child, isSecret));
    else if (!(child instanceof Text) || visibility !== 'visible') continue;
    else if (whiteSpaceCollapse === 'collapse') to.append(child.data);
    else
      to.append(
        ...child.data.split('\n').flatMap((line, index) => (index > 0 ? [inert.createElement('br'), line] : line)),
      );
  }
  return to;
}

/** The element as it is drawn: shadow trees in place, hidden parts gone, and blocks by style rather than by tag. */
function copy(element: Element, isSecret: IsSecret): (Node | string)[] {
  const { localName } = element;
  const { display, contentVisibility } = getComputedStyle(element);
  if (WORDLESS.has(localName) || display === 'none' || contentVisibility === 'hidden') return [];
  notePossibleHost(element);
  if (localName === 'iframe' || localName === 'frame') return [written(frameSlot(idOf(element)), 'p')];
  if (element instanceof HTMLPreElement) return [written(fenced(element), 'p')];
  if (element instanceof HTMLTableElement && element.rows.length > 0 && !element.querySelector('table,pre,iframe'))
    return [written(tabulated(element, isSecret), 'p')];
  if (element instanceof HTMLImageElement)
    return element.alt
      ? [written(`![${converter().escape(element.alt)}](${element.src.startsWith('data:') ? '' : element.src})`)]
      : [];
  if (element instanceof HTMLSelectElement)
    return [` ${[...element.selectedOptions].map(({ label }) => label).join(', ')} `];
  if (element instanceof HTMLInputElement && /checkbox|radio/.test(element.type))
    return [written(element.checked ? '[x] ' : '[ ] ')];
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)
    return isSecret(element) ? [] : [` ${element.value} `];

  const inline = display.startsWith('inline') || display === 'contents';
  // Some editors format with styles.
  const { fontWeight = '', fontStyle } = (element as Partial<HTMLElement>).isContentEditable
    ? (element as HTMLElement).style
    : {};
  const plainTag = !inline
    ? 'div'
    : /bold|[6-9]00/.test(fontWeight)
      ? 'strong'
      : fontStyle === 'italic'
        ? 'em'
        : 'span';
  const twin = copyChildren(element, inert.createElement(KEPT.has(localName) ? localName : plainTag), isSecret);
  // The library drops what is blank, but an editor's new bullet is news.
  if (localName === 'li' && element instanceof HTMLElement && element.isContentEditable && !element.textContent.trim())
    twin.replaceChildren(written(''));
  if (element instanceof HTMLAnchorElement && /^(https?|mailto|tel):/.test(element.href)) {
    const href = element.getAttribute('href') ?? '';
    twin.setAttribute('href', href.startsWith('#') ? href : element.href);
  }
  if (element instanceof HTMLOListElement && element.start !== 1) twin.setAttribute('start', String(element.start));
  return inline && display !== 'inline' && display !== 'contents' ? [' ', twin, ' '] : [twin];
}

export function markdownOf(element: Element, isSecret: IsSecret): string {
  const root = inert.createElement('div');
  root.append(...copy(element, isSecret));
  return converter().turndown(root);
}
