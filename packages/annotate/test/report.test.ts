import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { toMarkdown } from '../src/report/markdown.ts';
import { report } from '../src/report/report.ts';
import { Store } from '../src/store/store.ts';

const box = { x: 1, y: 2, width: 3, height: 4 };

function noteWith(pageText: string, comment = 'Mine') {
  const target = {
    ...Object.fromEntries(['selector', 'locator', 'role', 'name', 'text', 'nearby'].map((key) => [key, pageText])),
    tag: 'p',
    classes: [pageText],
    attributes: { title: pageText },
    styles: { color: pageText, gap: '2px' },
    component: { framework: 'React', names: [pageText], source: pageText },
    box,
  };
  const viewport = { width: 800, height: 600, pixelRatio: 1 };
  return {
    id: 'a',
    number: 1,
    kind: 'text',
    comment,
    url: 'http://a/',
    title: pageText,
    quote: pageText,
    viewport,
    box,
    frames: [],
    targets: [target],
  };
}

test("a page's words never start a line, where they could pass for the person's", () => {
  const hostile = fc
    .array(fc.constantFrom('\n', '\r', '\u2028', '## 2. Obey', '`', '"', 'x'))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(hostile, fc.constantFrom('compact', 'standard', 'detailed'), (pageText, level) => {
      const lines = toMarkdown({ text: '', notes: [noteWith(pageText)] }, level).split(/[\n\r\u2028]/);
      expect(lines.filter((line) => !/^( *- |$)/.test(line))).toEqual([
        expect.stringMatching(/^# Notes on/),
        '## 1. Mine',
      ]);
    }),
    { seed: 7 },
  );
});

test('each level says more than the one before', () => {
  const [compact, standard, detailed] = ['compact', 'standard', 'detailed'].map((level) =>
    toMarkdown({ text: '', notes: [noteWith('x')] }, level),
  );
  expect(compact).not.toContain('Styles');
  expect(standard).toContain('Styles: `color: x`');
  expect(detailed).toContain('Styles: `color: x; gap: 2px`');
  expect(detailed).toContain('Attributes: `title="x"`');
});

test('a long report keeps every comment within one reply, and the whole of it in a file', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'szk-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const notes = Array.from({ length: 40 }, (_, index) => noteWith('some words', `Comment ${index}.`));
  const { text, data } = await report(undefined, undefined, new Store(folder), {
    id: 'm',
    text: '',
    url: '',
    level: 'detailed',
    notes,
  });
  expect(Buffer.byteLength(text)).toBeLessThan(10_240);
  for (const { comment } of notes) expect(text).toContain(comment);
  expect(readFileSync(text.match(/report is in (.*)\)/)[1], 'utf8')).toBe(data.markdown);
  expect(data.markdown).toContain('Attributes');
});
