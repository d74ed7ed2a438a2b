/** Searches the whole page, and gives each match with its row, card or form. */
import type { Line } from '../../lines/line.ts';
import { wordsOfLine, writeLine } from '../../lines/wording.ts';
import { shownId } from '../dom/identity.ts';
import { textOf } from '../dom/names.ts';
import { fold } from '../dom/tree.ts';
import { isRendered } from '../dom/visibility.ts';
import { joinLines } from './layout.ts';
import { describeLine, writtenLength } from './lines.ts';
import type { PageLine } from './piece.ts';
import { markTold } from './told.ts';
import { EVERYTHING, shadowRoots, walk } from './walk.ts';

const GROUP = { lines: 40, characters: 1_000 };
const CAPTION_LENGTH = 60;
const BRIEF_UP_TO = 500;

const says = (line: Line, query: string): boolean =>
  fold(writeLine(line)).includes(query) || fold(wordsOfLine(line)).includes(query);

const hasRef = ({ pieces }: PageLine): boolean =>
  pieces.some((piece) => piece.kind === 'control' || (piece.kind === 'mark' && piece.ref));

/** A ref to the element that holds the words, so that what is found can be acted on though it is no control. */
function withRef(line: PageLine, described: Line, query: string): Line {
  const holder = line.pieces.find((piece) => piece.kind === 'text' && fold(piece.text).includes(query))?.node
    ?.parentElement;
  return { parts: [...described.parts, { note: 'holder', id: shownId(holder ?? line.block) }] };
}

export function closedRootsShow(words: string): boolean {
  const hosts = [...shadowRoots].flatMap(({ mode, host }) => (mode === 'closed' && isRendered(host) ? [host] : []));
  return hosts.some((host) => fold(textOf(host)).includes(fold(words)));
}

function headerOf(group: Element | undefined): Element | undefined {
  const header = group?.closest('table')?.rows[0];
  return header !== group && header?.querySelector('th') ? header : undefined;
}

interface Row {
  line: PageLine;
  described: Line;
}

const lengthOf = (rows: Row[]): number => rows.reduce((sum, { line }) => sum + writtenLength(describeLine(line)), 0);

/** A table's row whose cells hold lists or forms comes as several lines, which are joined here. One that lays out the page is not. */
function withWholeRows(lines: PageLine[]): PageLine[] {
  const rowOf = ({ block }: PageLine): Element | null => block.closest('tr,[role=row]');
  const byRow = Map.groupBy(lines, rowOf);
  return lines.flatMap((line) => {
    const [row, inRow = []] = [rowOf(line), byRow.get(rowOf(line))];
    if (!row || inRow.length < 2 || inRow.length > GROUP.lines || row.querySelector('table,iframe,pre')) return line;
    return line === inRow[0] ? { ...joinLines(inRow, row), group: row } : [];
  });
}

/** `a|b` finds either, unless the page holds just that. */
export function find(root: Element, words: string): Line[] {
  const rows = withWholeRows(walk([root], EVERYTHING, false)).map((line): Row => ({
    line,
    described: describeLine(line, true),
  }));
  const literal = rows.filter(({ described }) => says(described, fold(words)));
  const queries =
    literal.length > 0 || !words.includes('|') ? [fold(words)] : words.split('|').map(fold).filter(Boolean);
  const matches = queries.map((query) => ({
    query,
    rows: query === fold(words) ? literal : rows.filter(({ described }) => says(described, query)),
  }));
  const hits = new Set(matches.flatMap((match) => match.rows));
  const holds = (described: Line): boolean => queries.some((query) => says(described, query));
  /** The words that were found in no line with a ref, by the lines that hold them. */
  const refless = new Map(
    matches.flatMap(({ query, rows }) =>
      rows.some(({ line }) => hasRef(line)) ? [] : rows.map((row) => [row, query] as const),
    ),
  );
  const groups = Map.groupBy(rows, ({ line }) => line.group);
  const forms = Map.groupBy(rows, ({ line }) => line.block.closest('form'));

  function around({ line }: Row, next: Row | undefined): Row[] {
    const { group, block } = line;
    const form = !group?.matches('tr,[role=row]') && block.closest('form');
    // Whoever lists several things has named all that they want.
    const wholes = queries.length > 1 ? [] : [form && forms.get(form), group && group !== form && groups.get(group)];
    const whole = wholes.find((all) => all && all.length <= GROUP.lines && lengthOf(all) <= GROUP.characters);
    const header = queries.length === 1 && headerOf(group);
    // A few words on a line of their own are usually the heading or the label of what follows.
    const follower = next && !hasRef(line) && block.textContent.length <= CAPTION_LENGTH ? [next] : [];
    return [...(whole || follower), ...((header && groups.get(header)) || [])];
  }

  const shown = new Set([...hits, ...rows.filter(({ line }) => line.frame)]);
  rows.forEach((row, index) => hits.has(row) && around(row, rows[index + 1]).forEach((each) => shown.add(each)));
  return rows
    .filter((row) => shown.has(row))
    .map((row) => {
      markTold(row.line);
      // A long list of options, or a long name, is written out only if the match is there.
      const brief = shown.size <= BRIEF_UP_TO && describeLine(row.line);
      const described = brief && (!hits.has(row) || holds(brief)) ? brief : row.described;
      const query = refless.get(row);
      return query === undefined ? described : withRef(row.line, described, query);
    });
}
