type Child = Node | string | false | undefined;

const handlers = new WeakMap<Element, object>();

/** Sets properties, and remembers the event handlers among them for `restoreHandlers`. */
export function assign<Target extends Element>(element: Target, properties: Partial<Target>): Target {
  const added = Object.entries(properties).filter(([, value]) => typeof value === 'function');
  handlers.set(element, { ...handlers.get(element), ...Object.fromEntries(added) });
  return Object.assign(element, properties);
}

/** Chromium strips every listener from the elements of a frame that leaves the page. */
export function restoreHandlers(root: Element): void {
  for (const element of [root, ...root.querySelectorAll('*')]) Object.assign(element, handlers.get(element));
}

/** Builds an element without parsing markup, which Trusted Types forbids and which keeps all text as text. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

/** A strict CSP blocks `<style>` but not a constructed sheet, which must come from its own document's window. */
export function styleSheet(css: string, view: Window = window): CSSStyleSheet {
  const sheet = new (view as typeof window).CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** `crypto.randomUUID` is missing on plain HTTP pages. */
export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}
