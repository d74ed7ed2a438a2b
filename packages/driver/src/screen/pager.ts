import { CONTENT_CAP, fitBytes } from '../base/cap.ts';
import type { Client } from '../client/client.ts';
import type { Masker } from '../guards/masker.ts';
import { isItem, type Line } from '../lines/line.ts';
import type { Result } from '../lines/result.ts';
import { writeLine, writeLines, writePart } from '../lines/wording.ts';

/** Ends a page early, with a note on what the next one holds. */
export interface Pause {
  pause: string;
}

/** Fails this page, and leaves the reading able to go on when it is asked again. */
export interface Setback {
  error: unknown;
}

export type Paged = Line | string | Pause | Setback;

export interface Paging {
  /** Lines that open the first page only. */
  heading?: string[];
  /** What to say if there is no line at all. */
  empty?: string;
  /** Another way to the rest than the cursor. */
  hint?: string;
  /** Leaves out what the model need not be told. `data` gets the lines as they are. */
  present?(lines: Line[], first: boolean): Line[];
  /** For an action in a batch: the reply's `brief`, given the first page. */
  brief?(lines: Line[]): string;
  /** The data of a page, given its text. */
  data(page: string): Record<string, unknown>;
}

type Items = AsyncIterator<Paged> | Iterator<Paged>;

/** Splits between two parts, or else at a space where there is one. */
function split(line: Line, bytes: number): [Line, Line] {
  const { parts } = line;
  let [count, left] = [0, bytes - writeLine({ ...line, parts: [] }).length];
  for (const part of parts) {
    const size = Buffer.byteLength(writePart(part)) + 1;
    if (size > left) break;
    [count, left] = [count + 1, left - size];
  }
  if (left < bytes / 2) return [{ ...line, parts: parts.slice(0, count) }, { parts: parts.slice(count) }];
  const text = writePart(parts[count] ?? '');
  const fitting = fitBytes(text, left);
  const space = fitting.lastIndexOf(' ');
  const [start, rest] =
    space > fitting.length / 2 ? [text.slice(0, space), text.slice(space + 1)] : [fitting, text.slice(fitting.length)];
  return [{ ...line, parts: [...parts.slice(0, count), start] }, { parts: [rest, ...parts.slice(count + 1)] }];
}

/** A line has to be masked before it is measured or split, since half a secret would not be found afterwards. */
function masked(masker: Masker, line: Line): Line {
  const text = writeLine(line);
  if (masker.text(text.toWellFormed()) === text) return line;
  const mask = (each: string): string => masker.text(each.toWellFormed());
  const parts = line.parts.map((part) => {
    if (!isItem(part)) return mask(writePart(part));
    const { name, value, states, options } = part;
    const labels = options && { ...options, labels: options.labels.map(mask) };
    return {
      ...part,
      name: name && mask(name),
      value: value && mask(value),
      states: states?.map(mask),
      options: labels,
    };
  });
  return { ...line, parts };
}

class Pager {
  /** Lines that have been pulled and masked, and not yet given. */
  private readonly held: Line[] = [];
  /** An iterator that has thrown says from then on that it is done, which would pass for the end of the page. */
  private broken: Setback | undefined;

  constructor(
    private readonly client: Client,
    private readonly items: Items,
    private readonly paging: Paging,
  ) {}

  private async pull(): Promise<Line | Pause | Setback | undefined> {
    if (this.held.length > 0 || this.broken) return this.held.shift() ?? this.broken;
    try {
      const next = await this.items.next();
      if (next.done) return undefined;
      const item = typeof next.value === 'string' ? { parts: [next.value] } : next.value;
      return 'parts' in item ? masked(this.client.driver.masker, item) : item;
    } catch (error) {
      return (this.broken = { error });
    }
  }

  private async fill(room: number): Promise<{ lines: Line[]; more?: string }> {
    const lines: Line[] = [];
    for (let line; (line = await this.pull()) !== undefined;) {
      if (!('parts' in line)) {
        if ('pause' in line) return { lines, more: line.pause };
        this.held.push(...lines);
        throw line.error;
      }
      const size = Buffer.byteLength(writeLine(line)) + 1;
      const isFull = lines.length >= CONTENT_CAP.lines;
      if (size > room || isFull) {
        const [start, rest] =
          size > CONTENT_CAP.bytes / 2 && room > 500 && !isFull ? split(line, room) : [undefined, line];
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
    const body =
      lines.length > 0 || cursor ? writeLines(paging.present?.(lines, first) ?? lines) : [empty ?? []].flat();
    return {
      text: [...heading, ...body, ...footer].join('\n'),
      data: { ...paging.data(lines.map(writeLine).join('\n')), ...(cursor && { cursor }) },
      shown: { heading, lines, more },
      ...(first && paging.brief && { brief: paging.brief(lines) }),
    };
  }
}

/** The first page of `items` that fits a reply, with a cursor to the next. Lines are pulled only as they are needed. */
export const paged = (client: Client, items: Items, paging: Paging): Promise<Result> =>
  new Pager(client, items, paging).page(true);

/** Pages text that is all there already. */
export const pagedText = (client: Client, text: string, paging: Paging): Promise<Result> =>
  paged(client, (text ? text.split('\n') : []).values(), paging);
