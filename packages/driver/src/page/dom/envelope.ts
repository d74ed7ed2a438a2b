/** Events that carry an element, and a number, to another world. */

function isInClosedRoot(node: Node): boolean {
  const root = node.getRootNode();
  return root instanceof ShadowRoot && (root.mode === 'closed' || isInClosedRoot(root.host));
}

export function post(type: string, node: Node, detail = 0): void {
  // A closed shadow root hides an event's target. Chromium leaves the related target of the window's own events as it is.
  if (isInClosedRoot(node)) dispatchEvent(new FocusEvent(type, { detail, relatedTarget: node }));
  else node.dispatchEvent(new FocusEvent(type, { detail, composed: true }));
}

export function enclosed(event: Event): Element | undefined {
  const node = (event as FocusEvent).relatedTarget ?? event.composedPath()[0];
  return node instanceof Element ? node : undefined;
}
