import { shadowRootsUnder } from '@szkrabok/overlay';

const INTO_SHADOW = ' >> ';
const NAMING_ATTRIBUTES = ['data-testid', 'data-test', 'data-cy', 'name', 'aria-label', 'href'];

/** Names that a framework or a bundler made up change with the next build or render. */
function isStable(name: string): boolean {
  return /^[a-z][\w-]{0,40}$/i.test(name) && !/\d{4}|^(css|sc|svelte|jsx|radix)-|[-_](?=[a-z]*\d)\w{5,}$/i.test(name);
}

function namesOf(element: Element): string[] {
  const tag = CSS.escape(element.localName);
  const classes = [...element.classList].filter(isStable).slice(0, 3);
  const attributes = NAMING_ATTRIBUTES.flatMap((attribute) => {
    const value = element.getAttribute(attribute);
    return value && /^[^"'`\\>\p{C}\u2028\u2029]{1,60}$/u.test(value) ? [`${tag}[${attribute}="${value}"]`] : [];
  });
  return [
    ...(isStable(element.id) ? [`#${element.id}`] : []),
    ...attributes,
    ...classes.map((name) => `${tag}.${name}`),
    tag,
  ];
}

function amongSiblings(element: Element): string {
  const siblings = [...(element.parentNode?.children ?? [])];
  const names = namesOf(element);
  const own = names.find((name) => siblings.every((other) => other === element || !other.matches(name)));
  if (own) return own;
  const position = siblings.filter((other) => other.localName === element.localName).indexOf(element) + 1;
  return `${names[0]}:nth-of-type(${position})`;
}

function withinRoot(element: Element, root: Document | ShadowRoot): string {
  // Playwright's CSS pierces open shadow roots, so a unique selector must match nothing inside them.
  const nested = shadowRootsUnder(root);
  const isUnique = (selector: string): boolean =>
    root.querySelectorAll(selector).length === 1 && !nested.some((inner) => inner.querySelector(selector));

  let tail = '';
  for (let current: Element | null = element; current; current = current.parentElement) {
    const local = amongSiblings(current);
    const found = [...namesOf(current), local].map((name) => name + tail).find(isUnique);
    if (found) return found;
    tail = ` > ${local}${tail}`;
  }
  const path = tail.slice(' > '.length);
  return root instanceof ShadowRoot && root.querySelectorAll(path).length > 1 ? `:scope > ${path}` : path;
}

/** A selector that finds this element alone in its document, by Playwright or by `findBySelector`. */
export function selectorOf(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const own = withinRoot(element, root);
  return root instanceof ShadowRoot ? selectorOf(root.host) + INTO_SHADOW + own : own;
}

export function findBySelector(selector: string): Element | undefined {
  let found: Element | null | undefined;
  let root: Document | ShadowRoot | null | undefined = document;
  for (const part of selector.split(INTO_SHADOW)) {
    found = root?.querySelector(part.replace(/^:scope/, ':host'));
    root = found?.shadowRoot;
  }
  return found ?? undefined;
}
