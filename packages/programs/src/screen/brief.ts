/** Chooses the lines of a screen that matter most, for a reply that nobody asked to be long. */
import { isFieldRole, isItem, isText, type Line, shorten } from '@szkrabok/driver';
import { isRowLine, writeLean } from './lean.ts';

const ROWS_SHOWN = 4;
const LONGEST_TEXT = 200;

const holds = ({ parts }: Line, roles: RegExp): boolean => parts.some((part) => isItem(part) && roles.test(part.role));
const isHeading = ({ parts: [first] }: Line): boolean => typeof first === 'object' && 'level' in first;

const isLong = ({ parts }: Line): boolean =>
  parts.some((part) => isText(part) && shorten(part.text, LONGEST_TEXT) !== part.text);

/** Lower comes first. What the page announces is followed by what can be filled in, its words, and its menus. */
function rankOf(line: Line, index: number, lines: Line[]): number {
  const isLaterRow = index >= ROWS_SHOWN && lines.slice(index - ROWS_SHOWN, index + 1).every(isRowLine);
  if (holds(line, /^(alert|(alert)?dialog|menu)$/)) return 0;
  if (isLaterRow) return 5;
  if (isHeading(line) || line.parts.some((part) => isItem(part) && isFieldRole(part.role))) return 1;
  if (isRowLine(line) || line.change === 'added' || holds(line, /^(menuitem|treeitem|option|draggable)/)) return 2;
  return line.parts.some(isText) || holds(line, /^(button|checkbox|radio)$/) ? 3 : 4;
}

/** The lines that fit in so many characters, in their order, and the others. A line that had to be cut is among both. */
export function choose(lines: Line[], characters: number): { chosen: Line[]; others: Line[] } {
  const ranked = lines.map((line, index) => ({
    line,
    short: {
      ...line,
      parts: line.parts.map((part) => (isText(part) ? { text: shorten(part.text, LONGEST_TEXT) } : part)),
    },
    rank: rankOf(line, index, lines),
  }));
  const isShort = writeLean(lines).join().length <= characters;
  let room = characters;
  const kept = new Set(
    ranked
      .toSorted((a, b) => a.rank - b.rank)
      .filter(({ short, rank }) => {
        const size = writeLean([short]).join().length;
        if (!isShort && rank > 0 && (size > room || rank === 5)) return false;
        room -= size;
        return true;
      }),
  );
  return {
    chosen: ranked.filter((each) => kept.has(each)).map(({ short }) => short),
    others: ranked.filter((each) => !kept.has(each) || isLong(each.line)).map(({ line }) => line),
  };
}
