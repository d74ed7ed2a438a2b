import MarkdownIt from 'markdown-it';
import type { RichText } from '../page/wire.ts';

type Token = ReturnType<MarkdownIt['parse']>[number];

// Markup in the text stays text.
const parser = new MarkdownIt({ html: false, linkify: true, breaks: true });
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
parser.validateLink = (url) => /^https?:\/\//i.test(url);

function leafOf({ type, tag, content, children }: Token): RichText[] {
  if (type === 'fence' || type === 'code_block') return [{ tag: 'pre', children: [content.trimEnd()] }];
  if (type === 'code_inline') return [{ tag, children: [content] }];
  if (tag === 'br' || tag === 'hr') return [{ tag, children: [] }];
  // An image is shown as its alt text, because loading it would reveal the page to a third-party server.
  return children ? treeOf(children) : [content];
}

function treeOf(tokens: Token[]): RichText[] {
  const open: RichText[][] = [[]];
  for (const token of tokens.filter(({ hidden }) => !hidden)) {
    const siblings = open.at(-1) ?? [];
    if (token.nesting === 0) siblings.push(...leafOf(token));
    else if (token.nesting < 0) open.pop();
    else {
      const [href, start] = ['href', 'start'].map((name) => token.attrGet(name) ?? undefined);
      const element = { tag: token.tag, href, start, children: [] };
      siblings.push(element);
      open.push(element.children);
    }
  }
  return open[0] ?? [];
}

/** Markdown as elements and text, which the page's script builds without parsing any markup. */
export const richTextOf = (markdown: string): RichText[] => treeOf(parser.parse(markdown, {}));
