/** A lasting name as a live locator. `spec/locator-code.ts` writes the same calls as code. */
import type { Part, Query } from '@szkrabok/driver';
import type { Frame, Locator } from 'playwright-core';
import { METHODS, ownTextSelector, parentSelector } from '../selectors/selectors.ts';

function locate(root: Frame | Locator, query: Query): Locator {
  if (query.by === 'css') return root.locator(query.css);
  if (query.by === 'parent') return root.locator(parentSelector(query.levels));
  if (query.by === 'role') {
    const { role, name, exact, pattern } = query;
    return root.getByRole(role as 'button', { name: pattern ? new RegExp(pattern) : name, exact });
  }
  const { by, text, exact } = query;
  if (by === 'testId') return root.getByTestId(text);
  return by === 'ownText' ? root.locator(ownTextSelector(text)) : root[METHODS[by]](text, { exact });
}

/** Keeps those of the locator's elements that pass the part's filters. */
export function filtered(frame: Frame, all: Locator, { has = [], ownText, visible }: Part): Locator {
  const own = ownText === undefined ? all : all.locator(`:scope${ownTextSelector(ownText)}`);
  const holding = has.reduce((each, query) => each.filter({ has: locate(frame, query) }), own);
  return visible ? holding.filter({ visible }) : holding;
}

/** All that the part finds under `root`, whatever its position. */
export const matchesOf = (frame: Frame, root: Frame | Locator, part: Part): Locator =>
  filtered(frame, locate(root, part.query), part);
