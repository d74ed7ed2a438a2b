/** The kinds of value that a config holds. The message of each check completes "KEY must be ...". */
import * as z from 'zod/mini';
import { parseOriginPattern } from './origin-pattern.ts';

export const text = (
  expected = 'a string in quotes',
  test = (value: string) => value !== '',
): z.ZodMiniString<string> => z.string(expected).check(z.refine(test, expected));
const integer = (expected: string, min: number, max: number): z.ZodMiniNumber<number> =>
  z.int(expected).check(z.gte(min, expected), z.lte(max, expected));
export const list = (item = text()): z.ZodMiniArray<typeof item> => z.array(item, 'a list, such as ["a", "b"]');
export const table = <Shape extends z.core.$ZodLooseShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> =>
  z.strictObject(shape, 'a table');
export const named = <Value extends z.core.SomeType>(value: Value): z.ZodMiniRecord<z.ZodMiniString<string>, Value> =>
  z.record(z.string(), value, 'a table');

export const flag = z.boolean('true or false, without quotes');
export const milliseconds = integer('a whole number of milliseconds', 0, 2 ** 31 - 1);
export const pixels = integer('a whole number of pixels from 100 to 10000', 100, 10_000);
export const url = text(
  'a URL, such as "https://example.com"',
  (value) => /^https?:\/\//.test(value) && URL.canParse(value),
);
export const origins = list(
  text(
    'an origin with no path, such as "https://example.com", "*.example.com" or "http://localhost:*". A * stands for a whole port, or for the subdomains before a dot',
    (value) => parseOriginPattern(value) !== undefined,
  ),
);
