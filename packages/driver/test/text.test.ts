import fc from 'fast-check';
import { expect, test } from 'vitest';
import { capText } from '../src/base/cap.ts';
import { safeName } from '../src/browser/downloads.ts';
import { Masker } from '../src/guards/masker.ts';
import { matchesOrigin } from '../src/guards/origins.ts';

const SEEDED = { seed: 7, numRuns: 200 };
const tricky = fc.string({ unit: fc.constantFrom(...'\'"\\`${}\n\r\u2028/.:*aż🙂 ', '\ud83d', '\0') });

test('any text is capped, and well formed', () => {
  fc.assert(
    fc.property(tricky, fc.nat(4000), (piece, times) => {
      const capped = capText(piece.repeat(times));
      return capped.isWellFormed() && Buffer.byteLength(capped) <= 10_240 && capped.split('\n').length <= 250;
    }),
    SEEDED,
  );
});

test('any suggested name becomes one visible file', () => {
  fc.assert(
    fc.property(tricky, (name) => /^[^./\\][^/\\\n]*$/.test(safeName(name))),
    SEEDED,
  );
});

test('any password is masked, as it is and in a URL', () => {
  fc.assert(
    fc.property(tricky, (tail) => {
      const [masker, password] = [new Masker(), `s3cret-${tail.toWellFormed()}!`];
      masker.add(password);
      return masker.text(`a ${password} ?p=${encodeURIComponent(password)} [e1]`) === 'a *** ?p=*** [e1]';
    }),
    SEEDED,
  );
});

test.each([
  ['example.com', 'http://example.com:8080/', true],
  ['example.com', 'https://EXAMPLE.com./', true],
  ['example.com', 'https://example.com.other.test/', false],
  ['example.com', 'https://example.com@other.test/', false],
  ['*.example.com', 'https://a.b.example.com/', true],
  ['*.example.com', 'https://notexample.com/', false],
  ['https://example.com', 'http://example.com/', false],
  ['https://example.com', 'https://example.com:8443/', false],
  ['http://localhost:*', 'http://localhost:3000/', true],
  ['żółw.example', 'https://xn--w-uga1v8h.example/', true],
])('the pattern %s against %s is %s', (pattern, url, matches) => {
  expect(matchesOrigin(pattern, new URL(url))).toBe(matches);
});
