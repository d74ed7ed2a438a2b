/** How lines are written for a model: `role "name" [ref] (states) = "value"`. */
import {
  isFieldRole,
  isItem,
  isNamed,
  isText,
  type Item,
  type Line,
  type LinePart,
  type Note,
  type Phrase,
} from './line.ts';

const SHORTEST_RUN = 3;
const SIGNS = { added: '+ ', removed: '- ', restyled: '~ ' };
const UNREAD = {
  blocked: 'blocked by [policy]',
  failed: 'could not be loaded',
  loading: 'not loaded yet',
  busy: 'not loaded yet, or busy',
  unreadable: 'cannot be read now',
};

// eslint-disable-next-line no-control-regex -- removing them is the point
const CONTROLS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\ufeff]/g;

/** A bracket, or anything but printable ASCII. */
const MAY_NEED_CHANGE = /[^ -Z\\-~]/;

/** Page text that cannot pass for a ref, and holds no terminal escape. */
export const plain = (text: string): string =>
  MAY_NEED_CHANGE.test(text) ? text.replace(CONTROLS, '').replace(/\[(e\d+)\]/g, '\\[$1\\]') : text;

export const quote = (text: string): string => plain(JSON.stringify(text.toWellFormed()));

/** For a sentence that is repeated where its refs are of no use. */
export const withoutRefs = (text: string): string => text.replace(/ \[e\d+\]/g, '');

const ADDRESS = { whole: 100, value: 24, most: 160 };

/** At most so many characters, of which an ellipsis is the last. */
export const cut = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1)}…` : text;

/** A long address without its empty parameters and the ends of long ones. */
export function shortAddress(url: string): string {
  const query = url.indexOf('?');
  if (url.length <= ADDRESS.whole || query < 0) return cut(url, ADDRESS.most);
  const parameters = url
    .slice(query + 1)
    .split('&')
    .filter((each) => !each.endsWith('='));
  const short = parameters.map((each) => cut(each, each.indexOf('=') + ADDRESS.value));
  return cut(`${url.slice(0, query)}?${short.join('&')}`, ADDRESS.most);
}

function writeNote(note: Note): string {
  switch (note.note) {
    case 'cell':
      return '|';
    case 'holder':
      return '';
    case 'top':
      return '(from the top of the page:)';
    case 'heading':
      return '#'.repeat(note.level);
    case 'picture':
      return `img (${note.width}×${note.height})`;
    case 'moreAlike':
      return `and ${note.count} more alike in`;
    case 'moreCharacters':
      return `(and ${note.count} more characters: use extract_evaluate)`;
    case 'moreLines':
      return `(and ${note.count} more lines)`;
    case 'ticked':
      return `(${note.count} rows are now ${note.checked ? 'checked' : 'unchecked'})`;
    case 'moved':
      return `(moved ${note.after === undefined ? 'to the top' : `after ${quote(note.after)}`})`;
    case 'unreadFrame':
      return `(${UNREAD[note.why]})`;
    case 'asBefore': {
      const how = note.cursor ? `; ${note.explains ? 'target by name, or ' : ''}cursor ${note.cursor}` : '';
      return `(as before: ${quote(note.first)} … ${quote(note.last)}${how})`;
    }
  }
}

/** What follows an item's ref. */
function detailsOf({ states = [], options, checked, value, hasSecret, opens }: Item, quoted = quote): string {
  const more = options?.more ? [`${options.more} more: snapshot this ref`] : [];
  const all = options ? [...states, `options: ${[...options.labels, ...more].join(' | ')}`] : states;
  const entered = hasSecret ? ' = ***' : value === undefined ? '' : ` = ${quoted(value)}`;
  const state = checked ? ` (${checked === true ? 'checked' : checked})` : entered;
  return `${all.length > 0 ? ` (${plain(all.join(', '))})` : ''}${state}${opens ? ':' : ''}`;
}

/** `role` is left out of an item that shares it with the one before. */
export function writePart(part: LinePart, withRole = true): string {
  if (typeof part === 'string') return part;
  if ('text' in part) return plain(part.text);
  const ref = part.ref ? ` [${part.ref}]` : '';
  if ('note' in part) return (writeNote(part) + ref).trimStart();
  const { role, name, ends } = part;
  const named = ends ? ` from ${quote(ends[0])} to ${quote(ends[1])}` : name === undefined ? '' : ` ${quote(name)}`;
  return `${withRole ? role + named : named.trimStart()}${ref}${detailsOf(part)}`;
}

export const writePhrase = (parts: Phrase): string => parts.map((part) => writePart(part)).join('');

export const prefixOf = ({ change, depth = 0 }: Line): string => (change ? SIGNS[change] : '') + ' '.repeat(depth);

/** A line is written to be masked, measured, remembered and shown, and a long page has thousands. It must not change once written. */
const written = new WeakMap<Line, string>();

export function writeLine(line: Line): string {
  let text = written.get(line);
  if (text === undefined)
    written.set(line, (text = prefixOf(line) + line.parts.map((part) => writePart(part)).join(' ')));
  return text;
}

/** The line as a person reads it, with no roles, quotes or escapes around the page's words. */
export const wordsOfLine = ({ parts }: Line): string =>
  parts
    .map((part) => {
      if (isItem(part) && part.name !== undefined) return part.name + detailsOf(part, (value) => `"${value}"`);
      return isText(part) ? part.text : writePart(part);
    })
    .join(' ');

/** The role under which the part may join a run. Neighbours that are `clickable` may be a row and its icons, so they do not. */
const sharedRole = (part: LinePart | undefined): string | undefined =>
  isNamed(part) && !isFieldRole(part.role) && part.role !== 'clickable' && part.value === undefined
    ? part.role
    : undefined;

/** Splits the list into runs, each of neighbours that have the same key. What has no key stands alone. */
function runsOf<Each>(all: Each[], keyOf: (each: Each) => string | undefined): Each[][] {
  const runs: { key: string | undefined; members: Each[] }[] = [];
  for (const each of all) {
    const [key, last] = [keyOf(each), runs.at(-1)];
    if (key && last?.key === key) last.members.push(each);
    else runs.push({ key, members: [each] });
  }
  return runs.flatMap(({ members }) => (members.length < SHORTEST_RUN ? members.map((each) => [each]) : [members]));
}

/** Controls of one role that follow each other share a line, and say their role once: `link "A" [e1], "B" [e2], "C" [e3]`. */
export function writeLines(lines: Line[]): string[] {
  const keyOf = (line: Line): string | undefined => {
    const role = line.parts.length === 1 ? sharedRole(line.parts[0]) : undefined;
    return role && prefixOf(line) + role;
  };
  return runsOf(lines, keyOf).map((run) => {
    const first = run[0] as Line;
    if (run.length === 1 && first.parts.filter(sharedRole).length < SHORTEST_RUN) return writeLine(first);
    const runs = runsOf(
      run.flatMap(({ parts }) => parts),
      sharedRole,
    );
    const texts = runs.map((parts) => parts.map((part, index) => writePart(part, index === 0)).join(', '));
    return prefixOf(first) + texts.join(' ');
  });
}
