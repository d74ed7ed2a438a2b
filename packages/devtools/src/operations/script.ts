/** What a step records of a client's script. */

export const STARTS_AS_FUNCTION = /^\s*(async\s+)?(function\b\s*\(|\([^()]*\)\s*=>|[\w$]+\s*=>)/;

const ASSIGNS = /(\.\w+|\]|\blocation)\s*[+-]?=(?![=>])/;
const CALLS =
  /\.(click|submit|requestSubmit|reset|focus|dispatchEvent|execCommand|remove\w*|append\w*|prepend|insert\w+|replaceWith|replaceChildren|set[A-Z]\w*|clear|assign|reload|pushState|showModal|scroll\w*)\(|\bmethod['"]?:\s*['"](POST|PUT|PATCH|DELETE)/;

/** Whether the script looks as if it changes something. Most only read, and a spec has no use for those. */
export const actsOnPage = (code: string): boolean => ASSIGNS.test(code) || CALLS.test(code);

/** An expression that runs the script. */
export const asExpression = (code: string): string =>
  STARTS_AS_FUNCTION.test(code) ? `(${code.replace(/;\s*$/, '')}\n)()` : `(async () => { ${code}\n})()`;
