/** A fragment makes another page only where a router uses it, as in `#/cart`. */
export function isSamePage(a: string, b: string): boolean {
  const withoutAnchor = (url: string): string => url.replace(/#(?![/!]).*/, '');
  return withoutAnchor(a) === withoutAnchor(b);
}
