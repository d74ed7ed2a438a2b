/** Writes a locator that the page worked out as Playwright code. */
import type { Part, Query } from '../page/locator-parts.ts';
import { literal, patternLiteral } from './literal.ts';

const FIRST_FIELD = 'input:not([type=hidden],[type=checkbox],[type=radio]),textarea,select';
const METHODS = {
  text: 'getByText',
  label: 'getByLabel',
  placeholder: 'getByPlaceholder',
  title: 'getByTitle',
  altText: 'getByAltText',
};

/** Where locators start: a page's variable, and the way from there into a frame, if any. */
export interface Root {
  page: string;
  code: string;
  /** The assertions that have to pass before the locator may be acted on. */
  guards: string[];
}

export const rootOf = (page: string): Root => ({ page, code: page, guards: [] });

export function queryCode(query: Query): string {
  if (query.by === 'css') return `locator(${literal(query.css)})`;
  if (query.by === 'parent') return `locator('${Array(query.levels).fill('..').join('/')}')`;
  if (query.by === 'role') {
    const { role, name, exact, pattern } = query;
    const named = pattern ? patternLiteral(pattern) : name && `${literal(name)}${exact ? ', exact: true' : ''}`;
    return `getByRole(${literal(role)}${named ? `, { name: ${named} }` : ''})`;
  }
  const { by, text, exact } = query;
  if (by === 'testId') return `getByTestId(${literal(text)})`;
  if (by === 'ownText') return `locator(${literal(`:text-is("${text.replace(/["\\]/g, '\\$&')}")`)})`;
  return `${METHODS[by]}(${literal(text)}${exact ? ', { exact: true }' : ''})`;
}

export function locatorCode(root: Root, parts: Part[]): Root {
  const { page } = root;
  const guards = [...root.guards];
  let { code } = root;
  for (const { query, has = [], ownText, visible, position } of parts) {
    code += `.${queryCode(query)}`;
    if (ownText !== undefined) code += `.and(${root.code}.${queryCode({ by: 'ownText', text: ownText })})`;
    for (const each of has) code += `.filter({ has: ${page}.${queryCode(each)} })`;
    if (visible) code += '.filter({ visible: true })';
    // What is hidden by now, such as the last dropdown, may still be fading out when a spec gets here.
    if (visible && query.by === 'css') guards.push(`await expect(${code}).toHaveCount(1);`);
    if (!position) continue;
    guards.push(`await expect(${code}).toHaveCount(${position.count});`);
    code += `.nth(${position.index})`;
    if (position.value !== undefined)
      guards.push(`await expect(${code}.locator('${FIRST_FIELD}').first()).toHaveValue(${literal(position.value)});`);
  }
  return { page, code, guards };
}

/** The root for what is inside the frame that the parts name. */
export function frameRoot(outer: Root, parts: Part[]): Root {
  const frame = locatorCode(outer, parts);
  return { ...frame, code: `${frame.code}.contentFrame()` };
}
