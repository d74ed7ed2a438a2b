/** Returns a reply's text if the site shows it unrendered. That text is already Markdown, and converting it would escape it. */
export function plainText(_argument: unknown, [[reply]]: [Element[]]): string | null {
  if (!(reply instanceof HTMLElement) || reply.shadowRoot || reply.querySelector(':not(div, span, br)')) return null;
  if (reply.childElementCount === 0) return reply.textContent;
  const holders = [reply, ...reply.querySelectorAll('*')].filter(({ childNodes }) =>
    [...childNodes].some((node) => node instanceof Text && node.data.trim() !== ''),
  );
  const unrendered = holders.every((holder) => getComputedStyle(holder).whiteSpaceCollapse !== 'collapse');
  return holders.length > 0 && unrendered ? reply.innerText : null;
}
