import {
  asRef,
  BUDGETS,
  CONTENT_CAP,
  definePageOperation,
  execute,
  explainError,
  matchesOf,
  output,
  overwrite,
  refuseIfLoggedOut,
  shorten,
  type Tab,
  target,
} from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { toCsv } from './csv.ts';
import type { Cells } from './page/cells.ts';
import { readRows } from './read.ts';

const USUAL_PAGES = 10;

const readCells = async (tab: Tab, target: string | undefined, fields: Cells | undefined): Promise<Cells[]> =>
  (await readRows(tab, target, { fields, everyTable: true })).rows.map(({ cells }) => cells);

/** Clicks the next link. Gives why it did not, or undefined if it did. */
async function turnPage(tab: Tab, next: string): Promise<string | undefined> {
  const found = await matchesOf(tab, next);
  if (!found || !(await found.locator.first().isVisible()) || !(await found.locator.first().isEnabled())) return '';
  try {
    await execute(tab, { kind: 'click', target: await tab.refOf(found.locator) });
    const { status = 200 } = tab.shared.traffic;
    return status >= 400 ? `the next page answered HTTP ${status}` : undefined;
  } catch (error) {
    tab.call.signal.throwIfAborted();
    return `the next page could not be reached: ${explainError(error).message}`;
  }
}

export const scrape = definePageOperation({
  name: 'workflow_scrape',
  description:
    'Read a table or repeated items as JSON or CSV. target: the table, or a selector for the items; left out, they are looked for. fields: name → CSS selector within an item, with @attribute for one. next: a selector for the next-page link, followed up to pages (10). limit: most rows. A large result goes to a file.',
  input: {
    target: target.optional(),
    fields: z.record(z.string(), z.string()).optional(),
    next: target.optional(),
    pages: z.number().int().min(1).max(1_000).optional(),
    limit: z.number().int().min(1).optional(),
    format: z.enum(['json', 'csv']).optional(),
    path: z.string().min(1).optional(),
    overwrite,
  },
  help: { pages: 'how many pages to read when following next (default: 10)', path: 'save the rows to this file' },
  effect: 'destructive',
  feed: { did: 'Collected rows from the page', tried: 'collect rows from the page' },
  reads: true,
  command: {
    name: 'scrape',
    positional: ['target'],
    examples: [
      'szkrabok scrape table --format csv',
      'szkrabok scrape .card --fields name=h3 --fields url=a@href --next "text=Next"',
    ],
  },
  async run(
    tab,
    {
      target,
      fields,
      next,
      pages = USUAL_PAGES,
      limit = Infinity,
      path,
      overwrite,
      format = path?.toLowerCase().endsWith('.csv') ? 'csv' : 'json',
    },
    call,
  ) {
    if (next !== undefined && [next, target ?? ''].some(asRef))
      throw new SzkrabokError(
        'usage',
        'A ref does not outlive its page. With next, give target and next as selectors.',
      );
    const file = await output(call, { path, overwrite }, 'scrape', `.${format}`);
    // What was gathered has to be returned before the call's deadline.
    const giveUp = performance.now() + BUDGETS.call - BUDGETS.navigation;
    await refuseIfLoggedOut(tab);
    let shown = await readCells(tab, target, fields);
    if (shown.length === 0)
      throw new SzkrabokError(
        'not_found',
        `${target ? `${JSON.stringify(target)} gives no rows` : 'No table or repeated items were found'}. Give target a selector for the items.`,
      );
    tab.step = tab.client.history?.begin(tab.shared, { kind: 'wait' });
    tab.record({ kind: 'omitted', text: 'reading rows with workflow_scrape.' });
    let rows = shown;
    const seen = new Set([JSON.stringify(shown)]);
    let stopped: string | undefined;
    while (next !== undefined && stopped === undefined && rows.length < limit) {
      if (seen.size >= pages || performance.now() > giveUp) {
        stopped = (await matchesOf(tab, next)) ? `there are more pages than ${seen.size}` : '';
        break;
      }
      call.progress(`${rows.length} rows from ${seen.size} pages`);
      if ((stopped = await turnPage(tab, next)) !== undefined) break;
      const [earlier, now] = [shown, await readCells(tab, target, fields)];
      if (now.length === 0 || seen.has(JSON.stringify(now))) stopped = 'the next link led to nothing new';
      else {
        // A "load more" button keeps the rows that were there.
        const grew = JSON.stringify(now.slice(0, earlier.length)) === JSON.stringify(earlier);
        [rows, shown] = [rows.concat(now.slice(grew ? earlier.length : 0)), now];
        seen.add(JSON.stringify(now));
      }
    }
    if (rows.length > limit) stopped = `there are more rows than ${limit}`;
    rows = rows.slice(0, limit);

    const content =
      format === 'csv' ? await toCsv(rows) : `[\n${rows.map((row) => JSON.stringify(row)).join(',\n')}\n]\n`;
    const summary = `${rows.length} rows from ${seen.size} page${seen.size === 1 ? '' : 's'}${stopped ? ` (stopped: ${stopped})` : ''}`;
    const data = { rows, pages: seen.size, complete: !stopped };
    if (path === undefined && Buffer.byteLength(content) <= CONTENT_CAP.bytes && rows.length < CONTENT_CAP.lines)
      return { text: `${summary}:\n${content.trimEnd()}`, data };
    await file.save(content);
    return {
      text: `${summary}, saved to ${file.path}\nIt starts:\n${shorten(tab.browser.masker.text(content.split('\n', 4).join('\n')), 1_500)}`,
      data: { ...data, path: file.path },
    };
  },
});
