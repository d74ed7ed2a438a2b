/** What `in "words"` takes in: what is nearest to the words, and nothing from a neighbouring row. */
import { perLook } from '../dom/per-look.ts';
import { roleOf } from '../dom/roles.ts';
import { hasAlikeSibling, isCard, keyOfRow, ROW } from '../dom/rows.ts';
import { childrenOf, closest, elementsIn, fold, parentOf, squash } from '../dom/tree.ts';
import { CLASS_SELECTORS } from '../dom/vocabulary.ts';
import { isCell, isListItem } from '../screen/layout.ts';
import type { Holder } from './holders.ts';

/** Nothing outside such an element belongs to words inside it. */
const LIMIT = `tr,li,[role=row],[role=listitem],[role=treeitem],[role=option],dialog,[role$=dialog],[role=alert],[role=status],${CLASS_SELECTORS.toast}`;
const TITLE = 'h1,h2,h3,h4,h5,h6,legend,caption,summary,dt,header,[role=heading]';

/** The elements to search for what belongs to the holder, from the smallest. */
export function scopesOf({ element }: Holder, roots: Element[]): Element[] {
  const scopes: Element[] = [];
  for (let at: Element | null = element; at; at = parentOf(at)) {
    if (at.matches(LIMIT) || roots.includes(at)) return [...scopes, at];
    if (scopes.length < 2 && at !== element && at.childElementCount > 0 && isCard(at)) scopes.push(at);
  }
  return scopes;
}

/** The other rows that show the holder's entry: those that its cell spans, that share its own body, or that are pinned beside it. */
export function rowsOfEntry({ element }: Holder): Element[] {
  const row = element.closest('tr,[role=row]');
  const group = row?.parentElement;
  if (!row || !group) return [];
  if (row.ariaRowIndex)
    return [
      ...(row
        .closest('[role$=grid],[role=table]')
        ?.querySelectorAll(`[aria-rowindex="${CSS.escape(row.ariaRowIndex)}"]:is(tr,[role=row])`) ?? []),
    ];
  if (group.localName === 'tbody' && group.childElementCount <= 3 && hasAlikeSibling(group)) return [...group.children];
  const rows = [row];
  for (
    let next = row.nextElementSibling;
    next && rows.length < (element.closest<HTMLTableCellElement>('td,th')?.rowSpan ?? 1);
    next = next.nextElementSibling
  )
    rows.push(next);
  return rows;
}

/** Of controls that alternate with texts in one element, with no row around each pair, the one that goes with the holder. */
export function pairedWith<Each extends { element: Element; around: Element }>(
  { node, element }: Holder,
  all: Each[],
): Each[] {
  const around = all[0]?.around;
  if (!around || all.length < 2 || element.matches(TITLE) || all.some((each) => each.around !== around)) return all;
  const byBranch = new Map<Node | undefined, Each>(
    all.map((each) => [closest(each.element, (at) => parentOf(at) === around), each]),
  );
  const isText = (child: Node): boolean =>
    child instanceof Element ? !child.matches('button') && hasOwnWords(child) : /\p{L}/u.test(child.nodeValue ?? '');
  const children = [...childrenOf(around)].filter((child) => byBranch.has(child) || isText(child));
  const alternates = children.every(
    (child, index) => !byBranch.has(child) || (!isText(child) && !byBranch.has(children[index + 1] ?? around)),
  );
  if (!alternates || byBranch.size < all.length) return all;
  const own = children.findIndex((child) => child.contains(node ?? element));
  const side = byBranch.has(children[0]) ? children.slice(0, own).reverse() : children.slice(own);
  const paired = byBranch.get(side.find((child) => byBranch.has(child)));
  return own >= 0 && paired ? [paired] : all;
}

/** Columns of a card are built alike too, but one that holds only buttons is not another entry. */
const hasOwnWords = (element: Element): boolean =>
  [...childrenOf(element)].some((child) =>
    child instanceof Element
      ? !child.matches('button,[role=button],select') && hasOwnWords(child)
      : child instanceof Text && /\p{L}/u.test(child.data),
  );

/** The siblings that follow a title, up to the next one, and how many of all its siblings have each tag. */
const siblingsOf = perLook((title: Element) => {
  const under = new Set<Element>();
  for (let at = title.nextElementSibling; at && at.localName !== title.localName; at = at.nextElementSibling)
    under.add(at);
  return {
    under,
    byTag: Map.groupBy(title.parentElement ? elementsIn(title.parentElement) : [], (each) => each.localName),
  };
});

/** A title speaks for a sibling before it only if there is no other title, and no other such sibling. */
function isCutOff(title: Element, branch: Element): boolean {
  const { under, byTag } = siblingsOf(title);
  return !under.has(branch) && [title, branch].some(({ localName }) => Number(byTag.get(localName)?.length) > 1);
}

/** The smallest element that holds both, if the candidate belongs to the holder. */
export function sharedBy(holder: Holder, candidate: Element): Element | undefined {
  const around = closest(candidate, (each) => ancestorsOf(holder.element).has(each));
  if (!around || around === candidate) return around;
  const branchOf = (inner: Element): Element | undefined => closest(inner, (each) => parentOf(each) === around);
  const [own, other] = [branchOf(holder.element), branchOf(candidate) as Element];
  const title = closest(holder.element, (each) => each === around || each.matches(TITLE));
  const isTitle = (!holder.node && !own) || (title !== around && title !== undefined) || around.matches(TITLE);
  if (own?.matches(TITLE) && !own.matches('header,legend,caption,summary')) {
    if (isCutOff(own, other)) return undefined;
  } else if (around === document.body || around === document.documentElement) return undefined;
  // A section with a heading of its own is not under that of its neighbour.
  const level = /^h([1-6])$/.exec(title?.localName ?? '')?.[1];
  if (
    level &&
    title !== around &&
    other.querySelector(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].slice(0, Number(level)).join())
  )
    return undefined;
  const isAlike = own?.localName === other.localName && own.classList[0] === other.classList[0];
  if (isAlike && isListItem(other, '') && !isCell(other, roleOf(other)) && hasOwnWords(other)) return undefined;
  // A title speaks for the rows under it, unless it is in a row itself.
  const row = closest(
    candidate,
    (each) =>
      each === around ||
      (each.matches(ROW) && hasOwnWords(each) && keyOfRow(each).texts.join() !== squash(candidate.textContent)),
  );
  return row === around || (isTitle && !around.matches(ROW)) ? around : undefined;
}

const ancestorsOf = perLook((element: Element): Set<Element> => {
  const ancestors = new Set<Element>();
  for (let at: Element | null = element; at; at = parentOf(at)) ancestors.add(at);
  return ancestors;
});

/** Of what belongs to the words, that which is nearest to them. */
export function nearest<Each extends { around: Element }>(all: Each[]): Each[] {
  const outer = new Set<Element>();
  for (const around of new Set(all.map((each) => each.around)))
    for (let at = parentOf(around); at && !outer.has(at); at = parentOf(at)) outer.add(at);
  return all.filter(({ around }) => !outer.has(around));
}

const headersOf = (inner: Element | null): Element[] =>
  [
    ...(inner?.closest('table,[role=grid],[role=treegrid],[role=table]')?.querySelectorAll('th,[role=columnheader]') ??
      []),
  ].slice(0, 500);

function columnOf(cell: Element): number {
  const cells = [...(cell.parentElement?.children ?? [])];
  return cells
    .slice(0, cells.indexOf(cell))
    .reduce((sum, each) => sum + ((each as Partial<HTMLTableCellElement>).colSpan ?? 1), 0);
}

const isUnder = (cell: Element, header: Element): boolean =>
  cell.ariaColIndex && header.ariaColIndex
    ? cell.ariaColIndex === header.ariaColIndex
    : columnOf(cell) === columnOf(header);

/** The cell of the holder's row that is under the header with this name. */
export function cellUnder(name: string, { element }: Holder): Element[] {
  const row = element.closest('tr,[role=row]');
  const headers = headersOf(row);
  const named = headers.filter((header) => header.parentElement !== row && fold(header.textContent) === fold(name));
  return [...(row?.children ?? [])].filter((cell) => named.some((header) => isUnder(cell, header)));
}

/** The first words of the header over the element's cell. Later ones may say how the column is sorted. */
export function columnOver(element: Element): string | undefined {
  const cell = element.closest('td,th,[role=cell],[role=gridcell],[role=rowheader]');
  const header =
    cell &&
    headersOf(cell).find(
      (each) => !each.parentElement?.querySelector('td:not(:empty):not(:has(input))') && isUnder(cell, each),
    );
  const texts = header && document.createTreeWalker(header, NodeFilter.SHOW_TEXT);
  while (texts?.nextNode()) if (texts.currentNode.nodeValue?.trim()) return squash(texts.currentNode.nodeValue);
  return undefined;
}
