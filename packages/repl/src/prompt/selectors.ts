import { parse, type Identifier } from 'acorn';
import { simple } from 'acorn-walk';
import { GRAMMAR, judge } from './statement.ts';

const STAND_INS: Record<string, string> = {
  $: '(selector, root = document) => root.querySelector(selector)',
  $$: '(selector, root = document) => [...root.querySelectorAll(selector)]',
};

/**
 * DevTools provides `$` and `$$` only while the code runs synchronously, so calls that may run later get a fallback. A `$` that
 * the page or the code defines still wins.
 */
export function withLastingSelectors(code: string): string {
  if (!code.includes('$') || !/await|function|=>/.test(code) || judge(code) !== 'complete') return code;
  const callees: Identifier[] = [];
  simple(parse(code, GRAMMAR), {
    CallExpression({ callee }) {
      if (callee.type === 'Identifier' && Object.hasOwn(STAND_INS, callee.name)) callees.push(callee);
    },
  });
  // Wrapped in Object(), because a leading parenthesis would continue the previous line.
  const lasting = (name: string): string => `Object(typeof ${name} === 'undefined' ? ${STAND_INS[name]} : ${name})`;
  return callees
    .sort((a, b) => b.start - a.start)
    .reduce((rest, { start, end, name }) => rest.slice(0, start) + lasting(name) + rest.slice(end), code);
}
