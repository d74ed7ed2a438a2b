/** Runs in the page. Stores one record of each kind that JSON cannot hold, or with `note` changes only a plain one. */
export async function storeValues(note?: string) {
  const opening = indexedDB.open('vault', 3);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore('items', { keyPath: 'id' }).createIndex('by-kind', 'kind');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const key = (extractable) => crypto.subtle.generateKey({ name: 'HMAC', hash: 'SHA-256' }, extractable, ['sign']);
  const loop = { when: new Date(0), big: 10n, bytes: new Uint8Array([1, 2]), none: undefined };
  const records = note
    ? [{ id: 'note', value: note }]
    : [
        { id: 'blob', value: [new Blob(['żółw'], { type: 'text/plain' }), new File(['A'], 'a.txt')] },
        {
          id: 'containers',
          value: new Map([
            ['set', new Set([NaN])],
            ['loop', Object.assign(loop, { loop })],
          ]),
        },
        { id: 'locked key', value: { key: await key(false) } },
        { id: 'note', value: 'first' },
        { id: 'open key', value: { key: await key(true) } },
      ];
  const transaction = opening.result.transaction('items', 'readwrite');
  for (const record of records) transaction.objectStore('items').put(record);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  opening.result.close();
}

/** Runs in the page. Gives each record as something that shows whether it still works. */
export async function readValues() {
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answer(indexedDB.open('vault'));
  const store = database.transaction('items').objectStore('items');
  const [indexes, records] = [[...store.indexNames], await answer(store.getAll())];
  database.close();
  const sign = async ({ key }) => String(new Uint8Array(await crypto.subtle.sign('HMAC', key, new Uint8Array(1))));
  const readers = {
    blob: async ([blob, file]) => [await blob.text(), blob.type, await file.text(), file.name],
    containers: (map) => [[...map.get('set')], map.get('loop'), map.get('loop').loop === map.get('loop')],
    'locked key': sign,
    note: String,
    'open key': sign,
  };
  const values = await Promise.all(records.map(async ({ id, value }) => [id, await readers[id](value)]));
  return { version: database.version, indexes, ...Object.fromEntries(values) };
}

/** Runs in the page. Writes the origin's one private file if given a text, and reads it. */
export async function useFile(text?: string) {
  const handle = await (await navigator.storage.getDirectory()).getFileHandle('draft', { create: true });
  if (text) await handle.createWritable().then((writer) => writer.write(text).then(() => writer.close()));
  return (await handle.getFile()).text();
}
