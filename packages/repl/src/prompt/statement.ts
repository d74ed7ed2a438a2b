import { parse, tokenizer, tokTypes, type Options } from 'acorn';

export const GRAMMAR: Options = {
  ecmaVersion: 'latest',
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true,
};

/** Matches a line that continues the previous one: a chained call, an operator, `else`. */
const CONTINUATION = /^\s+\.[\w$#]|^\.[\w$]+\(|^\s*([?:,]|&&|\|\||[-+*] |(else|catch|finally)\b)/;

type Verdict = 'complete' | 'unfinished' | 'invalid';

export function judge(code: string): Verdict {
  try {
    parse(code, GRAMMAR);
    return 'complete';
  } catch (error) {
    const { message, pos } = error as SyntaxError & { pos: number };
    const open = /^Unterminated (template|comment)/.test(message) || /^Missing catch or finally/.test(message);
    const continuedString = message.startsWith('Unterminated string') && code.endsWith('\\');
    return open || continuedString || pos >= code.length ? 'unfinished' : 'invalid';
  }
}

/** Whether more lines could complete the code. Code that is simply wrong is not unfinished: the page reports it. */
export function isUnfinished(code: string): boolean {
  // `{ a: 1, b: 2 }` and `function () {}` parse only as expressions.
  if (/^\s*(\{|(async\s+)?function\b)/.test(code) && judge(code) === 'invalid')
    return judge(`(${code}\n)`) !== 'complete' && judge(`(${code}`) === 'unfinished';
  return judge(code) === 'unfinished';
}

export function continues(line: string): boolean {
  return CONTINUATION.test(line);
}

/** How many of the lines `ahead` lie within the brackets or the template that `code` leaves open. */
export function linesInBrackets(code: string, ahead: string[]): number {
  const source = [code, ...ahead].join('\n');
  const open: string[] = [];
  let reach = code.length;
  try {
    for (const { type, start, end } of tokenizer(source, GRAMMAR)) {
      if (start > code.length && open.length === 0) break;
      if (/^[)\]}]$/.test(type.label) || (type.label === '`' && open.at(-1) === '`')) open.pop();
      else if (/^([([{`]|\$\{)$/.test(type.label)) open.push(type.label);
      reach = end;
    }
  } catch {
    // The lines end inside a template or a comment, or hold a mistake that the page will report.
    if (open.at(-1) === '`') reach = source.length;
  }
  return source.slice(code.length, reach).split('\n').length - 1;
}

/** The same code on one line, as the history holds it, or undefined where that would change its meaning. */
export function onOneLine(code: string): string | undefined {
  if (!code.includes('\n')) return code;
  const isObject = judge(code) !== 'complete';
  const source = isObject ? `(${code}\n)` : code;
  if (judge(source) !== 'complete') return undefined;

  const tokens: { start: number; end: number; isText: boolean }[] = [];
  const semicolons = new Set<number>();
  parse(source, {
    ...GRAMMAR,
    onInsertedSemicolon: (position) => semicolons.add(position),
    onToken: ({ start, end, type }) => tokens.push({ start, end, isText: type === tokTypes.template }),
  });
  const pieces = tokens.map(({ start, end, isText }, index) => {
    const previous = tokens[index - 1]?.end ?? start;
    const gap = source.slice(previous, start);
    const separator = gap.includes('\n') ? (semicolons.has(previous) ? '; ' : ' ') : gap;
    const text = source.slice(start, end).replace(/\\[^]|\n/g, (found) => {
      if (found === '\\\n') return '';
      return isText && found === '\n' ? '\\n' : found;
    });
    return separator + text;
  });
  return pieces.join('').trim();
}
