/** Writes a locator that the page worked out as Playwright code. */
import type { LastingName, Part, Query } from '@szkrabok/driver';
import { METHODS, ownTextSelector, parentSelector } from '../selectors/selectors.ts';
import { AS_THEY_ARE, literal, type Literals } from './literal.ts';

const FIRST_FIELD = 'input:not([type=hidden],[type=checkbox],[type=radio]),textarea,select';

export interface LocatorCode {
  code: string;
  /** The assertions that have to pass before the locator may be acted on. */
  guards: string[];
}

function queryCode(query: Query, write: Literals): string {
  if (query.by === 'css') return `locator(${write.text(query.css)})`;
  if (query.by === 'parent') return `locator('${parentSelector(query.levels)}')`;
  if (query.by === 'role') {
    const { role, name, exact, pattern } = query;
    const named = pattern ? write.pattern(pattern) : name && `${write.text(name)}${exact ? ', exact: true' : ''}`;
    return `getByRole(${literal(role)}${named ? `, { name: ${named} }` : ''})`;
  }
  const { by, text, exact } = query;
  if (by === 'testId') return `getByTestId(${write.text(text)})`;
  if (by === 'ownText') return `locator(${write.text(ownTextSelector(text))})`;
  return `${METHODS[by]}(${write.text(text)}${exact ? ', { exact: true }' : ''})`;
}

function narrow(page: string, root: LocatorCode, parts: Part[], write: Literals): LocatorCode {
  const guards = [...root.guards];
  let { code } = root;
  for (const { query, has = [], ownText, visible, position } of parts) {
    code += `.${queryCode(query, write)}`;
    if (ownText !== undefined) code += `.and(${root.code}.${queryCode({ by: 'ownText', text: ownText }, write)})`;
    for (const each of has) code += `.filter({ has: ${page}.${queryCode(each, write)} })`;
    if (visible) code += '.filter({ visible: true })';
    // What is hidden by now, such as the last dropdown, may still be fading out when a spec gets here.
    if (visible && query.by === 'css') guards.push(`await expect(${code}).toHaveCount(1);`);
    if (!position) continue;
    guards.push(`await expect(${code}).toHaveCount(${position.count});`);
    code += `.nth(${position.index})`;
    if (position.value !== undefined)
      guards.push(
        `await expect(${code}.locator('${FIRST_FIELD}').first()).toHaveValue(${write.text(position.value)});`,
      );
  }
  return { code, guards };
}

/** `page` is the variable of the element's tab. With no parts, the code is for the document itself. */
export function locatorCode(page: string, { frames, parts }: LastingName, write = AS_THEY_ARE): LocatorCode {
  let root: LocatorCode = { code: page, guards: [] };
  for (const frame of frames) {
    const { code, guards } = narrow(page, root, frame, write);
    root = { code: `${code}.contentFrame()`, guards };
  }
  return narrow(page, root, parts, write);
}
