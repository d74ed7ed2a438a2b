/** The page's text in reading order, through open shadow roots, and the stretch of it that each element covers. */
export interface Transcript {
  text: string;
  spans: Map<Element, { start: number; end: number }>;
}

export function transcribe(wanted: Element[], skipped: Element[]): Transcript {
  const [measured, left] = [new Set(wanted), new Set(skipped)];
  const spans: Transcript['spans'] = new Map();
  let text = '';
  const visit = (node: Node): void => {
    if (node instanceof Text) text += node.data;
    if (!(node instanceof Element) || left.has(node) || ['script', 'style'].includes(node.localName)) return;
    const start = text.length;
    // An answer may be nothing but a picture.
    if (node instanceof HTMLImageElement) text += '\uFFFC';
    for (const child of childrenOf(node)) visit(child);
    if (measured.has(node)) spans.set(node, { start, end: text.length });
  };
  visit(document.documentElement);
  return { text, spans };
}

function childrenOf(element: Element): Iterable<Node> {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length > 0 ? assigned : (element.shadowRoot ?? element).childNodes;
}
