import type { Protocol } from 'devtools-protocol';
import type { Cdp } from '../cdp/client.ts';
import { holdsDocuments, type Preparation } from '../cdp/targets.ts';
import type { StorageChange } from '../profile/formats.ts';
import { NO_BODIES, onWipe } from './wipes.ts';

/** Chromium writes a change within about a second. The rest is a margin for a slow disk. */
const FLUSHED_AFTER_MS = 5000;

interface Entry {
  clearedAt?: number;
  items: Map<string, { value: string | null; at: number }>;
}

/** The recent changes to localStorage, which a kill of the browser would lose. */
export class StorageJournal {
  readonly origins: Set<string>;
  /** Goes up with every change. */
  revision = 0;
  readonly prepare: Preparation;
  readonly #entries = new Map<string, Entry>();

  constructor(cdp: Cdp, origins: string[]) {
    this.origins = new Set(origins);
    const heard = (id: Protocol.DOMStorage.StorageId, clear: boolean, items: StorageChange['items']): void => {
      // A key with a caret names the storage of a frame under another site, which no top-level page can restore.
      const origin = /^https?:\/\/[^/^]+(?=\/?$)/.exec(id.storageKey ?? id.securityOrigin ?? '')?.[0];
      if (id.isLocalStorage && origin) this.record({ origin, clear, items });
    };
    for (const event of ['DOMStorage.domStorageItemAdded', 'DOMStorage.domStorageItemUpdated'] as const) {
      cdp.on(event, ({ storageId, key, newValue }) => heard(storageId, false, [[key, newValue]]));
    }
    cdp.on('DOMStorage.domStorageItemRemoved', ({ storageId, key }) => heard(storageId, false, [[key, null]]));
    cdp.on('DOMStorage.domStorageItemsCleared', ({ storageId }) => heard(storageId, true, []));
    onWipe(cdp, (host) => this.#forget(host));
    this.prepare = (sessionId, type) =>
      holdsDocuments(type)
        ? [cdp.send('DOMStorage.enable', undefined, sessionId), cdp.send('Network.enable', NO_BODIES, sessionId)]
        : [];
  }

  /**
   * Drops a host's journaled values after Clear-Site-Data, so that a restore does not bring them back. An unloading page may send
   * no event for the clearing. The clearing itself is not journaled, because Chromium writes it to disk at once.
   */
  #forget(host: string): void {
    for (const [origin, { items }] of this.#entries) {
      if (new URL(origin).host !== host) continue;
      for (const [key, { value }] of items) if (value !== null) items.delete(key);
      this.revision++;
    }
  }

  /** Resets the journal to `changes`, dropping the events that restoring them caused. */
  restart(changes: StorageChange[]): void {
    this.#entries.clear();
    for (const change of changes) this.record(change);
  }

  record({ origin, clear, items }: StorageChange): void {
    const at = performance.now();
    const entry = clear ? { clearedAt: at, items: new Map() } : (this.#entries.get(origin) ?? { items: new Map() });
    for (const [key, value] of items) entry.items.set(key, { value, at });
    this.#entries.set(origin, entry);
    this.origins.add(origin);
    this.revision++;
  }

  /**
   * Drops the changes that Chromium has written to disk by now. This triggers a save only for an origin not in `openUrls`: its
   * storage could be cleared with no page to report that, and a restore must not bring the old values back.
   */
  prune(openUrls: string[]): void {
    const flushed = (at: number): boolean => performance.now() - at > FLUSHED_AFTER_MS;
    for (const [origin, entry] of this.#entries) {
      if (entry.clearedAt !== undefined && flushed(entry.clearedAt)) entry.clearedAt = undefined;
      for (const [key, { at }] of entry.items) if (flushed(at)) entry.items.delete(key);
      if (entry.items.size > 0 || entry.clearedAt !== undefined || openUrls.some((url) => url.startsWith(`${origin}/`)))
        continue;
      this.#entries.delete(origin);
      this.revision++;
    }
  }

  changes(): StorageChange[] {
    return [...this.#entries]
      .map(([origin, { clearedAt, items }]): StorageChange => ({
        origin,
        clear: clearedAt !== undefined,
        items: [...items].map(([key, { value }]) => [key, value]),
      }))
      .filter(({ clear, items }) => clear || items.length > 0);
  }
}
