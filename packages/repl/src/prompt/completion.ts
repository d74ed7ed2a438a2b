import type { Tab } from '@szkrabok/driver';
import properties from './page/properties.ts?script';

const OBJECT_GROUP = 'szkrabok-completion';
const EVALUATION_LIMIT_MS = 500;
const NAME = /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u;
const NAME_AT_END = /[\p{ID_Continue}$]*$/u;
const KEYWORDS = [
  'async',
  'await',
  'class',
  'const',
  'false',
  'function',
  'let',
  'new',
  'null',
  'return',
  'true',
  'typeof',
];

/** The candidates, and the part of the line that they complete. */
export type Completion = [string[], string];

export function matching(candidates: Iterable<string>, typed: string): Completion {
  return [[...new Set(candidates)].filter((candidate) => candidate.startsWith(typed)).sort(), typed];
}

/** Completes the name at the end of a line of JavaScript from the live page, running nothing that has a side effect. */
export async function completeCode(line: string, tab: Tab): Promise<Completion> {
  const typed = NAME_AT_END.exec(line)?.[0] ?? '';
  const before = line.slice(0, line.length - typed.length);
  const isMember = before.endsWith('.') && !before.endsWith('...');
  if (!isMember && typed === '') return [[], typed];

  const cdp = await tab.cdp();
  const names = isMember ? [] : [...KEYWORDS, ...(await cdp.send('Runtime.globalLexicalScopeNames')).names];
  const { result, exceptionDetails } = await cdp.send('Runtime.evaluate', {
    expression: isMember ? receiverAtEnd(before.replace(/\??\.$/, '')) : 'globalThis',
    throwOnSideEffect: true,
    includeCommandLineAPI: true,
    timeout: EVALUATION_LIMIT_MS,
    silent: true,
    objectGroup: OBJECT_GROUP,
  });
  if (!exceptionDetails) {
    const holder =
      result.objectId ??
      (await cdp.send('Runtime.evaluate', { expression: 'globalThis', objectGroup: OBJECT_GROUP })).result.objectId;
    const listed = await cdp.send('Runtime.callFunctionOn', {
      objectId: holder,
      functionDeclaration: `(value) => ${properties}.propertiesOf(value)`,
      arguments: [{ objectId: result.objectId, value: result.value, unserializableValue: result.unserializableValue }],
      returnByValue: true,
      silent: true,
    });
    names.push(...((listed.result.value ?? []) as string[]));
  }
  await cdp.send('Runtime.releaseObjectGroup', { objectGroup: OBJECT_GROUP });
  return matching(
    names.filter((name) => NAME.test(name) && (typed.startsWith('_') || !name.startsWith('__'))),
    typed,
  );
}

/** The chain that ends the code: `a.b('x)')[0]` out of `let c = a.b('x)')[0]`. */
function receiverAtEnd(code: string): string {
  let [start, depth] = [code.length, 0];
  for (; start > 0; start--) {
    const character = code.charAt(start - 1);
    if (`'"\``.includes(character)) {
      const opening = code.lastIndexOf(character, start - 2);
      if (opening < 0 || start < 2) break;
      start = opening + 1;
    } else if (')]}'.includes(character)) depth++;
    else if ('([{'.includes(character)) {
      if (--depth < 0) break;
    } else if (depth === 0 && !/[\p{ID_Continue}$.]/u.test(character) && !code.startsWith('?.', start - 1)) break;
  }
  return code.slice(start).replace(/^\.\.\./, '');
}
