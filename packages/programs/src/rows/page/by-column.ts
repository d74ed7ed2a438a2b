import { columnOver, holdersOf, pageRoots, queryDeep, shownId } from '@szkrabok/driver/page';

/** The rows in which that column has the words as a whole text. Undefined if no table has the column. */
export function rowsWith(column: string, words: string): number[] | undefined {
  const isInColumn = (element: Element): boolean => columnOver(element)?.toLowerCase() === column.toLowerCase();
  const holders = holdersOf(words, pageRoots(), false).filter(({ element }) => isInColumn(element));
  const rows = new Set(holders.flatMap(({ element }) => element.closest('tr,[role=row]') ?? []));
  const hasColumn = rows.size > 0 || queryDeep(document, 'th,[role=columnheader]').slice(0, 500).some(isInColumn);
  return hasColumn ? [...rows].map(shownId) : undefined;
}
