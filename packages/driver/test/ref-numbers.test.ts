import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RefNumbers } from '../src/client/ref-numbers.ts';

let file = '';
beforeEach(() => {
  const home = mkdtempSync(join(tmpdir(), 'szk-'));
  vi.stubEnv('SZKRABOK_HOME', home);
  file = join(home, 'refs.json');
});
afterEach(() => rmSync(join(file, '..'), { recursive: true }));

test('counters that share a data folder never give the same number', async () => {
  const counters = [new RefNumbers(), new RefNumbers(), new RefNumbers()];
  const numbers = await Promise.all(counters.flatMap((counter) => Array.from({ length: 250 }, () => counter.take())));
  expect(new Set(numbers).size).toBe(750);
});

test('a stored count is continued', async () => {
  copyFileSync(join(import.meta.dirname, '../../../selftest/formats/refs.json'), file);
  expect(await new RefNumbers().take()).toBe(4100);
});

test.each([
  ['{"version":2,"next":5}', 'newer szkrabok'],
  ['{"vers', 'is damaged'],
])('%s is refused and left as it is', async (content, said) => {
  writeFileSync(file, content);
  await expect(new RefNumbers().take()).rejects.toThrow(said);
  expect(readFileSync(file, 'utf8')).toBe(content);
});
