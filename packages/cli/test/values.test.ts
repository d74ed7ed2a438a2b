import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseValue } from '../src/derived/values.ts';

const string = { type: 'string' };
const fields = { type: 'array', items: { type: 'object', properties: { target: string, value: string } } };

test('any value comes through as typed, as a pair, after an equals sign or in JSON', () => {
  const field = fc.record({ target: fc.nat().map((n) => `e${n}`), value: fc.string({ unit: 'grapheme' }) });
  const property = fc.property(fc.array(field, { minLength: 1 }), (wanted) => {
    const forms = [
      wanted.flatMap(({ target, value }) => [target, value]),
      wanted.map(({ target, value }) => `${target}=${value}`),
      wanted.map((each) => JSON.stringify(each)),
      [JSON.stringify(wanted)],
    ];
    for (const words of forms) expect(parseValue(words, fields, 'fields')).toEqual(wanted);
  });
  fc.assert(property, { seed: 5 });
});

test('a selector with brackets or an equals sign is one target', () => {
  expect(parseValue(['[name=q]', '{}', 'text=Go', 'true'], fields, 'fields')).toEqual([
    { target: '[name=q]', value: '{}' },
    { target: 'text=Go', value: 'true' },
  ]);
});

test('a target with no value is refused', () => {
  expect(() => parseValue(['e1', 'Ada', 'e2'], fields, 'fields')).toThrow('the last target has no value');
});

test('malformed JSON is not quoted back', () => {
  const parse = () => parseValue(['[{"target":"e1","value":hunter2}]'], fields, 'fields');
  expect(parse).toThrow(
    expect.objectContaining({ code: 'malformed_json', message: expect.not.stringContaining('hunter2') }),
  );
});

test('a record is given as assignments or as JSON', () => {
  expect(parseValue(['a=b=c', 'd='], { type: 'object' }, '--params')).toEqual({ a: 'b=c', d: '' });
  expect(parseValue(['{"a":"1"}', '{"b":"2"}'], { type: 'object' }, '--params')).toEqual({ a: '1', b: '2' });
});

test.each(['', '1,5', '0x10', '5s'])('%j is no number', (word) => {
  expect(() => parseValue(word, { type: 'number' }, '--timeout')).toThrow('--timeout must be a number');
});
