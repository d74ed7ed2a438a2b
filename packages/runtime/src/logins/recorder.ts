import { isDeepStrictEqual } from 'node:util';
import { within } from '../base/within.ts';
import { bestEffort } from '../cdp/client.ts';
import type { OpenTabs } from '../cdp/open-tabs.ts';
import { stateFile, type State } from '../profile/formats.ts';
import type { CookieJar } from './cookie-jar.ts';
import type { StorageJournal } from './storage-journal.ts';

/** Leaves most of a second for reading the cookies and writing the file. */
const INTERVAL_MS = 350;
const LAST_LOOK_MS = 10_000;

export interface Sources {
  jar: CookieJar;
  journal: StorageJournal;
  tabs: OpenTabs;
  /** Set for a remote browser. Its files are not kept, so these databases stay pending and the journal is never pruned. */
  databases?: State['databases'];
}

/** Keeps state.json less than a second behind the browser, and writes only when something has changed. */
export class Recorder {
  #written: { cookies: unknown; revision: number; tabs: unknown } | undefined;
  #tabs: OpenTabs['reopenable'] = [];
  #queue: Promise<void> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #stopped = false;
  #failing = false;

  constructor(
    private readonly file: string,
    private readonly sources: Sources,
    private readonly warn: (message: string) => void,
  ) {
    this.#schedule();
  }

  #schedule(): void {
    if (!this.#stopped)
      this.#timer = setTimeout(() => void this.save(false).then(() => this.#schedule()), INTERVAL_MS).unref();
  }

  async #look(force: boolean): Promise<void> {
    const { jar, journal, tabs, databases } = this.sources;
    const { cookies } = jar;
    await Promise.all([jar.refresh(force).catch(bestEffort), force && tabs.catchUp().catch(bestEffort)]);
    const hasTabs = tabs.ids.length > 0;
    // On Windows Chromium always drops session cookies when its last window closes. Do not save that as a logout.
    if (process.platform === 'win32' && !hasTabs) jar.cookies = cookies;
    // An exiting browser closes every tab first, so keep the last list that had tabs.
    if (hasTabs) this.#tabs = tabs.reopenable;
    if (!databases) journal.prune(this.#tabs.map(({ url }) => url));
  }

  #state(): State {
    const { jar, journal, databases = [] } = this.sources;
    return {
      cookies: jar.cookies,
      origins: [...journal.origins],
      unflushed: journal.changes(),
      databases,
      tabs: this.#tabs.map(({ url }) => url),
      tabIds: this.#tabs.map(({ id }) => id),
    };
  }

  /** Never rejects: a failure is reported once, and the next save tries again. */
  save(force = true): Promise<void> {
    this.#queue = this.#queue.then(async () => {
      if (this.#stopped) return;
      await this.#look(force);
      const now = { cookies: this.sources.jar.cookies, revision: this.sources.journal.revision, tabs: this.#tabs };
      if (this.#stopped || isDeepStrictEqual(now, this.#written)) return;
      try {
        await stateFile.write(this.file, this.#state());
        this.#written = now;
        this.#failing = false;
      } catch (error) {
        if (!this.#failing) this.warn(`Logins are not being saved. ${(error as Error).message}`);
        this.#failing = true;
      }
    });
    return this.#queue;
  }

  /** Saves once more, if the browser answers. The returned function gives the state, including later events. */
  async stop(): Promise<() => State> {
    await within(LAST_LOOK_MS, this.save());
    this.#stopped = true;
    clearTimeout(this.#timer);
    return () => this.#state();
  }
}
