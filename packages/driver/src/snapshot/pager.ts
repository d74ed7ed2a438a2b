import { CONTENT_CAP, fitBytes } from '../base/cap.ts';
import type { Client } from '../client/client.ts';
import type { Result } from '../client/operation.ts';

/** Ends a page early, with a note on what the next one holds. */
export interface Pause {
  pause: string;
}

/** Fails this page, and leaves the reading able to go on when it is asked again. */
export interface Setback {
  error: unknown;
}

export type Item = string | Pause | Setback;

export interface Paging {
  /** Lines that open the first page only. */
  heading?: string[];
  /** What to say if there is no line at all. */
  empty?: string;
  /** Another way to the rest than the cursor. */
  hint?: string;
  /** Rewrites a page's lines for a model. `data` gets them as they are. */
  present?(lines: string[], first: boolean): string[];
  /** The data of a page, given its text. */
  data(page: string): Record<string, unknown>;
}

type Items = AsyncIterator<Item> | Iterator<Item>;

/** Splits at a space where there is one, but never between a control's name and its ref. */
function split(line: string, bytes: number): [string, string] {
  const fitting = fitBytes(line, bytes);
  const afterRef = fitting.lastIndexOf('] ') + 1;
  const space = afterRef > fitting.length / 2 ? afterRef : fitting.lastIndexOf(' ');
  return space > fitting.length / 2
    ? [line.slice(0, space), line.slice(space + 1)]
    : [fitting, line.slice(fitting.length)];
}

class Pager {
  private readonly client: Client;
  private readonly items: Items;
  private readonly paging: Paging;
  /** Lines that have been pulled and masked, and not yet given. */
  private readonly held: string[] = [];
  /** An iterator that has thrown says from then on that it is done, which would pass for the end of the page. */
  private broken: Setback | undefined;

  constructor(client: Client, items: Items, paging: Paging) {
    this.client = client;
    this.items = items;
    this.paging = paging;
  }

  private async pull(): Promise<Item | undefined> {
    if (this.held.length > 0 || this.broken) return this.held.shift() ?? this.broken;
    try {
      const next = await this.items.next();
      if (next.done) return undefined;
      // Masked before it is measured or split, either of which would go wrong afterwards.
      return typeof next.value === 'string' ? this.client.driver.masker.text(next.value.toWellFormed()) : next.value;
    } catch (error) {
      return (this.broken = { error });
    }
  }

  private async fill(room: number): Promise<{ lines: string[]; more?: string }> {
    const lines: string[] = [];
    for (let line; (line = await this.pull()) !== undefined;) {
      if (typeof line !== 'string') {
        if ('pause' in line) return { lines, more: line.pause };
        this.held.push(...lines);
        throw line.error;
      }
      const size = Buffer.byteLength(line) + 1;
      const isFull = lines.length >= CONTENT_CAP.lines;
      if (size > room || isFull) {
        const [start, rest] = size > CONTENT_CAP.bytes / 2 && room > 500 && !isFull ? split(line, room) : ['', line];
        this.held.unshift(rest);
        return { lines: start ? [...lines, start] : lines, more: 'more' };
      }
      lines.push(line);
      room -= size;
    }
    return { lines };
  }

  async page(first: boolean): Promise<Result> {
    const { paging } = this;
    const heading = (first && paging.heading) || [];
    const { lines, more } = await this.fill(CONTENT_CAP.bytes - Buffer.byteLength(heading.join('\n')));
    const cursor = more && this.client.cursors.add(() => this.page(false));
    const footer = cursor ? [`(${more}: use ${paging.hint ? `${paging.hint}, or ` : ''}cursor "${cursor}")`] : [];
    const empty = first ? paging.empty : '(nothing more)';
    const body = lines.length > 0 || cursor ? (paging.present?.(lines, first) ?? lines) : [empty ?? []].flat();
    return {
      text: [...heading, ...body, ...footer].join('\n'),
      data: { ...paging.data(lines.join('\n')), ...(cursor && { cursor }) },
    };
  }
}

/** The first page of `items` that fits a reply, with a cursor to the next. Lines are pulled only as they are needed. */
export const paged = (client: Client, items: Items, paging: Paging): Promise<Result> =>
  new Pager(client, items, paging).page(true);

/** Pages text that is all there already. */
export const pagedText = (client: Client, text: string, paging: Paging): Promise<Result> =>
  paged(client, (text ? text.split('\n') : []).values(), paging);
