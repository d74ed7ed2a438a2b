/** How Playwright is asked each kind of query: by a method, or else by a selector. */

export const METHODS = {
  text: 'getByText',
  label: 'getByLabel',
  placeholder: 'getByPlaceholder',
  title: 'getByTitle',
  altText: 'getByAltText',
} as const;

export const parentSelector = (levels: number): string => Array(levels).fill('..').join('/');

export const ownTextSelector = (text: string): string => `:text-is("${text.replace(/["\\]/g, '\\$&')}")`;
