/** Ignores the URL fragment, unless it is a client-side route such as `#/cart`. */
export function isSamePage(a: string, b: string): boolean {
  const withoutAnchor = (url: string): string => url.replace(/#(?![/!]).*/, '');
  return withoutAnchor(a) === withoutAnchor(b);
}
