/** What a rich text editor shows beyond its words: their formatting, and which are selected. */
import { markdownOf } from '../dom/markdown.ts';
import { squash } from '../dom/tree.ts';
import { FRAME_SLOTS } from '../shared-names.ts';
import { isPassword } from './passwords.ts';

const FORMATTING =
  'h1,h2,h3,h4,h5,h6,b,strong,i,em,s,del,ul,ol,a[href],blockquote,pre,code,table,hr,img[alt],span[style*=font-weight],span[style*=font-style]';

/** A screen is read several times for one action, and an article takes long to convert. */
const converted = new WeakMap<Element, { html: string; markdown: string }>();

/** Undefined for text with no formatting, which needs no escapes. */
export function formattedText(host: HTMLElement): string | undefined {
  if (!host.querySelector(FORMATTING)) return undefined;
  const [html, known] = [host.innerHTML, converted.get(host)];
  const markdown =
    known?.html === html
      ? known.markdown
      : markdownOf(host, isPassword)
          .replace(/^#+ /, (marks) => (host.matches('h1,h2,h3,h4,h5,h6') ? '' : marks))
          .replace(FRAME_SLOTS, '');
  converted.set(host, { html, markdown });
  return markdown;
}

export function selectedIn(host: HTMLElement): string {
  const selection = getSelection();
  return selection && !selection.isCollapsed && host.contains(selection.anchorNode)
    ? squash(selection.toString()).replace(/(?<=^.{60}\S*) .*/, ' …')
    : '';
}
