import { expect, test } from 'vitest';
import { sameMeaning } from '../src/meaning/same-meaning.ts';

const pairs = (table: string) =>
  table
    .trim()
    .split(/\s*\n\s*/)
    .map((line) => line.split(/ ?=> ?/));

test.each(
  pairs(`
    12.50 => 12,50
    12.50 => $12.5
    12.5 => 12,500 €
    1250 => 1,250.00
    1250 => 1.250
    1,250 => 1250
    1234567.8 => 12,34,567.80
    1234.5 => CHF 1’234.50
    -5 => ($5.00)
    .5 => 0.50
    12 => 12 kg
    5 => 05
    5551234567 => (555) 123-4567
    555.123.4567 => (555) 123-4567
    5551234567 => +1 555 123 4567
    0171 2345678 => +49 171 2345678
    +48123456789 => +48 123 456 789
    4242424242424242 => 4242 4242 4242 4242
    4242424242424242 => •••• •••• •••• 4242
    1225 => 12/25
    12345678909 => 123.456.789-09
    de89370400440532013000 => DE89 3704 0044 0532 0130 00
    Ada@Example.com => ada@example.com
    My Post => my-post
    example.com => https://example.com/
    2031-05-04 => May 4, 2031
    2031-05-04 => Sun, 4th May 2031
    2031-05-04 => 4 maja 2031
    2031-05-04 => 04.05.2031
    2031-05-04 => 05/04/31
    2031-05-04 => 2031年5月4日
    5/4/2031 => 05/04/2031
    2031-05-04T14:30 => 05/04/2031 2:30 PM
    14:30 => 02:30 pm
    => __/__
    => 0.00`),
)('"%s" may be held as "%s"', (typed, held) => expect(sameMeaning(typed, held)).toBe(true));

test.each(
  pairs(`
    12.50 => 1250
    12.50 => 1 250,00
    12.50 => 12
    1250 => 12.50
    1.250 => 1250
    12.345 => 12.35
    25 => 10
    25 => 250
    -5 => 5
    5 => -5
    12k => 12
    $12 => €12
    01234 => 1234
    5551234567 => (555) 123-456
    +485551234567 => +1 485551234567
    192.168.1.10 => 192.168.11.0
    2031-05-04 => 2031-04-05
    2031-05-04 => 05.04.2031
    2031-05-04 => April 5, 2031
    2031-05-04 => 20/31/0504
    05/04/2031 => 04/05/2031
    2031-02-31 => 2031-03-03
    2031-05-04 14:30 => 2031-05-04
    14:30 => 2:30 AM
    abcdef => abc
    Ada => AdaAda
    Ada => Dear Ada
    a+b@c.de => ab@c.de
    Żaneta => aneta
    C++ => C
    Ada =>
    => old`),
)('"%s" is not "%s"', (typed, held) => expect(sameMeaning(typed, held)).toBe(false));

test("a placeholder settles which of a date's numbers is the day", () => {
  expect(sameMeaning('2031-05-04', '04/05/2031', { placeholder: 'dd/mm/yyyy' })).toBe(true);
  expect(sameMeaning('2031-05-04', '04/05/2031', { placeholder: 'MM/DD/YYYY' })).toBe(false);
});
