/** The nodes that a reply has shown. A difference lists a node as removed only if a reply has shown it. */
import type { PageLine } from './piece.ts';

const SEARCHED = 200;
const RECENT = { texts: 300, ms: 1_000 };
/** With the text that each had. */
const told = new WeakMap<Node, string | null>();
/** When the latest texts were told. */
const recent = new Map<string, number>();

export function markTold({ pieces }: PageLine): void {
  for (const { node } of pieces) {
    if (node) told.set(node, node.nodeValue);
    const text =
      node instanceof Text
        ? node.data
        : node instanceof Element && node.childElementCount < 5
          ? (node.ariaLabel ?? '')
          : '';
    if (!text || text.length > 300) continue;
    recent.delete(text.trim());
    recent.set(text.trim(), performance.now());
  }
  if (recent.size > 2 * RECENT.texts)
    for (const text of [...recent.keys()].slice(0, -RECENT.texts)) recent.delete(text);
}

export const forgetTold = (node: Node): void => void told.delete(node);

export const wasTold = (node: Node): boolean => told.has(node);

/**
 * Whether a reply has shown the words of a message that came at `time`: in these nodes, or in others at about that time,
 * since pages repeat a toast for screen readers.
 */
export function wordsWereTold(nodes: Node[], time: number): boolean {
  const words = nodes.filter((node) => node instanceof Text && /\p{L}/u.test(node.data));
  const isTold = (node: Node): boolean =>
    told.get(node) === node.nodeValue || Number(recent.get(node.nodeValue?.trim() ?? '')) > time - RECENT.ms;
  return (
    words.some(isTold) ||
    (words.length > 0 && nodes[0] instanceof Element && nodes[0].matches('a,button') && told.has(nodes[0]))
  );
}

/** Whether the node, or one near the start of what it holds, was told. */
export function holdsTold(root: Node): boolean {
  const inside = document.createTreeWalker(root);
  for (let count = 0, node: Node | null = root; node && count < SEARCHED; count++, node = inside.nextNode())
    if (told.has(node)) return true;
  return false;
}
