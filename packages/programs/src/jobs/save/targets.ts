/** Writes a lasting name as a target that a person can read and a verb takes. */
import { holdsRef, type LastingName, type Part, type Query, readingsOf } from '@szkrabok/driver';

export interface Aimed {
  target: string;
  /** Words of its row. */
  in?: string;
  /** The column in which the row has to have them. */
  column?: string;
}

const quoted = (text: string): string => JSON.stringify(text);
const bare = (name: string): string =>
  name
    .replace(/\p{Co}/gu, '')
    .replace(/[\s*:]+$/, '')
    .trim();

export const asOneTarget = (aimed: Aimed): string =>
  aimed.target + (aimed.in === undefined ? '' : ` in ${quoted(aimed.in)}`);

/** In Playwright's own syntax, for an element that words do not tell from others. */
function selectorOf(query: Query): string {
  if (query.by === 'css') return `css=${query.css}`;
  if (query.by === 'parent') return Array(query.levels).fill('..').join(' >> ');
  if (query.by === 'role')
    return `role=${query.role}${query.pattern ? `[name=/${query.pattern}/]` : query.name ? `[name=${quoted(query.name)}]` : ''}`;
  const { by, text, exact } = query;
  const attribute = {
    label: 'aria-label',
    placeholder: 'placeholder',
    title: 'title',
    altText: 'alt',
    testId: 'data-testid',
  }[by as string];
  return attribute
    ? `[${attribute}=${quoted(text)}]`
    : exact === false
      ? `:text(${quoted(text)})`
      : `text=${quoted(text)}`;
}

const selectorOfParts = (parts: Part[]): string =>
  parts
    .flatMap(({ query, has = [], ownText, visible, position }) => [
      selectorOf(query),
      ...has.map((each) => `internal:has=${quoted(selectorOf(each))}`),
      ...(ownText === undefined ? [] : [`internal:has-text=${quoted(ownText)}i`]),
      ...(visible ? ['visible=true'] : []),
      ...(position ? [`nth=${position.index}`] : []),
    ])
    .join(' >> ')
    .replace(/^css=(?=[#[][^>]*$|\w+\[[^>]*$)/, '');

/** By its role and its words, if those are what the name ends in. */
function wordsOf({ query, has, position }: Part, isField: boolean): string | undefined {
  if (position || has?.length || query.by === 'css' || query.by === 'parent' || query.by === 'testId') return undefined;
  const said = query.by === 'role' ? query.name : query.text;
  const name =
    said &&
    bare(query.by === 'role' && query.pattern?.includes('\\d') ? said.replace(/^\d\S*\s|\s?\(?\d\S*$/, '') : said);
  if (!name) return undefined;
  if (isField && /^\p{Lu}[\p{L}\p{N} /()-]*$/u.test(name)) return name;
  return query.by === 'role' ? `${query.role} ${quoted(name)}` : quoted(name);
}

/** Another row may have a parameter's value in another column. */
function inRow(
  { frames, rowTexts = [], rowColumns = [] }: LastingName,
  words: string,
  values: string[],
): Pick<Aimed, 'in' | 'column'> {
  return {
    in: words,
    column: frames.length === 0 && values.includes(words) ? rowColumns[rowTexts.indexOf(words)] : undefined,
  };
}

/** Of the texts of its row, one that holds one of `values` names the row. */
export function aimAt(name: LastingName, values: string[], isField = false): Aimed | undefined {
  const { parts, row, rowTexts = [] } = name;
  const last = parts.at(-1);
  if (!last) return undefined;
  const words = wordsOf(last, isField);
  const own =
    rowTexts.find((text) => values.includes(text)) ??
    rowTexts.find((text) => values.some((value) => value.length > 2 && text.includes(value)));
  const isScoped = parts
    .slice(0, -1)
    .some(({ query }) => query.by !== 'role' || !/dialog|menu|listbox/.test(query.role));
  if (words && !isScoped && (own === undefined || words.includes(own))) return { target: words };
  const key = row?.at(-1);
  const keys = [key?.ownText ?? [], key?.has?.flatMap((query) => ('text' in query ? query.text : [])) ?? []].flat();
  const within = own ?? (keys.length === 1 && !key?.position ? keys[0] : undefined);
  if (within !== undefined) return { target: words ?? selectorOfParts([last]), ...inRow(name, within, values) };
  return { target: selectorOfParts(parts) };
}

/** A target that has worked is kept, with its role added. A ref gives way to the element's lasting name. */
export function lasting(
  given: string,
  name: LastingName | undefined,
  values: string[],
  isField = false,
): Aimed | undefined {
  if (holdsRef(given)) return name && aimAt(name, values, isField);
  const { wanted, selector, likely } = readingsOf(given);
  const query = name?.parts.at(-1)?.query;
  const isSame =
    query?.by === 'role' &&
    wanted.name !== undefined &&
    bare(query.name ?? '')
      .toLowerCase()
      .startsWith(bare(wanted.name).toLowerCase());
  const role = wanted.role ?? (isSame && !isField && likely !== 'selector' ? query.role : undefined);
  const target = role || !selector ? [role, wanted.name && quoted(wanted.name)].filter(Boolean).join(' ') : selector;
  // A name that was the only one, as after a search, may be one of several next time.
  const isOwnName = values.some((value) => given.includes(value));
  const within = wanted.within ?? (isOwnName ? undefined : name?.rowTexts?.find((text) => values.includes(text)));
  return name && within !== undefined ? { target, ...inRow(name, within, values) } : { target, in: within };
}
