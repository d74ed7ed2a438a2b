/** A grid's cell, and the editor that the grid opens over it. */
import {
  contentOfField,
  currentElement,
  elementOf,
  focused,
  idOf,
  isDrawn,
  isOpaque,
  required,
  shownId,
  textOf,
} from '@szkrabok/driver/page';
import { cellAround } from '../../field/page/fields.ts';

const isSeenField = (element: Element): boolean =>
  contentOfField(element) !== undefined && isDrawn(element) && isOpaque(element);

export const cellOf = (id: number): number => shownId(cellAround(required(id)) ?? required(id));

/** The field with the focus, if it lies over the cell. Grids also keep the focus in one that is out of sight. */
export function editorOver(id: number): number | undefined {
  const [cell, active] = [elementOf(id), focused()];
  if (!cell || !active || !isSeenField(active)) return undefined;
  const [box, editor] = [cell.getBoundingClientRect(), active.getBoundingClientRect()];
  const [x, y] = [editor.x + Math.min(editor.width, box.width) / 2, editor.y + Math.min(editor.height, box.height) / 2];
  return x > box.left && x < box.right && y > box.top && y < box.bottom ? idOf(active) : undefined;
}

/** An edit of the row's title makes it another row, so the element itself counts first. */
export function cellText(id: number): string | undefined {
  const cell = elementOf(id) ?? currentElement(id);
  return cell && textOf(cell);
}

/** Whether keys would go to the cell's grid. In a plain table they could be the page's shortcuts. */
export function takesKeys(id: number): boolean {
  const [cell, active] = [elementOf(id), focused()];
  // A list whose rows are selected whole, such as one of mails, has no cell to type into.
  const row = cell?.closest('tr,[role=row]');
  if ((row && row === active) || (row?.ariaSelected === 'true' && active !== cell)) return false;
  const isElsewhere = active !== null && isSeenField(active);
  return (
    cell !== undefined && !isElsewhere && (cell.closest('[role$=grid]') !== null || Boolean(active?.contains(cell)))
  );
}
