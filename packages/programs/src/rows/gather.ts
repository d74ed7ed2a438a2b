/** Reads all of a list. */
import { Browsing } from '../run/browsing.ts';
import type { Row } from './page/rows.ts';
import { keyOf, NothingNew, type Screenful, screenfuls, Stopped } from './screenfuls.ts';

const MOST = { rows: 20_000, pages: 200 };

export interface Gathered {
  /** Each with the page that showed it. */
  rows: (Row & Pick<Screenful, 'address' | 'heading'>)[];
  /** Why these are not all. */
  stopped?: string;
}

/** How many rows at the start of `now` are the last ones of `before`. */
function overlap(before: Row[], now: Row[]): number {
  const [earlier, later] = [before.slice(-now.length).map(keyOf), now.map(keyOf)];
  const from = earlier.findIndex((_, start) => earlier.every((key, at) => at < start || key === later[at - start]));
  return from < 0 ? 0 : earlier.length - from;
}

/** An earlier reading, or the site itself, may have left the list in its middle. */
async function rewind(browsing: Browsing, target: string | undefined): Promise<string | undefined> {
  let pages = 0;
  try {
    for await (const { isTurned } of screenfuls(browsing, target, 'first'))
      if (isTurned && ++pages > MOST.pages) return 'its first page is too far back';
  } catch (error) {
    // A first page may have a control that leads nowhere.
    if (!(error instanceof Stopped)) throw error;
    if (pages > 0 && !(error instanceof NothingNew)) return error.message;
  }
  return undefined;
}

async function readOn(
  browsing: Browsing,
  target: string | undefined,
  limit: number,
): Promise<Gathered & { pages: number }> {
  const gathered: Gathered = { rows: [] };
  const { rows } = gathered;
  let [pageStart, pages, stated] = [0, 1, 0];
  try {
    for await (const now of screenfuls(browsing, target, 'next')) {
      let known = overlap(rows.slice(pageStart), now.rows);
      // Only a button that loads more keeps rows, and it keeps them all.
      if (now.isTurned && known < rows.length - pageStart) [pageStart, known] = [rows.length, 0];
      for (const row of now.rows.slice(known)) rows.push({ ...row, address: now.address, heading: now.heading });
      stated = now.stated ?? stated;
      if (now.undrawn.some((each) => each.includes('columns')))
        gathered.stopped = 'the grid draws only some of its columns';
      if (now.isTurned) pages++;
      if (rows.length > limit) return { rows: rows.slice(0, limit), pages, stopped: `there are more than ${limit}` };
      if (pages >= MOST.pages && now.control) throw new Stopped(`there are more than ${MOST.pages} pages`);
    }
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    return { rows, pages, stopped: error.message };
  }
  return { ...gathered, pages, ...(rows.length < stated && { stopped: `the list says that it has ${stated}` }) };
}

/** It leaves the list at its first page, since a site may remember the page and open other lists there too. */
export async function gatherAll(browsing: Browsing, target: string | undefined, limit = MOST.rows): Promise<Gathered> {
  const missed = await rewind(browsing, target);
  const { rows, pages, stopped } = await readOn(browsing, target, limit);
  const first = rows[0]?.address;
  if (pages > 1 && first !== (await browsing.tab())?.page.url()) await browsing.prepare('nav_goto', { url: first });
  if (pages > 1) await rewind(browsing, target);
  return { rows, stopped: stopped ?? missed };
}

export function drawnOf({ rows, address, heading, control, undrawn, stated = 0 }: Screenful): Gathered {
  const more = control
    ? 'there are more pages'
    : (undrawn[0] ?? (stated > rows.length ? `the list says that it has ${stated}` : undefined));
  return { rows: rows.map((row) => ({ ...row, address, heading })), stopped: more && `${more}: add {all: true}` };
}
