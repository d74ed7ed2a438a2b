/** Reads an editor's text from its drawing, in which lines come in any order, wrapped, and only as far as they show. */
import { closest } from '../dom/tree.ts';
import { isRendered } from '../dom/visibility.ts';
import { showsTextCursor } from './editors.ts';

interface Row {
  top: number;
  bottom: number;
  text: string;
}

const isBlock = (element: Element): boolean => !/^(inline|contents)/.test(getComputedStyle(element).display);

/** The rows of text, and those of the line numbers beside them, from top to bottom. */
function rowsIn(surface: Element): { rows: Row[]; numbers: Row[] } {
  const blocks = new Map<Element, string>();
  const walker = document.createTreeWalker(surface, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    const block = isRendered(node) && !node.parentElement?.matches('textarea') && closest(node, isBlock);
    if (block) blocks.set(block, (blocks.get(block) ?? '') + node.data);
  }
  const [rows, numbers]: [Row[], Row[]] = [[], []];
  for (const [block, drawn] of blocks) {
    // A line's own box may have no size, where its content is placed absolutely.
    const { top, bottom, height } = block.getBoundingClientRect();
    const text = drawn.replace(/\u00a0/g, ' ').replace(/[\u200b\u200c\ufeff]/g, '');
    if (height < 4) continue;
    if (showsTextCursor(block)) rows.push({ top, bottom, text });
    else if (/^\s*\d+\s*$/.test(text)) numbers.push({ top, bottom, text });
  }
  const downwards = (a: Row, b: Row): number => a.top - b.top;
  // A caret may be drawn as a space on top of its line.
  const isCaret = (row: Row): boolean =>
    !row.text.trim() && rows.some(({ top, text }) => text.trim() && Math.abs(top - row.top) < 4);
  return { rows: rows.filter((row) => !isCaret(row)).sort(downwards), numbers: numbers.sort(downwards) };
}

/** An ellipsis stands for the lines that are scrolled out of the drawing. */
export function drawnText(surface: Element): string {
  const { rows, numbers } = rowsIn(surface);
  const [first] = rows;
  if (!first) return '';
  const height = Math.min(...rows.map(({ top, bottom }) => bottom - top));
  let text = '';
  let above = Math.min(first.top, numbers[0]?.top ?? Infinity);
  for (const row of rows) {
    const breaks = Math.max(0, Math.round((row.top - above) / height)) + (row === first ? 0 : 1);
    const wrapped = numbers.length > 0 && !numbers.some(({ top }) => Math.abs(top - row.top) < height / 2);
    text += wrapped && breaks === 1 ? row.text : '\n'.repeat(breaks) + row.text;
    above = row.bottom;
  }
  const before = Number(numbers[0]?.text) > 1 ? '…\n' : '';
  const after = above > surface.getBoundingClientRect().bottom + 1 ? '\n…' : '';
  return before + text.trimEnd() + after;
}
