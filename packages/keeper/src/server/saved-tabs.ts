import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Bookmark } from '@szkrabok/driver';
import { profilePaths, storedFile } from '@szkrabok/runtime/admin';
import * as z from 'zod/mini';
import { logError } from './log.ts';

const CLIENTS_KEPT = 50;

const savedTab = z.object({
  client: z.string(),
  id: z.string(),
  url: z.string(),
  target: z.optional(z.string()),
  chosen: z.optional(z.boolean()),
  uploads: z.optional(z.array(z.string())),
});
type SavedTab = z.infer<typeof savedTab>;
const tabsFile = storedFile(z.object({ tabs: z.array(savedTab) }), { fsync: false });

/** Each shell's current tab, on disk, so that the next keeper uses the same tab. An agent keeps its own bookmark. */
export class SavedTabs {
  readonly #file: string;
  #tabs: Promise<SavedTab[]> | undefined;

  constructor(private readonly profile: string) {
    this.#file = join(profilePaths(profile).folder, 'cli-tabs.json');
  }

  #read(): Promise<SavedTab[]> {
    return (this.#tabs ??= tabsFile.read(this.#file).then((stored) => stored?.tabs ?? []));
  }

  async of(client: string): Promise<Bookmark | undefined> {
    return (await this.#read()).find((tab) => tab.client === client);
  }

  /** Never rejects: a failure to write a bookmark is logged, and must not fail the next call. */
  async #change(change: (tabs: SavedTab[]) => SavedTab[]): Promise<void> {
    this.#tabs = this.#read().then(async (before) => {
      const tabs = change(before);
      if (!isDeepStrictEqual(tabs, before))
        await tabsFile.write(this.#file, { tabs }).catch((error: unknown) => logError(this.profile, error));
      return tabs;
    });
    await Promise.allSettled([this.#tabs]);
  }

  note(client: string, bookmark: Bookmark | undefined): void {
    if (!bookmark) return;
    const tab = { ...bookmark, client };
    void this.#change((tabs) =>
      tabs.some((each) => isDeepStrictEqual(each, tab))
        ? tabs
        : [...tabs.filter((each) => each.client !== client), tab].slice(-CLIENTS_KEPT),
    );
  }

  clear(): Promise<void> {
    return this.#change(() => []);
  }
}
