import { expect, test } from 'vitest';
import { steadyParts } from '../src/varying/varying.ts';

test.each([
  ['Total: $95.00', [], 'Total: $95.00'],
  ['Order 1042 comes to 12,50 €', [], 'comes to 12,50 €'],
  ['Due: 38.5 zł', [], 'Due: 38.5 zł'],
  ['Ship 7 kreuzt vor Anker', [], 'kreuzt vor Anker'],
  ['Task 17 was saved to your list', [], 'was saved to your list'],
  ['The search took 0.25 s', [], 'The search took'],
  ['Updated 5 minutes ago', [], 'Updated'],
  ['Saved on Mar 3, 2031', [], 'Saved on'],
  ['Room 12 was booked at 10:15', ['Room 12'], 'Room 12 was booked at'],
  ['Added 3 kettles', ['3'], 'Added 3 kettles'],
  ['Order #3 is on its way', ['3'], 'is on its way'],
])('of %j, with %j entered, %j stays the same', (text, entered, steady) => {
  expect(steadyParts(text, entered)[0]).toBe(steady);
});
