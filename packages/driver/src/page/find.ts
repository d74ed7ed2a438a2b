/** Searches the whole page, and gives each match with its row, card or form. */
import { idOf } from './ids.ts';
import { type Line, writeLine, type WrittenLine } from './lines.ts';
import { slot, SLOTS } from './markup.ts';
import { squash } from './tree.ts';
import { EVERYTHING, walk } from './walk.ts';

const GROUP_LINES = 40;

const fold = (text: string): string => squash(text).normalize('NFC').toLowerCase();

/** The words as a person reads them, without the roles and quotes around controls. */
const wordsOf = (text: string): string =>
  // eslint-disable-next-line no-control-regex -- see markup.ts
  text.replace(/\w+ "((?:[^"\\]|\\.)*)" \u0001\d+\u0002/g, '$1').replace(/\\(["\\[\]])/g, '$1');

/** Anything that is found can be acted on, so a match with no control gets a ref to its element. */
function withRef(line: Line, written: WrittenLine, query: string): WrittenLine {
  if (line.pieces.some((piece) => piece.kind === 'control' || (piece.kind === 'mark' && piece.ref))) return written;
  const holder = line.pieces.find((piece) => piece.kind === 'text' && fold(piece.text).includes(query))?.node
    ?.parentElement;
  return { text: `${written.text} ${slot(idOf(holder ?? line.block))}` };
}

function headerOf(group: Element | undefined): Element | undefined {
  const header = group?.closest('table')?.rows[0];
  return header !== group && header?.querySelector('th') ? header : undefined;
}

export interface Found {
  lines: WrittenLine[];
  matches: number;
}

export function find(root: Element, words: string): Found {
  const query = fold(words);
  const rows = walk([root], EVERYTHING, false).map((line) => ({ line, written: writeLine(line, true) }));
  const groups = Map.groupBy(rows, ({ line }) => line.group);
  const hits = new Set(
    rows.filter(
      ({ written: { text } }) => fold(text.replace(SLOTS, '')).includes(query) || fold(wordsOf(text)).includes(query),
    ),
  );
  const shown = new Set(rows.filter(({ line }) => line.frame));
  for (const hit of hits) {
    const { group } = hit.line;
    const around = (group && groups.get(group)) || [];
    const header = headerOf(group);
    for (const row of [hit, ...(around.length <= GROUP_LINES ? around : []), ...((header && groups.get(header)) || [])])
      shown.add(row);
  }
  return {
    matches: hits.size,
    lines: rows
      .filter((row) => shown.has(row))
      .map((row) => {
        const written =
          row.line.pieces.some((piece) => piece.node instanceof HTMLSelectElement) &&
          !fold(writeLine(row.line).text).includes(query) &&
          hits.has(row)
            ? row.written
            : writeLine(row.line);
        return hits.has(row) ? withRef(row.line, written, query) : written;
      }),
  };
}
