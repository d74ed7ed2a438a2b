import { quote, type Tab } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { counted } from '../debug/units.ts';
import type { Database } from '../page/storage.ts';
import script from '../page/storage.ts?script';
import type { Entry, Store } from './store.ts';

/** An origin's IndexedDB databases. */
export class Databases implements Store {
  readonly kind = 'indexedDB';

  constructor(
    private readonly tab: Tab,
    private readonly origin: string,
  ) {}

  async list(): Promise<Entry[]> {
    const databases = await (await this.tab.shared.world()).run<Database[]>(script, 'databases');
    return databases.map(({ name, version, stores }) => ({
      name,
      remarks: [
        `version ${version}`,
        ...Object.entries(stores ?? {}).map(([store, count]) => `${quote(store)}: ${counted(count, 'record')}`),
      ],
      details: { version, stores },
    }));
  }

  async set(): Promise<void> {
    throw new SzkrabokError('usage', 'IndexedDB can only be listed and cleared. Use extract_evaluate to write to it.');
  }

  /** Through the protocol, which closes the page's connections. The page's own way would wait for them for ever. */
  async clear(wanted?: string): Promise<void> {
    const { tab, origin: securityOrigin } = this;
    const cdp = await tab.cdp();
    for (const databaseName of wanted === undefined ? (await this.list()).map(({ name }) => name) : [wanted])
      await tab.shared.answered(cdp.send('IndexedDB.deleteDatabase', { securityOrigin, databaseName }));
  }
}
