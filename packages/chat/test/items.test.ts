import { expect, test } from 'vitest';
import { parseJson } from '../src/format/json.ts';
import { listItems, parsePath, removeItem } from '../src/state/items.ts';
import { failure, stateFolder, withMeta } from './folder.ts';

test('a value lands at the leaf of its normalised path, and deeper paths reach inside it', async () => {
  const { store, set, get, raw } = stateFolder();
  await set('meta/my  notes /tone', 'calm');
  await set('/Content/plan/', { 'first step': { who: 'me', also: [{ 'by when': 3 }] } });
  await set('content/plan/first-step/who', null);
  expect(raw('state.json').ITEMS.GLOBAL).toEqual({
    META: { 'MY-NOTES': { TONE: 'calm' } },
    CONTENT: { PLAN: { 'FIRST-STEP': { WHO: null, ALSO: [{ 'BY-WHEN': 3 }] } } },
  });
  expect(await get('content/plan/first step/who')).toBeNull();
  await store.update((state) => removeItem(state.ITEMS.GLOBAL, parsePath('content/plan/first step/also')));
  expect(listItems((await store.read()).ITEMS.GLOBAL)).toEqual(['CONTENT/PLAN/FIRST-STEP/WHO', 'META/MY-NOTES/TONE']);
});

test.each(['v2', 'snake_case', 'straße', '__proto__', '-a', 'a--b', ''])('%j cannot be a key', async (key) => {
  const { set } = stateFolder();
  const named = failure('bad_name', JSON.stringify(key));
  await expect(set(`meta/${key}/x`, 1)).rejects.toSatisfy(named);
  await expect(set('meta/x', parseJson(`[{"ok": {${JSON.stringify(key)}: 1}}]`, 'value'))).rejects.toSatisfy(named);
});

test('keys that would collide are both named', async () => {
  const clash = stateFolder().set('meta/x', { in: { 'my key': 1, 'MY-KEY': 2 } });
  await expect(clash).rejects.toSatisfy(failure('bad_name', '"my key"', '"MY-KEY"', 'META/X/IN'));
});

test('a deeper path never replaces the value in its way', async () => {
  const { set, get } = stateFolder({ 'state.json': withMeta({ TONE: 'calm', LIST: [1], NONE: null }) });
  for (const leaf of ['TONE', 'LIST', 'NONE'])
    await expect(set(`meta/${leaf}/x`, 1)).rejects.toSatisfy(failure('bad_state', `META/${leaf}`));
  await expect(set('meta', 'text')).rejects.toSatisfy(failure('bad_state', 'META'));
  await expect(get('meta/tone/length')).rejects.toSatisfy(failure('not_found'));
  expect(await get('meta')).toEqual({ TONE: 'calm', LIST: [1], NONE: null });
});

test('JSON that could not be kept as written is refused', () => {
  expect(() => parseJson('{"A": 1,\n"A": 2}', 'f')).toThrow('f:2: the key "A" appears twice');
  expect(() => parseJson('12345678901234567891', 'f')).toThrow('too large');
  expect(() => parseJson('1e999', 'f')).toThrow('too large');
  expect(() => parseJson('['.repeat(200) + ']'.repeat(200), 'f')).toThrow('levels deep');
  expect(() => parseJson('{\n"A": 1,\n}', 'f')).toThrow(/f is not valid JSON.*line \d/);
  for (const text of ['{} {}', '{"A": 1', '"a', '[1,]', '// c\n1', '01', '['.repeat(100_000)])
    expect(() => parseJson(text, 'f'), text.slice(0, 20)).toThrow('not valid JSON');
});
