/** A reply that the site shows as it came, unrendered. It is Markdown already, and converting it would escape it. */
export function plainText(_argument: unknown, [[reply]]: [Element[]]): string | null {
  if (!(reply instanceof HTMLElement) || reply.shadowRoot || reply.querySelector(':not(div, span, br)')) return null;
  if (reply.childElementCount === 0) return reply.textContent;
  const holders = [reply, ...reply.querySelectorAll('*')].filter(({ childNodes }) =>
    [...childNodes].some((node) => node instanceof Text && node.data.trim() !== ''),
  );
  const unrendered = holders.every((holder) => getComputedStyle(holder).whiteSpaceCollapse !== 'collapse');
  return holders.length > 0 && unrendered ? reply.innerText : null;
}
