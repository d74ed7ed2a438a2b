import fc from 'fast-check';
import { test } from 'vitest';
import { literal } from '../src/spec/literal.ts';

const SEEDED = { seed: 7, numRuns: 200 };
const tricky = fc.string({ unit: fc.constantFrom(...'\'"\\`${}\n\r\u2028/.:*aż🙂 ', '\ud83d', '\0') });

test('any text becomes a literal that means just that text', () => {
  fc.assert(
    fc.property(tricky, (text) => new Function(`return ${literal(text)}`)() === text),
    SEEDED,
  );
});
