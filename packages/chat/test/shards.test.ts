import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, statSync, symlinkSync, chmodSync, lstatSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { removeItem } from '../src/state/items.ts';
import { failure, stateFolder, withMeta } from './folder.ts';

test('a write goes to the shard that holds the node, and leaves the other files as they were', async () => {
  const { set, get, raw, path } = stateFolder({
    'state.json': withMeta({ NOTES: 'ref file://notes/outer.json' }),
    'notes/outer.json': { DEEP: 'ref file://./inner.json' },
    'notes/inner.json': { A: 1 },
  });
  const untouched = () => ['state.json', 'notes/outer.json'].map((name) => readFileSync(path(name), 'utf8'));
  const before = untouched();
  chmodSync(path('notes/inner.json'), 0o640);
  await set('meta/notes/deep/b', 2);
  expect(raw('notes/inner.json')).toEqual({ A: 1, B: 2 });
  expect(statSync(path('notes/inner.json')).mode & 0o777).toBe(0o640);
  await set('meta/notes', { deep: 'replaced' });
  expect(raw('notes/inner.json')).toBe('replaced');
  expect(untouched()).toEqual(before);
  expect(await get('meta/notes')).toEqual({ DEEP: 'replaced' });
});

test('a ref may be a URL or a path as typed, and may lead through a link', async () => {
  const name = 'my notes #1 100% żółć.json';
  const { write, set, get, path, raw } = stateFolder({ [name]: {} });
  symlinkSync(path(name), path('link.json'));
  const refs = [
    pathToFileURL(path(name)).href,
    `file://${path(name)}`,
    `file://localhost${path(name)}`,
    'file://link.json',
  ];
  for (const ref of refs) {
    write('state.json', withMeta({ N: `ref ${ref}` }));
    await set('meta/n/by', ref);
    expect([await get('meta/n/by'), raw(name).BY]).toEqual([ref, ref]);
  }
  expect(lstatSync(path('link.json')).isSymbolicLink()).toBe(true);
});

test('only a value set with `mount` becomes a ref; other text comes back as it went in', async () => {
  const { set, get, raw, store } = stateFolder({ 'secret.json': { KEY: 's3' } });
  for (const text of ['ref file://secret.json', '\\ref file://secret.json', 'ref file:///missing']) {
    await set('meta/text', [text]);
    await set('meta/other', 1);
    expect(await get('meta/text')).toEqual([text]);
  }
  await set('meta/shard', 'ref file://secret.json', { mount: true });
  expect(await get('meta/shard/key')).toBe('s3');
  await store.update((state) => removeItem(state.ITEMS.GLOBAL, ['META', 'SHARD']));
  expect(raw('secret.json')).toEqual({ KEY: 's3' });
});

test.each([
  ['a missing file', {}, 'bad_state', 'a.json is missing'],
  ['a cycle', { 'a.json': { X: 'ref file://b.json' }, 'b.json': 'ref file://a.json' }, 'bad_state', 'b.json → '],
  ['the state file', { 'a.json': 'ref file://state.json' }, 'bad_state', 'cycle'],
  ['malformed JSON', { 'a.json': Buffer.from('{"X":') }, 'malformed_json', 'a.json'],
  ['a bad key', { 'a.json': { lower: 1 } }, 'bad_state', 'a.json: rename the key "lower"'],
  ['a folder', { 'a.json/b.json': 1 }, 'bad_state', 'a.json'],
])('a ref to %s is refused, whether found or being set', async (_, files, code, message) => {
  const { set, get, write, raw } = stateFolder({ 'state.json': withMeta({}), ...files });
  await expect(set('meta/a', 'ref file://a.json', { mount: true })).rejects.toSatisfy(failure(code, message));
  expect(raw('state.json')).toEqual(withMeta({}));
  write('state.json', withMeta({ A: 'ref file://a.json' }));
  await expect(get('meta')).rejects.toSatisfy(failure(code, message));
});

test('a file mounted twice is no cycle, and cannot be given two contents', async () => {
  const { set, get } = stateFolder({
    'state.json': withMeta({ A: 'ref file://s.json', B: 'ref file://s.json' }),
    's.json': 1,
  });
  await set('meta/a', 2);
  expect(await get('meta')).toEqual({ A: 2, B: 2 });
  await expect(set('meta', { a: 3, b: 4 })).rejects.toSatisfy(failure('bad_state', 's.json is mounted twice'));
});

test('when one of several files cannot be written, none is', async () => {
  const { set, get, path } = stateFolder({
    'state.json': withMeta({ A: 'ref file://a.json', B: 'ref file://b.json' }),
    'a.json': 1,
    'b.json': 1,
  });
  mkdirSync(path('b.json.staged'));
  await expect(set('meta', { a: 2, b: 2, c: 2 })).rejects.toSatisfy(failure('bad_state', 'b.json'));
  expect(await get('meta')).toEqual({ A: 1, B: 1 });
});

test('half of an interrupted change is finished before it is judged', async () => {
  const { get, path, write } = stateFolder({
    'state.json': withMeta({ A: 'ref file://a.json' }),
    'a.json': 'ref file://b.json',
    'b.json': 'ref file://a.json',
    'b.json.staged': 1,
  });
  const BEFORE = createHash('sha256')
    .update(readFileSync(path('b.json')))
    .digest('hex');
  write('state.json.journal', { VERSION: 1, FILES: [{ PATH: path('b.json'), BEFORE }] });
  expect(await get('meta/a')).toBe(1);
});

test('a fault in the schema is laid at the shard that holds it', async () => {
  const { store } = stateFolder({ 'state.json': { VERSION: 1, PROJECTS: ['ref file://p.json'] }, 'p.json': { ID: 7 } });
  await expect(store.read()).rejects.toSatisfy(failure('bad_state', 'p.json: PROJECTS/0/ID'));
});

test('a time may be written in any zone, but not without one', async () => {
  const read = (AT) => {
    const CHATS = [{ ID: 'c', KEY: 'k', MESSAGES: [{ ROLE: 'user', TEXT: '', AT }] }];
    return stateFolder({ 'state.json': { VERSION: 1, PROJECTS: [{ ID: 'p', CHATS }] } }).store.read();
  };
  for (const time of ['2026-12-25 10:00:00Z', '2026-12-25T15:30:00.000+05:30', '2026-12-25T11:00:00+0100'])
    await expect(read(time)).resolves.toMatchObject({ VERSION: 1 });
  await expect(read('2026-12-25T10:00:00')).rejects.toSatisfy(failure('bad_state', 'MESSAGES/0/AT', 'zone'));
});

const saved = (content) => JSON.stringify(content, null, '\t').replaceAll('\n', '\r\n');
test.each([
  ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16 big endian', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('files saved on Windows as %s read, and survive a write', async (_, encode) => {
  const { set, get } = stateFolder({
    'state.json': encode(saved(withMeta({ WHO: 'Zoë', S: 'ref file://s.json' }))),
    's.json': encode(saved({ PRICE: '5 €' })),
  });
  await set('meta/s/more', 1);
  expect(await get('meta')).toEqual({ WHO: 'Zoë', S: { PRICE: '5 €', MORE: 1 } });
});

test('a file in a code page is refused by name, and left as it is', async () => {
  const bytes = Buffer.from(saved(withMeta({ WHO: 'Zoë' })), 'latin1');
  const { set, path } = stateFolder({ 'state.json': bytes });
  await expect(set('meta/more', 1)).rejects.toSatisfy(failure('bad_state', 'state.json', 'Save it as UTF-8'));
  expect(readFileSync(path('state.json'))).toEqual(bytes);
});
