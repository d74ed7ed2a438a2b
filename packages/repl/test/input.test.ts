import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Input } from '../src/prompt/input.ts';

async function inputsOf(text) {
  const waiting = text.split('\n');
  const input = new Input({ waiting, read: async () => waiting.shift() });
  const found = [];
  for (let next; (next = await input.next()) !== undefined;) found.push(next);
  return found;
}

test('piped text splits into the statements and commands that it was made of', async () => {
  const statement = fc.constantFrom(
    '.tabs',
    '[1]',
    '(2)',
    'list\n  // why\n  .map(f)\n\n  .join()',
    'if (a) {\n  b\n}\n\nelse {\n  c\n}',
    'let a = 1\n  , b = 2',
    'f(\n  "(",\n  /[{]/,\n  // [\n  `\n}${[\n1,\n]}\n\n.exit\n`,\n)',
    '`\n\n\n\n\n`',
    'function g()\n{\n  /*\n  }\n  */\n  return 1 /\n    2\n}',
    '{\n  a: 1,\n  b: 2,\n}',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(statement), fc.constantFrom('\n', '\n\n', '\n// note\n'), async (statements, gap) => {
      expect(await inputsOf(statements.join(gap))).toEqual(statements);
    }),
    { seed: 5, numRuns: 100 },
  );
});

test('a statement of 20,000 lines is one input', async () => {
  const table = `const rows = [\n${'  { id: 1 },\n'.repeat(20_000)}]`;
  expect(await inputsOf(`${table}\nrows.length`)).toEqual([table, 'rows.length']);
});
