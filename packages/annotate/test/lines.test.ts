import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineSplitter } from '../src/socket/lines.ts';

test('however the bytes are cut, each line comes whole and each oversized one is reported once', () => {
  const limit = 40;
  const lines = fc.array(fc.string({ unit: 'grapheme', maxLength: 20 }).map((text) => JSON.stringify(text)));
  fc.assert(
    fc.property(lines, fc.integer({ min: 1, max: 90 }), (sent, size) => {
      const got: string[] = [];
      const take = lineSplitter(
        (line) => got.push(line),
        () => got.push('oversized'),
        limit,
      );
      const bytes = Buffer.from(sent.map((line) => `${line}\n`).join(''));
      for (let at = 0; at < bytes.length; at += size) take(bytes.subarray(at, at + size));
      expect(got).toEqual(sent.map((line) => (Buffer.byteLength(line) > limit ? 'oversized' : line)));
    }),
    { seed: 7 },
  );
});

test('a byte order mark, carriage returns and blank lines make no difference', () => {
  const got: string[] = [];
  lineSplitter((line) => got.push(line), expect.unreachable)(Buffer.from('\ufeff{}\r\n\r\n  [] \n'));
  expect(got).toEqual(['{}', '[]']);
});
