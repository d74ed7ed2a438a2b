/** The nodes that a reply has shown. A difference lists a node as removed only if a reply has shown it. */
import type { PageLine } from './piece.ts';

const SEARCHED = 200;
const told = new WeakMap<Node, number>();

export function markTold({ pieces }: PageLine): void {
  for (const { node } of pieces) if (node) told.set(node, performance.now());
}

export const wasTold = (node: Node): boolean => told.has(node);

export const wasToldSince = (node: Node, time: number): boolean => (told.get(node) ?? -1) >= time;

/** Whether the node, or one near the start of what it holds, was told. */
export function holdsTold(root: Node): boolean {
  const inside = document.createTreeWalker(root);
  for (let count = 0, node: Node | null = root; node && count < SEARCHED; count++, node = inside.nextNode())
    if (told.has(node)) return true;
  return false;
}
