import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, test } from 'vitest';
import { writePosition } from '../src/log/stack.ts';
import { writeSlowness } from '../src/performance/slowness.ts';

const ENDING = ['Saved /home/user/.local/share/szkrabok/output/trace-2026-01-02T03-04-05.json'];

/** A report with every section full. `nextFile` gives the file of each entry. */
function fullReport(nextFile: () => string) {
  const place = (name: string) => writePosition({ name, file: `/${nextFile()}`, line: 1, column: 4817 });
  const several = (length: number, make) => Array.from({ length }, (_, n) => ({ ms: 480 - n * 37, ...make() }));
  return {
    ms: 4321,
    longTaskCount: 12,
    longTaskMs: 2345,
    longTasks: several(3, () => ({ kind: 'script', hottest: place('sortRows') })),
    functions: several(5, () => ({ place: place('sortRows'), caller: place('Table') })),
    forcedLayouts: several(3, () => ({ count: 210, place: place('measure') })),
    blockingCount: 6,
    blocking: several(3, () => ({ url: `https://app.test/${nextFile()}` })),
  };
}

test.each(['hex', 'base64url'] as const)('a report on files named by %s hashes stays under 600 tokens', (encoding) => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 48 }), fc.nat(), (outputLength, start) => {
      const hash = () => createHash('shake256', { outputLength }).update(String(start++)).digest(encoding);
      const text = writeSlowness(
        fullReport(() => `static/${hash()}/${hash()}.js`),
        ENDING,
      );
      expect(countTokens(text)).toBeLessThan(600);
      expect(text).toMatch(/Hottest functions:\n 480ms sortRows[^]*\nSaved \S+\.json$/);
    }),
    { seed: 7, numRuns: 200 },
  );
});

test('a report on ordinary file names keeps every entry and its caller', () => {
  const text = writeSlowness(
    fullReport(() => 'src/Table.jsx'),
    ENDING,
  );
  expect(text.match(/sortRows \S+ from Table/g)).toHaveLength(5);
});
