/** The rows of a table or a grid, as records. */
import { isChecked, isDisplayed, isNativeField, isRendered, nameOf, squash } from '@szkrabok/driver/page';
import { plainText } from '../../text/page/plain-text.ts';

export type Cells = Record<string, string>;

export interface Item {
  element: Element;
  cells: Cells;
}

export const ROW = 'tr,[role=row]';
export const TABLE = 'table,[role=table],[role=grid],[role=treegrid]';

export const lineOf = (element: Element): string =>
  squash(
    element.firstElementChild || element.shadowRoot || element.hasAttribute('class') || isNativeField(element)
      ? plainText(element)
      : element.textContent,
  );

/** A cell with no words is what its icon is called or, under a heading, whether its box is checked. */
function cellText(cell: Element, isHeaded: boolean): string {
  const [words, control] = [lineOf(cell), cell.querySelector('a,button,input,[role=checkbox],[role=switch]')];
  if (words || !cell.firstElementChild) return words;
  return control
    ? String(isHeaded && isChecked(control) !== undefined ? isChecked(control) : '')
    : nameOf(cell.firstElementChild, 'img');
}

const cellsOf = (parent: Element): Element[] =>
  [...parent.children].flatMap((child) =>
    child.matches('td,th,[role*=cell],[role$=header]') ? (isDisplayed(child) ? child : []) : cellsOf(child),
  );

/** Each row's cells, with one that spans rows or columns repeated in all that it covers. */
function gridOf(rows: Element[]): Element[][] {
  const grid = rows.map((): Element[] => []);
  rows.forEach((row, top) => {
    for (const cell of cellsOf(row)) {
      const free = grid[top]?.findIndex((taken) => !taken) ?? -1;
      const left =
        Number(cell.ariaColIndex) > 0 ? Number(cell.ariaColIndex) - 1 : free < 0 ? (grid[top]?.length ?? 0) : free;
      const { rowSpan = 1, colSpan = 1 } = cell as Partial<HTMLTableCellElement>;
      for (const line of grid.slice(top, top + Math.max(rowSpan, 1)))
        for (let column = left; column < left + colSpan; column++) line[column] = cell;
    }
  });
  return grid;
}

export const rowsOf = (table: Element): Element[] =>
  [...table.querySelectorAll(ROW)].filter(
    (row) => row.closest(TABLE) === table && !row.closest('tfoot') && isRendered(row),
  );

const isHeading = (cells: Element[]): boolean =>
  cells.every((cell) => cell.matches('th,[role=columnheader],thead td') || !lineOf(cell)) && cells.some(lineOf);

/** Rows that repeat the headings, or are one cell across the table as a group's title is, are left out. So are those that are not `wanted`. */
export function readTable(table: Element, isWanted: (row: Element) => boolean): Item[] {
  const elements = rowsOf(table);
  const rows = gridOf(elements).flatMap((cells, index) =>
    cells.length > 0 ? { element: elements[index] as Element, cells } : [],
  );
  const firstData = rows.findIndex(({ cells }) => !isHeading(cells));
  const headings = firstData < 0 ? rows : rows.slice(0, firstData);
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const names: string[] = [];
  for (let column = 0; column < width; column++) {
    const titles = [...new Set(headings.flatMap(({ cells }) => cells[column] ?? []))];
    const name = titles.map(lineOf).filter(Boolean).join(' ') || `column ${column + 1}`;
    names.push(names.includes(name) ? `${name} ${column + 1}` : name);
  }
  const spansAll = (cells: Element[]): boolean => cells.length > 1 && cells[0] === cells.at(-1);
  const repeatsHeading = ({ element }: { element: Element }): boolean =>
    element.textContent === headings[0]?.element.textContent;
  return rows
    .slice(headings.length)
    .filter(
      (row) => isWanted(row.element) && !spansAll(row.cells) && !repeatsHeading(row) && !row.element.closest('thead'),
    )
    .map(({ element, cells }) => ({
      element,
      cells: Object.fromEntries(
        names.map((name, column) => [
          name,
          cells[column] ? cellText(cells[column], name !== `column ${column + 1}`) : '',
        ]),
      ),
    }));
}
