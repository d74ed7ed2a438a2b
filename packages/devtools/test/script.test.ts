import { expect, test } from 'vitest';
import { actsOnPage } from '../src/operations/script.ts';

test.each([
  'app.save()',
  'save()',
  "app['save']()",
  'app.create({ title })',
  'cart.checkOut()',
  'app.save?.()',
  'count++',
  'count = 5',
  'delete localStorage.theme',
  'Object.assign(state, { ready: true })',
  "location.replace('/next')",
  "fetch('/items', { method: 'POST' })",
])('%s may act', (code) => expect(actsOnPage(code)).toBe(true));

test.each([
  'document.title',
  "[...document.querySelectorAll('li:not(.done)')].map((each) => each.textContent.trim())",
  '() => { const box = document.body.getBoundingClientRect(); return Math.round(box.width) === 3; }',
  'JSON.stringify(Object.keys(localStorage))',
  "fetch('/items').then((answer) => answer.json())",
])('%s only reads', (code) => expect(actsOnPage(code)).toBe(false));
