import { isRendered, nameOf, queryDeep, required, squash } from '@szkrabok/driver/page';
import { plainText } from './plain-text.ts';

export interface Link {
  text: string;
  url: string;
}

/** The links in an element that lead to another address. */
export function linksIn(root: Element): Link[] {
  return [root.closest('a[href]') ?? queryDeep(root, 'a[href]')]
    .flat()
    .filter((link) => /^(?!#?$|javascript:)/.test(link.getAttribute('href') ?? '') && isRendered(link))
    .map((link) => ({
      text: squash(plainText(link)) || nameOf(link, 'link'),
      url: URL.parse(link.getAttribute('href') ?? '', document.baseURI)?.href ?? '',
    }));
}

export const readLinks = (id?: number): Link[] => linksIn(id === undefined ? document.documentElement : required(id));

/** Whether an element only opens something in the page. */
export const opensInPlace = (id: number): boolean =>
  required(id).matches('[aria-haspopup],[aria-expanded],[href^="#"],[href^="javascript:"],[href=""]');
