/** An origin's IndexedDB, in the shape of Playwright's `storageState`. */
import { cannotLeave, decode, encode, isJson, isOpaque, isPlainObject, partsOf } from './stored-value.ts';

interface Keyed {
  keyPath?: string;
  keyPathArray?: string[];
}

interface StoredRecord {
  key?: unknown;
  keyEncoded?: unknown;
  value?: unknown;
  valueEncoded?: unknown;
}

interface Store extends Keyed {
  name: string;
  autoIncrement: boolean;
  indexes: (Keyed & { name: string; multiEntry: boolean; unique: boolean })[];
}

export type Database = {
  name: string;
  version: number;
  stores: (Store & { records: StoredRecord[] })[];
};

interface Entry {
  key: IDBValidKey;
  value: unknown;
}

/** A database with its values as the browser has them. */
interface Contents {
  name: string;
  version: number;
  stores: (Store & { entries: Entry[] })[];
}

const answer = <Result>(request: IDBRequest<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const keyed = ({ keyPath }: IDBObjectStore | IDBIndex): Keyed =>
  Array.isArray(keyPath) ? { keyPathArray: keyPath } : keyPath === null ? {} : { keyPath };
const pathOf = ({ keyPath, keyPathArray }: Keyed): string | string[] | undefined => keyPathArray ?? keyPath;

async function readStore(store: IDBObjectStore): Promise<Contents['stores'][number]> {
  const indexes = [...store.indexNames]
    .map((name) => store.index(name))
    .map((index) => ({ name: index.name, ...keyed(index), multiEntry: index.multiEntry, unique: index.unique }));
  const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
  const entries = keys.map((key, index) => ({ key, value: values[index] }));
  return { name: store.name, autoIncrement: store.autoIncrement, ...keyed(store), indexes, entries };
}

async function readAll(): Promise<Contents[]> {
  const reading = (await indexedDB.databases()).map(async ({ name = '' }) => {
    const database = await answer(indexedDB.open(name));
    const names = [...database.objectStoreNames];
    const stores = await Promise.all(names.map((each) => readStore(database.transaction(each).objectStore(each))));
    database.close();
    return { name, version: database.version, stores };
  });
  return Promise.all(reading);
}

/** The Blobs, keys and the like anywhere in a value. */
function opaqueIn(value: unknown, seen = new Set<unknown>()): unknown[] {
  if (seen.has(value)) return [];
  const parts = partsOf(value);
  if (!parts) return isOpaque(value) ? [value] : [];
  seen.add(value);
  return parts.flatMap(([, part]) => opaqueIn(part, seen));
}

/** More than this is a cache of media rather than a login, and would make an export too large to import. */
export const MOST_BLOB_MEBIBYTES = 8;

function doBlobsFit(databases: Contents[]): boolean {
  const parts = databases.flatMap(({ stores }) => stores.flatMap(({ entries }) => opaqueIn(entries)));
  return (
    parts.reduce((sum: number, part) => sum + (part instanceof Blob ? part.size : 0), 0) <=
    MOST_BLOB_MEBIBYTES * 2 ** 20
  );
}

/** `leftOut` collects the kinds of value that cannot be exported. */
export async function readDatabases(leftOut: Set<string>): Promise<Database[]> {
  const databases = await readAll();
  const encoding = { leftOut, blobsFit: doBlobsFit(databases) };
  const field = async (name: 'key' | 'value', value: unknown): Promise<StoredRecord> =>
    isJson(value) ? { [name]: value } : { [`${name}Encoded`]: await encode(value, encoding) };
  const storeOf = async ({ entries, ...store }: Contents['stores'][number]): Promise<Database['stores'][number]> => {
    const records = entries.map(async ({ key, value }) => ({
      ...(pathOf(store) === undefined && (await field('key', key))),
      ...(await field('value', value)),
    }));
    return { ...store, records: await Promise.all(records) };
  };
  return Promise.all(databases.map(async (each) => ({ ...each, stores: await Promise.all(each.stores.map(storeOf)) })));
}

/** Whether `incoming` has an empty object where `original` has a Blob, a key or the like: an export lost it. */
function lacksPartOf(incoming: unknown, original: unknown, seen = new Set<unknown>()): boolean {
  if (isOpaque(original)) return isPlainObject(incoming) && Object.keys(incoming).length === 0;
  const parts = partsOf(original);
  if (!parts || seen.has(original)) return false;
  seen.add(original);
  const others = new Map(partsOf(incoming));
  return parts.some(([key, part]) => lacksPartOf(others.get(key), part, seen));
}

function keyIn(value: unknown, path: string | string[]): IDBValidKey {
  if (Array.isArray(path)) return path.map((each) => keyIn(value, each));
  return (path.match(/[^.]+/g) ?? []).reduce((part: unknown, name) => Object(part)[name], value) as IDBValidKey;
}

/** Serializes a key for comparison. The browser returns a binary key as an ArrayBuffer. */
const nameOf = (key: IDBValidKey): string =>
  JSON.stringify(key, (_, part: unknown) =>
    part instanceof ArrayBuffer ? { bytes: new Uint8Array(part).join() } : part,
  );

/** The store's new records. An existing record is kept if it holds a value that an export could not include. */
async function merge(
  store: Database['stores'][number],
  originals: Entry[],
  isBound: (entry: Entry) => boolean,
  problems: Set<string>,
): Promise<Entry[]> {
  const path = pathOf(store);
  const atRisk = new Map(
    originals.filter(({ value }) => opaqueIn(value).length > 0).map((each) => [nameOf(each.key), each]),
  );
  const entries: Entry[] = [];
  for (const record of store.records) {
    const decoding = { made: new Map(), isPartial: false };
    const value = 'valueEncoded' in record ? await decode(record.valueEncoded, decoding) : record.value;
    const given =
      'keyEncoded' in record ? await decode(record.keyEncoded, { ...decoding, made: new Map() }) : record.key;
    const key = path === undefined ? (given as IDBValidKey) : keyIn(value, path);
    const original = atRisk.get(nameOf(key));
    atRisk.delete(nameOf(key));
    if (original && lacksPartOf(value, original.value)) entries.push(original);
    else if (decoding.isPartial)
      problems.add(`lacks IndexedDB records in ${JSON.stringify(store.name)} that could not leave their browser`);
    else entries.push({ key, value });
  }
  return [...entries, ...[...atRisk.values()].filter(isBound)];
}

const schemaOf = ({ version, stores }: Contents): string =>
  JSON.stringify([version, stores.map((store) => [store.name, pathOf(store), store.indexes.map(({ name }) => name)])]);

/** Where the schema is the same, one transaction replaces the records, so a crash leaves the old ones. */
async function write(wanted: Contents, original: Contents | undefined): Promise<void> {
  if (original && schemaOf(original) !== schemaOf(wanted)) await answer(indexedDB.deleteDatabase(wanted.name));
  const opening = indexedDB.open(wanted.name, wanted.version);
  opening.onupgradeneeded = () => {
    for (const store of wanted.stores) {
      const made = opening.result.createObjectStore(store.name, { ...store, keyPath: pathOf(store) });
      for (const index of store.indexes) made.createIndex(index.name, pathOf(index) ?? '', index);
    }
  };
  const database = await answer(opening);
  const names = wanted.stores.map(({ name }) => name);
  const transaction = names.length > 0 ? database.transaction(names, 'readwrite') : undefined;
  // The connection ends once the transaction has.
  database.close();
  if (!transaction) return;
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    try {
      for (const store of wanted.stores) {
        const target = transaction.objectStore(store.name);
        target.clear();
        for (const { key, value } of store.entries) target.put(value, pathOf(store) === undefined ? key : undefined);
      }
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
}

/** Replaces the origin's databases. Returns messages for the user about what could not be written. */
export async function writeDatabases(databases: Database[]): Promise<string[]> {
  const originals = await readAll();
  const blobsFit = doBlobsFit(originals);
  const isBound = ({ value }: Entry): boolean => opaqueIn(value).some((part) => cannotLeave(part, blobsFit));
  const problems = new Set<string>();
  const emptied = originals
    .filter((original) => !databases.some(({ name }) => name === original.name))
    .map((original) => ({ ...original, stores: original.stores.map((store) => ({ ...store, records: [] })) }));
  for (const database of [...databases, ...emptied]) {
    const original = originals.find(({ name }) => name === database.name);
    const dropped = original?.stores.filter((store) => !database.stores.some(({ name }) => name === store.name));
    if (dropped?.some(({ entries }) => entries.some(isBound))) {
      problems.add(
        `keeps its own database ${JSON.stringify(database.name)}, which has a store of keys or files that the new one lacks`,
      );
      continue;
    }
    const stores = await Promise.all(
      database.stores.map(async (store) => {
        const before = original?.stores.find(({ name }) => name === store.name)?.entries ?? [];
        return { ...store, entries: await merge(store, before, isBound, problems) };
      }),
    );
    const isGone = !databases.includes(database) && stores.every(({ entries }) => entries.length === 0);
    await (isGone ? answer(indexedDB.deleteDatabase(database.name)) : write({ ...database, stores }, original));
  }
  return [...problems];
}
