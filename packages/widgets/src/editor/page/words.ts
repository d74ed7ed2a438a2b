/** Finding words in an editor's text, and selecting them. */
import {
  escapePattern,
  isEditingHost,
  isRendered,
  nextFrame,
  type Point,
  required,
  squash,
} from '@szkrabok/driver/page';

export interface Occurrences {
  /** Each place where the words stand, with a little text around it. */
  places: string[];
  /** Which of all the words' occurrences was selected. */
  index?: number;
  /** Where they begin and end, from the corner of an editor that draws its own text and has to be clicked. */
  ends?: [Point, Point];
}

const AROUND = 20;

const patternOf = (words: string): RegExp => new RegExp(words.trim().split(/\s+/).map(escapePattern).join('\\s*'), 'g');

/** Half a secret would not be masked, so no word is cut. */
function wholeWords(text: string, from: number, to: number): string {
  const [start, end] = [text.lastIndexOf(' ', from) + 1, text.indexOf(' ', to)];
  return squash(text.slice(start, end < 0 ? undefined : end));
}

function textNodesIn(root: Element): Text[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  for (let node; (node = walker.nextNode());) if (isRendered(node)) nodes.push(node as Text);
  return nodes;
}

function rangeIn(nodes: Text[], start: number, end: number): Range {
  const range = new Range();
  let from = 0;
  for (const node of nodes) {
    if (start >= from && start < from + node.length) range.setStart(node, start - from);
    if (end > from && end <= from + node.length) range.setEnd(node, end - from);
    from += node.length;
  }
  return range;
}

/** Selects the words if they stand in one place only, or in one place inside `passage`. */
export async function selectWords(id: number, words: string, passage?: string): Promise<Occurrences> {
  const element = required(id);
  const nodes = element instanceof HTMLTextAreaElement ? [] : textNodesIn(element);
  const text = element instanceof HTMLTextAreaElement ? element.value : nodes.map(({ data }) => data).join('');
  const spans = (part: string): [number, number][] =>
    [...text.matchAll(patternOf(part))].map(({ index, 0: found }) => [index, index + found.length]);
  const isLetter = (at: number): boolean => /[\p{L}\p{N}]/u.test(text[at] ?? '');
  const [all, passages] = [spans(words), passage ? spans(passage) : undefined];
  const inside = all.filter(([start, end]) => passages?.some(([from, to]) => start >= from && end <= to) ?? true);
  const whole = inside.filter(([start, end]) => !isLetter(start - 1) && !isLetter(end));
  const found = whole.length > 0 ? whole : inside;
  const places = found.map(([start, end]) => wholeWords(text, Math.max(0, start - AROUND), end + AROUND));
  const [only] = found;
  if (!only || found.length > 1) return { places };
  const range = rangeIn(nodes, ...only);
  if (element instanceof HTMLTextAreaElement) element.setSelectionRange(...only);
  else if (isEditingHost(element))
    getSelection()?.setBaseAndExtent(range.startContainer, range.startOffset, range.endContainer, range.endOffset);
  else {
    const [boxes, { x, y }] = [[...range.getClientRects()], element.getBoundingClientRect()];
    const at = (box: DOMRect | undefined, side: 'left' | 'right'): Point => ({
      x: Number(box?.[side]) - x,
      y: Number(box?.y) + Number(box?.height) / 2 - y,
    });
    return { places, ends: [at(boxes[0], 'left'), at(boxes.at(-1), 'right')] };
  }
  range.startContainer.parentElement?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  await nextFrame();
  return { places, index: all.indexOf(only) };
}
