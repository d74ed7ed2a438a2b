/** Searches the whole page, and gives each match with its row, card or form. */
import { idOf } from './ids.ts';
import { type Line, writeLine, type WrittenLine } from './lines.ts';
import { slot, SLOTS } from './markup.ts';
import { textOf } from './names.ts';
import { isRendered, squash } from './tree.ts';
import { EVERYTHING, shadowRoots, walk } from './walk.ts';

const GROUP_LINES = 40;
const CAPTION_LENGTH = 60;

const fold = (text: string): string => squash(text).normalize('NFC').toLowerCase();

/** The words as a person reads them, without the roles and quotes around controls. */
const wordsOf = (text: string): string =>
  // eslint-disable-next-line no-control-regex -- see markup.ts
  text.replace(/\w+ "((?:[^"\\]|\\.)*)" \u0001\d+\u0002/g, '$1').replace(/\\(["\\[\]])/g, '$1');

const hasRef = ({ pieces }: Line): boolean =>
  pieces.some((piece) => piece.kind === 'control' || (piece.kind === 'mark' && piece.ref));

/** A ref to the element that holds the words, so that what is found can be acted on though it is no control. */
function withRef(line: Line, written: WrittenLine, query: string): WrittenLine {
  const holder = line.pieces.find((piece) => piece.kind === 'text' && fold(piece.text).includes(query))?.node
    ?.parentElement;
  return { text: `${written.text} ${slot(idOf(holder ?? line.block))}` };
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
  line: Line;
  written: WrittenLine;
}

export function find(root: Element, words: string): WrittenLine[] {
  const query = fold(words);
  const rows = walk([root], EVERYTHING, false).map((line): Row => ({ line, written: writeLine(line, true) }));
  const holds = ({ text }: WrittenLine): boolean =>
    fold(text.replace(SLOTS, '')).includes(query) || fold(wordsOf(text)).includes(query);
  const hits = new Set(rows.filter(({ written }) => holds(written)));
  const groups = Map.groupBy(rows, ({ line }) => line.group);
  const forms = Map.groupBy(rows, ({ line }) => line.block.closest('form'));

  function around({ line }: Row, next: Row | undefined): Row[] {
    const { group, block } = line;
    const form = !group?.matches('tr,[role=row]') && block.closest('form');
    const whole = [form && forms.get(form), group && groups.get(group)].find((all) => all && all.length <= GROUP_LINES);
    const header = headerOf(group);
    // A few words on a line of their own are usually the heading or the label of what follows.
    const follower = next && !hasRef(line) && block.textContent.length <= CAPTION_LENGTH ? [next] : [];
    return [...(whole || follower), ...((header && groups.get(header)) || [])];
  }

  const shown = new Set([...hits, ...rows.filter(({ line }) => line.frame)]);
  rows.forEach((row, index) => hits.has(row) && around(row, rows[index + 1]).forEach((each) => shown.add(each)));
  const controlFound = [...hits].some(({ line }) => hasRef(line));
  return rows
    .filter((row) => shown.has(row))
    .map((row) => {
      // A long list of options is written out only if the match is among them.
      const brief = row.line.pieces.some(({ node }) => node instanceof HTMLSelectElement) && writeLine(row.line);
      const written = brief && (!hits.has(row) || holds(brief)) ? brief : row.written;
      return hits.has(row) && !controlFound ? withRef(row.line, written, query) : written;
    });
}
