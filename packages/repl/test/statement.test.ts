import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { continues, isUnfinished, onOneLine } from '../src/prompt/statement.ts';

test.each([
  'function f() {',
  'function () {',
  '[1,',
  '{ a: 1, b: 2,',
  '`one',
  '`${1',
  '/* note',
  '1 +',
  'const a =',
  'document.',
  'if (a)',
  'try {}',
  'await f( // why',
  '"one\\',
])('%s waits for more', (code) => expect(isUnfinished(code)).toBe(true));

test.each(['1', '{ a: 1, b: 2 }', '{}', '"{"', '/[(]/', '1 // {', '"open', '1 +* 2', ')', 'await 1', 'function () {}'])(
  '%s is sent as it is',
  (code) => expect(isUnfinished(code)).toBe(false),
);

test('a chained call continues a statement, and a command does not', () => {
  expect(['  .map(f)', '.then(f)', '  .length', 'else {', '  ? 1'].filter(continues)).toHaveLength(5);
  expect(['.tabs', '.inject a(1).js', 'elsewhere', '-1', '[1]'].filter(continues)).toEqual([]);
});

test('a statement put on one line for the history does the same', () => {
  const statement = fc.constantFrom(
    'n++',
    'n += 2 // two',
    'log.push(`a\nb${n}`)',
    'if (n > 1) {\n  n *= 3\n}',
    'log.push("//", /[/*]/.source) /* a\nb */',
    'log.push((() => {\n  return\n  1\n})())',
    'log\n  .push("x\\\ny")',
  );
  fc.assert(
    fc.property(fc.array(statement, { minLength: 2 }), (statements) => {
      const code = [...statements, 'JSON.stringify({ n, log })'].join('\n');
      const line = onOneLine(code) ?? '\n';
      expect(line).not.toContain('\n');
      expect(runInNewContext(line, { n: 0, log: [] })).toBe(runInNewContext(code, { n: 0, log: [] }));
    }),
    { seed: 5, numRuns: 50 },
  );
});
