/** A table, or repeated items, as records. */
import { isPassword } from '../controls/passwords.ts';
import { elementsIn, queryDeep, squash } from '../dom/tree.ts';
import { isDisplayed, isRendered } from '../dom/visibility.ts';
import type { Walker } from '../walker.ts';

export type Row = Record<string, string>;

const ROW = 'tr,[role=row]';
const TABLE = 'table,[role=table],[role=grid],[role=treegrid]';

const textOf = (element: Element): string =>
  squash(
    element instanceof HTMLElement && element.childElementCount > 0
      ? element.innerText
      : (element.shadowRoot ?? element).textContent,
  );

/** Each row's cells, with one that spans rows or columns repeated in all that it covers. */
function gridOf(rows: Element[]): Element[][] {
  const grid = rows.map((): Element[] => []);
  rows.forEach((row, top) => {
    for (const cell of row.children) {
      if (!cell.matches('td,th,[role*=cell],[role$=header]') || !isDisplayed(cell)) continue;
      const free = grid[top]?.findIndex((taken) => !taken) ?? -1;
      const left = free < 0 ? (grid[top]?.length ?? 0) : free;
      const { rowSpan = 1, colSpan = 1 } = cell as Partial<HTMLTableCellElement>;
      for (const line of grid.slice(top, top + Math.max(rowSpan, 1)))
        for (let column = left; column < left + colSpan; column++) line[column] = cell;
    }
  });
  return grid.filter((cells) => cells.length > 0);
}

function readTable(table: Element, only?: Set<Element>): Row[] {
  const rows = [...table.querySelectorAll(ROW)].filter(
    (row) => row.closest(TABLE) === table && isDisplayed(row) && !row.closest('tfoot'),
  );
  const grid = gridOf(rows);
  const isHeading = (cells: Element[]): boolean =>
    cells.every((cell) => cell.matches('th,[role=columnheader],thead td') || !textOf(cell)) && cells.some(textOf);
  const firstData = grid.findIndex((cells) => !isHeading(cells));
  const headings = firstData < 0 ? grid : grid.slice(0, firstData);
  const width = grid.reduce((widest, { length }) => Math.max(widest, length), 0);
  const names: string[] = [];
  for (let column = 0; column < width; column++) {
    const name =
      [...new Set(headings.flatMap((cells) => cells[column] ?? []))].map(textOf).filter(Boolean).join(' ') ||
      `column ${column + 1}`;
    names.push(names.includes(name) ? `${name} ${column + 1}` : name);
  }
  return grid
    .slice(headings.length)
    .filter((cells) => !only || cells.some((cell) => cell.parentElement && only.has(cell.parentElement)))
    .map((cells) =>
      Object.fromEntries(names.map((name, column) => [name, cells[column] ? textOf(cells[column]) : ''])),
    );
}

/** `selector`, `selector@attribute` or `@attribute`, from the item. */
function readField(item: Element, written: string): string {
  const [, selector = '', attribute] = /^(.*?)(?:@([\w:-]+))?$/s.exec(written.trim()) ?? [];
  const element = selector ? (item.querySelector(selector) ?? queryDeep(item, selector)[0]) : item;
  if (!element || !attribute) return element ? textOf(element) : '';
  if (attribute === 'value' && isPassword(element)) return '';
  const value = element.getAttribute(attribute);
  return value && (attribute === 'href' || attribute === 'src')
    ? (URL.parse(value, document.baseURI)?.href ?? value)
    : (value ?? '');
}

function readItem(item: Element, fields: Row | null): Row {
  if (fields)
    return Object.fromEntries(Object.entries(fields).map(([name, written]) => [name, readField(item, written)]));
  const link = item.closest('a[href]') ?? item.querySelector('a[href]');
  return { text: textOf(item), ...(link && { url: readField(link, '@href') }) };
}

/** The siblings that are built alike and hold the most text, outside the page's menus. */
function mostRepeated(root: Element): Element[] {
  let [best, bestScore]: [Element[], number] = [[], 0];
  for (const parent of [root, ...root.querySelectorAll('*')]) {
    if (parent.childElementCount < 2 || parent.closest('nav,footer,select,svg,tr')) continue;
    const kinds = Map.groupBy(elementsIn(parent), (child) => `${child.localName}.${child.classList[0]}`);
    for (const alike of kinds.values()) {
      const score =
        alike.length < 2 ? 0 : alike.reduce((sum, item) => sum + Math.min(item.textContent.trim().length, 200), 0);
      if (score > bestScore && alike[0] && isRendered(alike[0])) [best, bestScore] = [alike, score];
    }
  }
  return best;
}

/** `ids` are the items, or one table or list that holds them; with none they are looked for. */
export function scrape(walker: Walker, ids: number[], fields: Row | null, isContainer: boolean): Row[] {
  const given = ids.length > 0 ? ids.map(walker.required) : [document.body];
  const [first] = given;
  if (!fields && given.every((element) => element.matches(TABLE))) return given.flatMap((table) => readTable(table));
  const holds = first && given.length === 1 && (isContainer || first.matches(`ul,ol,tbody,[role=list],${TABLE}`));
  const inside = holds
    ? first.matches(`tbody,${TABLE}`)
      ? [...first.querySelectorAll(ROW)].filter((row) => row.querySelector('td,[role*=cell]'))
      : mostRepeated(first)
    : given;
  const items = inside.filter(isRendered);
  const table = !fields && items[0]?.matches(ROW) && items[0].closest(TABLE);
  const rows = table ? readTable(table, new Set(items)) : [];
  return rows.length > 0 ? rows : items.map((item) => readItem(item, fields));
}
