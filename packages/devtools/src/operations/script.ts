/** What a step records of a client's script. */
import { compileFunction } from 'node:vm';

export const STARTS_AS_FUNCTION = /^\s*(async\s+)?(function\b\s*\(|\([^()]*\)\s*=>|[\w$]+\s*=>)/;

const STRING = /'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|(?<=[(,=:] ?)\/(?:[^/\\\n]|\\.)+\//g;
const ASSIGNS = /(\.[\w$]+|\]|(^|[;{]|=>)\s*[\w$]+)\s*([-+*/]|\|\||\?\?)?=(?![=>])|\+\+|--|\bdelete\s/;
const CALL = /([\w$]+|[\])])\s*(?:\?\.)?\(/g;
const SENDS = /\bmethod['"]?:\s*['"`](POST|PUT|PATCH|DELETE)/i;
const READS_BY_NAME = /^(get|query|has|is|to|elements?From)[A-Z]/;
const BUILT_IN = /\b(Object|Array|Math|JSON|Date|Promise|console)\.(?!assign|define)\w+/g;
/** These change a list, or are as likely to be a page's own function. */
const MUTATES = /^(push|pop|shift|unshift|splice|fill|sort|reverse|search|link)$/;
/** Words that come before a bracket and change nothing: keywords, the language's own functions, and those that read the DOM. */
const READS = new Set([
  ...'if for while switch catch function async await return typeof of in new'.split(' '),
  ...'get has matches closest contains item fetch json text then finally checkVisibility'.split(' '),
  ...'String Number Boolean Array Set Map Date URL RegExp Promise parseInt parseFloat setTimeout'.split(' '),
  ...[String.prototype, Array.prototype, RegExp.prototype]
    .flatMap((each) => Object.getOwnPropertyNames(each))
    .filter((name) => !MUTATES.test(name)),
]);

/**
 * Whether the script may change something. Most only read, and a spec has no use for those. Any function of the page's own
 * may act, so a script counts as reading only if all that it calls is known to.
 */
export function actsOnPage(script: string): boolean {
  const code = script.replace(STRING, "''").replace(BUILT_IN, '');
  const acts = ([, name = '']: string[]): boolean => name !== ')' && !READS.has(name) && !READS_BY_NAME.test(name);
  const leaves = /\blocation\.replace\(/.test(code);
  return ASSIGNS.test(code) || SENDS.test(script) || leaves || [...code.matchAll(CALL)].some(acts);
}

function isExpression(code: string): boolean {
  try {
    return Boolean(compileFunction(`async () => (${code}\n)`));
  } catch {
    // Then it is statements.
    return false;
  }
}

/** An expression that runs the script, and waits for the promise that it gives. */
export function asExpression(script: string): string {
  const code = script.replace(/;\s*$/, '');
  if (STARTS_AS_FUNCTION.test(code)) return `(${code}\n)()`;
  return code.endsWith(')') && isExpression(code)
    ? `(async () => { await (${code}\n) })()`
    : `(async () => { ${script}\n})()`;
}
