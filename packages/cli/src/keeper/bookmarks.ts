import { join } from 'node:path';
import type { Driver, Session } from '@szkrabok/driver';
import { load, store } from '../store.ts';

const VERSION = 1;
const CLIENTS_KEPT = 50;

interface Bookmark {
  client: string;
  /** Finds the tab while its browser lives, as it does through an upgrade. */
  id: string;
  /** Finds it among the tabs that were reopened after a kill. */
  url: string;
}

interface Stored {
  version: number;
  tabs: Bookmark[];
}

/** The tab that each client has chosen, on disk, so that the next keeper does not act in another. */
export class Bookmarks {
  readonly #driver: Driver;
  readonly #session: Session;
  readonly #file: string;
  #tabs: Bookmark[];

  constructor(driver: Driver, session: Session) {
    this.#driver = driver;
    this.#session = session;
    this.#file = join(session.paths.folder, 'cli-tabs.json');
    this.#tabs = load<Stored>(this.#file, VERSION).tabs ?? [];
  }

  async restore(): Promise<void> {
    if (this.#tabs.length === 0) return;
    const { owner, remote } = this.#session;
    const open = await Promise.all(this.#session.tabs().map(async (tab) => ({ tab, ...(await tab.summary()) })));
    // In a browser that this process did not start, a tab at the same address is someone else's.
    const reopened = owner && !remote ? open.filter(({ tab }) => !tab.isBlank) : [];
    for (const { client, id, url } of this.#tabs) {
      const found = open.find((each) => id !== '' && each.id === id) ?? reopened.find((each) => each.url === url);
      if (found) this.#driver.client(client).select(found.tab);
    }
  }

  /** Writes only when the client has moved. */
  async note(name: string): Promise<void> {
    const client = this.#driver.client(name);
    const tab = client.currentTab(this.#session);
    if (!tab || !client.seatIn(this.#session).owns(tab)) return;
    const [id, url] = [tab.targetId ?? '', tab.page.url()];
    if (this.#tabs.some((each) => each.client === name && each.id === id && each.url === url)) return;
    this.#tabs = [...this.#tabs.filter((each) => each.client !== name), { client: name, id, url }].slice(-CLIENTS_KEPT);
    await store(this.#file, { version: VERSION, tabs: this.#tabs } satisfies Stored);
  }
}
