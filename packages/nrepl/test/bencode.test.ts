import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BencodeError, Decoder, encode, MAX_MESSAGE_BYTES } from '../src/server/bencode.ts';

const SEEDED = { seed: 1339, numRuns: 200 };
const text = fc.string({ unit: 'binary' });
const { message } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, text, fc.maxSafeInteger(), fc.array(tie('value'), { maxLength: 4 }), tie('message')),
  message: fc.dictionary(text, tie('value'), { maxKeys: 4, noNullPrototype: true }),
}));
const decode = (source: string) => new Decoder().push(Buffer.from(source));

test('lengths count bytes, and keys are sorted', () => {
  expect(encode({ op: 'eval', code: '"ż🙂"', id: -1, none: undefined, list: ['a'] }).toString()).toBe(
    'd4:code8:"ż🙂"2:idi-1e4:listl1:ae2:op4:evale',
  );
});

test('messages come out as they went in, wherever the stream is cut', () => {
  const property = fc.property(
    fc.array(message, { maxLength: 3 }),
    fc.infiniteStream(fc.integer({ min: 1, max: 9 })),
    (messages, sizes) => {
      const decoder = new Decoder();
      const decoded = [];
      for (let rest = Buffer.concat(messages.map(encode)); rest.length > 0;) {
        const chunk = rest.subarray(0, sizes.next().value);
        decoded.push(...decoder.push(chunk));
        rest = rest.subarray(chunk.length);
      }
      expect(decoded).toEqual(messages);
    },
  );
  fc.assert(property, SEEDED);
});

test('a damaged message is read or refused, and never fails in another way', () => {
  const property = fc.property(
    message,
    fc.nat(),
    fc.constantFrom(...Buffer.from('dlie:-09x')),
    (original, position, byte) => {
      const bytes = encode(original);
      bytes[position % bytes.length] = byte;
      try {
        new Decoder().push(bytes);
      } catch (error) {
        expect(error).toBeInstanceOf(BencodeError);
      }
    },
  );
  fc.assert(property, SEEDED);
});

test.each([
  ['GET / HTTP/1.1\r\n', 'dictionary'],
  ['delete / HTTP/1.1\r\n', 'dictionary'],
  ['4:spam', 'dictionary'],
  ['di1ei2ee', 'key must be a string'],
  ['d2:ope', 'no value'],
  ['d1:aiee', 'malformed'],
  ['d1:a-1:e', 'malformed'],
  [`d1:ai${'1'.repeat(30)}`, 'malformed'],
  [`d1:a${'l'.repeat(40)}`, 'nested'],
  [`d1:al${'0:'.repeat(100_001)}`, 'items'],
  [`d4:code${MAX_MESSAGE_BYTES}:`, 'larger than 16 MiB'],
])('case %# is refused as soon as it is seen', (source, reason) => {
  expect(() => decode(source)).toThrow(reason);
});

test('the size limit is for each message, not for the connection', () => {
  const decoder = new Decoder();
  const large = encode({ code: 'x'.repeat(MAX_MESSAGE_BYTES - 100) });
  expect([...decoder.push(large), ...decoder.push(large)]).toHaveLength(2);
});

test('__proto__ is a key like any other', () => {
  expect(decode('d9:__proto__d2:op4:evalee')[0].op).toBeUndefined();
});
