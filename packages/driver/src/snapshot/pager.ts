import type { Client } from '../calls/client.ts';
import { CONTENT_CAP, fitBytes } from '../calls/cap.ts';
import type { Result } from '../operation/define.ts';

/** Ends a page early, with a note on what the next one holds. */
export interface Pause {
  pause: string;
}

export type Item = string | Pause;

export interface Paging {
  /** Lines that open the first page only. */
  heading?: string[];
  /** What to say if there is no line at all. */
  empty?: string;
  /** Another way to the rest than the cursor. */
  hint?: string;
  /** The data of a page, given its text. */
  data(page: string): Record<string, unknown>;
}

/** Splits at a space where there is one, but never between a control's name and its ref. */
function split(line: string, bytes: number): [string, string] {
  const fitting = fitBytes(line, bytes);
  const afterRef = fitting.lastIndexOf('] ') + 1;
  const space = afterRef > fitting.length / 2 ? afterRef : fitting.lastIndexOf(' ');
  return space > fitting.length / 2
    ? [line.slice(0, space), line.slice(space + 1)]
    : [fitting, line.slice(fitting.length)];
}

/** The first page of `items` that fits a reply, with a cursor to the next. Lines are pulled only as they are needed. */
export async function paged(
  client: Client,
  items: AsyncIterator<Item> | Iterator<Item>,
  paging: Paging,
  held?: string,
): Promise<Result> {
  const lines: string[] = [];
  let room = CONTENT_CAP.bytes - Buffer.byteLength((paging.heading ?? []).join('\n'));
  let more: string | undefined;
  for (;;) {
    const next = held === undefined ? await items.next() : { value: held, done: false as const };
    held = undefined;
    if (next.done) break;
    if (typeof next.value !== 'string') {
      more = next.value.pause;
      break;
    }
    // Masked before it is measured or split, either of which would go wrong afterwards.
    const line = client.driver.masker.text(next.value.toWellFormed());
    const size = Buffer.byteLength(line) + 1;
    if (size > room || lines.length >= CONTENT_CAP.lines) {
      const [start, rest] =
        size > CONTENT_CAP.bytes / 2 && room > 500 && lines.length < CONTENT_CAP.lines ? split(line, room) : ['', line];
      if (start) lines.push(start);
      [held, more] = [rest, 'more'];
      break;
    }
    lines.push(line);
    room -= size;
  }
  const cursor =
    more && client.cursors.add(() => paged(client, items, { ...paging, heading: [], empty: '(nothing more)' }, held));
  const footer = cursor ? [`(${more}: use ${paging.hint ? `${paging.hint}, or ` : ''}cursor "${cursor}")`] : [];
  const body = lines.length > 0 || cursor ? lines : [paging.empty ?? []].flat();
  return {
    text: [...(paging.heading ?? []), ...body, ...footer].join('\n'),
    data: { ...paging.data(lines.join('\n')), ...(cursor && { cursor }) },
  };
}

/** Pages text that is all there already. */
export const pagedText = (client: Client, text: string, paging: Paging): Promise<Result> =>
  paged(client, (text ? text.split('\n') : []).values(), paging);
