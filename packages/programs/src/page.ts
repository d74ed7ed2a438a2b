/** The walker's methods for reading text, links and rows. */
import { likeliest, wordsForEmpty } from './jobs/page/changes.ts';
import { rowsWith } from './rows/page/by-column.ts';
import * as paging from './rows/page/paging.ts';
import { readList, rowId } from './rows/page/rows.ts';
import { opensInPlace, readLinks } from './text/page/links.ts';
import { readText } from './text/page/plain-text.ts';

export const programMethods = {
  ...paging,
  readList,
  rowId,
  rowsWith,
  readLinks,
  opensInPlace,
  readText,
  likeliest,
  wordsForEmpty,
};

type ProgramMethods = typeof programMethods;

declare module '@szkrabok/driver/page' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- this merges with the driver's interface
  interface Methods extends ProgramMethods {}
}
