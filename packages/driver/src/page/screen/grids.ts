/** A grid draws only the part of its data that is in view. */
import { closest, elementsIn } from '../dom/tree.ts';

const [ROWS, CELLS] = ['tr,[role=row]', 'td,th,[role$=cell],[role$=header]'];
/** A table of more rows than this has drawn them all. */
const MOST_DRAWN = 500;

function drawnOf(parts: Element[], index: 'ariaRowIndex' | 'ariaColIndex'): number {
  const numbered = parts.flatMap((part) => part[index] ?? []);
  return numbered.length > 0 ? new Set(numbered).size : parts.length;
}

/** Whether the area that scrolls the rows is much longer than they are, and holds nothing else. */
function scrollsBeyond(rows: Element[], way: 'Height' | 'Width'): boolean {
  const last = rows.at(-1);
  const area = closest(
    last ?? null,
    (each) => each[`scroll${way}`] > each[`client${way}`] + 20 && /auto|scroll/.test(getComputedStyle(each).overflow),
  );
  if (!area || !last || area === document.body) return false;
  const inside = rows.filter((row) => area.contains(row));
  const boxes = (way === 'Height' ? inside : [...elementsIn(last)]).map((each) => each.getBoundingClientRect());
  const drawn = boxes.reduce((sum, box) => sum + (way === 'Height' ? box.height : box.width), 0);
  const holdsOnlyRows = (): boolean =>
    area.textContent.length < 1.1 * inside.reduce((sum, row) => sum + row.textContent.length, 0) + 50;
  return area[`scroll${way}`] > 1.5 * drawn + 100 && holdsOnlyRows();
}

/** What the grid has more of than it has drawn, such as `20 of 500 rows drawn`. */
export function undrawnIn(grid: Element): string[] {
  if (grid instanceof HTMLTableElement && grid.rows.length > MOST_DRAWN) return [];
  const rows = [...grid.querySelectorAll(ROWS)];
  if (rows.length < 2 || rows.length > MOST_DRAWN) return [];
  const isNumbered = grid.querySelector('[aria-colindex]') !== null;
  const cells = isNumbered
    ? [...grid.querySelectorAll('[aria-colindex]')]
    : [...(rows.at(-1)?.querySelectorAll(CELLS) ?? [])];
  const say = (what: string, stated: string | null, drawn: number, way: 'Height' | 'Width'): string[] => {
    if (Number(stated) > 0) return Number(stated) > drawn ? [`${drawn} of ${stated} ${what} drawn`] : [];
    return (stated === '-1' && way === 'Height') || scrollsBeyond(rows, way) ? [`more ${what} than drawn`] : [];
  };
  return [
    ...say('rows', grid.ariaRowCount, drawnOf(rows, 'ariaRowIndex'), 'Height'),
    ...say('columns', grid.ariaColCount, drawnOf(cells, 'ariaColIndex'), 'Width'),
  ];
}
