import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Result } from '../lines/result.ts';

const KEPT = 16;

/** A client's places in long replies. Using a cursor twice gives the same page twice, and one that failed can be tried again. */
export class Cursors {
  private readonly pages = new Map<string, { next: () => Promise<Result>; given?: Promise<Result> }>();
  private last = 0;

  add(next: () => Promise<Result>): string {
    const name = `c${++this.last}`;
    this.pages.set(name, { next });
    this.pages.delete(`c${this.last - KEPT}`);
    return name;
  }

  async follow(name: string): Promise<Result> {
    const page = this.pages.get(name.replaceAll('"', '').trim());
    if (!page) throw expiredCursor();
    return (page.given ??= page.next().catch((error: unknown) => {
      page.given = undefined;
      throw error;
    }));
  }
}

export const expiredCursor = (): SzkrabokError =>
  new SzkrabokError('dead_cursor', 'That cursor has expired, or its page has gone. Call again without a cursor.');
