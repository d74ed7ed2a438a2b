import { SzkrabokError } from '@szkrabok/driver';
import { FS_FUNCTIONS, type FsFunction } from './epupp-fs.ts';

const WORDS = new Set(['epupp.fs', ...FS_FUNCTIONS.flatMap(({ names }) => names)]);

/**
 * Decides whether a request for `epupp.fs` from one document is on an editor's behalf. The page shares a world with the
 * interpreter and could subvert it, so the decision depends only on the code that editors sent.
 */
export class Gate {
  private readonly named = new Set<string>();
  private holders = 0;

  constructor(private readonly allowWrite: boolean) {}

  /** While `work` runs, allows the `epupp.fs` functions that `code` or earlier code mentions. */
  async hold<T>(code: string, work: () => Promise<T>): Promise<T> {
    for (const word of code.split(/[\s,()[\]{}'`~@/]+/)) if (WORDS.has(word)) this.named.add(word);
    this.holders++;
    try {
      return await work();
    } finally {
      this.holders--;
    }
  }

  /** Keeps an open gate open during `work`, because code that continues after a request still runs for the editor. */
  prolong<T>(work: () => Promise<T>): Promise<T> {
    return this.holders > 0 ? this.hold('', work) : work();
  }

  admit(name: string): FsFunction {
    const found = FS_FUNCTIONS.find(({ names }) => names.includes(name));
    const named = this.named.has('epupp.fs') && found?.names.some((word) => this.named.has(word));
    if (!found || !named || this.holders === 0) {
      const rule =
        'works only while an editor waits for an evaluation, and only if the editor has named it in this page';
      throw new SzkrabokError('denied', `epupp.fs/${name} ${rule}. Call it directly, or return its promise.`);
    }
    if (found.writes && !this.allowWrite) {
      throw new SzkrabokError('denied', `epupp.fs/${name} changes userscripts. It needs: szkrabok nrepl --allow-write`);
    }
    return found;
  }
}
