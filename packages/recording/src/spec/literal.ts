import { inspect } from 'node:util';

/** Text as a JavaScript string literal. */
export const literal = (text: string): string =>
  `'${JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\(.)|['\u2028\u2029]/g, (all, escaped?: string) =>
      escaped === '"' ? '"' : escaped ? all : all === "'" ? "\\'" : `\\u${all.charCodeAt(0).toString(16)}`,
    )}'`;

/** The source of a regular expression as a literal, with its slashes and line ends escaped. */
export const patternLiteral = (source: string): string => String(new RegExp(source));

/** How text and patterns are written into code. */
export interface Literals {
  text(text: string): string;
  pattern(source: string): string;
}

export const AS_THEY_ARE: Literals = { text: literal, pattern: patternLiteral };

/** An action's options as a spec writes them, without those that are unset; nothing if all are. */
export function optionsCode(options: Record<string, unknown>): string {
  const set = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  return Object.keys(set).length > 0 ? inspect(set, { breakLength: Infinity }) : '';
}
