import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { openHistory } from '../src/prompt/history.ts';

const folder = mkdtempSync(join(tmpdir(), 'szk-'));
const file = join(folder, 'repl-history');
afterAll(() => rmSync(folder, { recursive: true }));

test('a version 1 history opens, and takes entries from two REPLs at once', () => {
  copyFileSync(new URL('../../../selftest/formats/repl-history', import.meta.url), file);
  const [first, second] = [openHistory(file), openHistory(file)];
  first.add('1');
  second.add('2');
  expect(openHistory(file).entries).toEqual(['2', '1', '.inject outline', 'document.title']);
});

test('a newer history is refused and kept', () => {
  writeFileSync(file, 'szkrabok history 2\n');
  expect(() => openHistory(file)).toThrow('Upgrade');
  expect(readFileSync(file, 'utf8')).toBe('szkrabok history 2\n');
});
