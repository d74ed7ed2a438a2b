import { Script } from 'node:vm';
import { type Declaration, emptyDeclaration, faultAt, lineAt, onLine, readRunAt } from './declaration.ts';
import { globToRegExp, matchPatternToRegExp } from './patterns.ts';

const OPENING = /^[^\S\n]*\/\/[^\S\n]*==UserScript==/im;
const CLOSING = /^\s*\/\/\s*==\/UserScript==/i;
const ENTRY = /^(\s*\/\/\s*@(\S+)\s*)(.*?)\s*$/;

/** Keys that only a userscript manager's own pages use. */
const INERT =
  /^(name|description):|^(namespace|version|author|copyright|licen[cs]e|noframes|tag|.*icon.*|.*url|homepage|website|source)$/;

/** Wraps the script in a function, so that it may `return` and `await`, and its names stay local. */
export function asFunction(source: string): string {
  return `async function(unsafeWindow){${source.replace(/^#!/, '//')}\n}`;
}

function checkSyntax(source: string): void {
  try {
    new Script(`(${asFunction(source)})`, { filename: 'line' });
  } catch (error) {
    const { stack = '', message } = error as Error;
    const line = Math.min(Number(/^line:(\d+)/.exec(stack)?.[1] ?? 1), source.trimEnd().split('\n').length);
    throw faultAt(line, `syntax error: ${message}.`);
  }
}

function includeToRegExp(pattern: string): string {
  return /^\/.+\/$/.test(pattern) ? new RegExp(pattern.slice(1, -1)).source : globToRegExp(pattern);
}

function readEntry(script: Declaration, key: string, value: string, start: number): void {
  switch (key) {
    case 'name':
      script.title ??= { text: value, start, end: start + value.length };
      break;
    case 'description':
      script.description = value;
      break;
    case 'match':
    case 'include':
      script.patterns.push(value);
      script.include.push(key === 'match' ? matchPatternToRegExp(value) : includeToRegExp(value));
      break;
    case 'exclude':
    case 'exclude-match':
      script.excluded.push(value);
      script.exclude.push(key === 'exclude' ? includeToRegExp(value) : matchPatternToRegExp(value));
      break;
    case 'run-at':
      script.runAt = readRunAt(value.replace('document-body', 'document-end'));
      break;
    case 'require':
      throw new Error('@require is not supported, since nothing is downloaded. Paste that code into the script.');
    case 'grant':
      if (value !== 'none' && value !== 'unsafeWindow') script.warnings.push(`${value} is not provided.`);
      break;
    default:
      if (!INERT.test(key)) script.warnings.push(`@${key} is not known, and is ignored.`);
  }
}

/** Reads the `// ==UserScript==` header of a JavaScript file, and checks the syntax of the rest. */
export function readHeader(source: string): Declaration {
  const opening = source.search(OPENING);
  if (opening < 0)
    throw faultAt(1, 'there is no header. Start with // ==UserScript==, and end it with // ==/UserScript==.');
  const script = emptyDeclaration();
  const firstLine = lineAt(source, opening);
  let offset = opening;
  for (const [index, line] of source.slice(opening).split('\n').entries()) {
    if (CLOSING.test(line)) {
      checkSyntax(source);
      return script;
    }
    const [, lead, key, value = ''] = ENTRY.exec(line.trimEnd()) ?? [];
    if (lead && key) onLine(firstLine + index, () => readEntry(script, key.toLowerCase(), value, offset + lead.length));
    offset += line.length + 1;
  }
  throw faultAt(firstLine, 'the header does not end. Close it with // ==/UserScript==.');
}
