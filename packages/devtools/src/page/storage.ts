/** The storage of the document's origin. Each export takes the walker first, and has no use for it. */

export type Area = 'localStorage' | 'sessionStorage';

export interface Database {
  name: string;
  version: number;
  /** The number of records in each object store. Left out while the database is being upgraded. */
  stores?: Record<string, number>;
}

const OPEN_MS = 1_000;

const outcomeOf = <Value>(request: IDBRequest<Value>): Promise<Value> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export function items(_: unknown, area: Area): [string, string][] {
  const storage = window[area];
  const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
  return keys.sort().map((key) => [key, storage.getItem(key) ?? '']);
}

export const setItem = (_: unknown, area: Area, key: string, value: string): void => window[area].setItem(key, value);

export function removeItems(_: unknown, area: Area, key?: string): void {
  if (key === undefined) window[area].clear();
  else window[area].removeItem(key);
}

async function countRecords(name: string): Promise<Database['stores']> {
  const request = indexedDB.open(name);
  // Opening would make a database again that has just been deleted.
  request.onupgradeneeded = () => request.transaction?.abort();
  const database = await outcomeOf(request);
  try {
    const counts = [...database.objectStoreNames].map(
      async (store) => [store, await outcomeOf(database.transaction(store).objectStore(store).count())] as const,
    );
    return Object.fromEntries(await Promise.all(counts));
  } finally {
    database.close();
  }
}

export async function databases(): Promise<Database[]> {
  const listed = (await indexedDB.databases()).map(async ({ name = '', version = 1 }) => {
    const late = scheduler.postTask(() => undefined, { delay: OPEN_MS });
    // A database that cannot be opened is still listed.
    return { name, version, stores: await Promise.race([countRecords(name).catch(() => undefined), late]) };
  });
  return Promise.all(listed);
}
