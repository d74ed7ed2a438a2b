/** Which lines belong together: a row or a card reads best, and costs least, as one line. */
import { writePart } from '../../lines/wording.ts';
import { hasAlikeSibling } from '../dom/rows.ts';
import { closest } from '../dom/tree.ts';
import { GAP, type PageLine, type Piece } from './piece.ts';

const ITEM_LINES = 10;
const ITEM_LENGTH = 400;
const LIST_LINES = 30;
const CONTROL_LENGTH = 30;
const STRIP_HEIGHT = 36;
const CELL_ROLES = new Set(['cell', 'gridcell', 'columnheader', 'rowheader']);

export const isRow = (element: Element, role: string): boolean => element.localName === 'tr' || role === 'row';

export const isCell = (element: Element, role: string): boolean => element.localName === 'td' || CELL_ROLES.has(role);

/** A row, a list item, or one of several siblings that are built alike. */
export function isListItem(element: Element, role: string): boolean {
  if (isRow(element, role) || element.localName === 'li' || role === 'listitem' || role === 'article') return true;
  if (element.firstElementChild === element.lastElementChild && !element.shadowRoot) return false;
  return hasAlikeSibling(element);
}

/** A bar or a byline: its parts are blocks only because it lays them out side by side. */
export const isStrip = (element: Element, style: CSSStyleDeclaration): boolean =>
  style.display === 'flex' && style.flexDirection === 'row' && element.clientHeight <= STRIP_HEIGHT;

function lengthOfPiece(piece: Piece): number {
  if (piece.kind === 'control') return CONTROL_LENGTH;
  return piece.kind === 'text' ? piece.text.length : writePart(piece.part).trim().length;
}

const lengthOf = ({ pieces }: PageLine): number => pieces.reduce((sum, piece) => sum + lengthOfPiece(piece), 0);

const canJoin = (lines: PageLine[], most: number): boolean =>
  lines.length > 1 && lines.length <= most && lines.every((line) => !line.frame && !line.preformatted);

export const fitsOneItem = (lines: PageLine[], row: boolean): boolean =>
  row
    ? canJoin(lines, 10 * ITEM_LINES) && lines.every((line) => line.group === lines[0]?.group)
    : canJoin(lines, ITEM_LINES) && lines.reduce((sum, line) => sum + lengthOf(line), 0) <= ITEM_LENGTH;

/** A menu or a list of links: nothing but one control a line. */
export const isListOfControls = (lines: PageLine[]): boolean =>
  canJoin(lines, LIST_LINES) &&
  lines.every(({ pieces }) =>
    pieces.filter((piece) => piece.kind !== 'text' || piece.text.trim()).every((piece) => piece.kind === 'control'),
  );

export function joinLines(lines: PageLine[], block: Element): PageLine {
  return {
    block,
    group: lines[0]?.group,
    pieces: lines.flatMap((line, index) => (index > 0 ? [GAP, ...line.pieces] : line.pieces)),
  };
}

const ALIKE_SHOWN = 3;
const ALIKE_FROM = 30;

/** The line with a wall of wordless shapes, such as a heat map's, cut to its first few and a count. */
export function withoutWall(line: PageLine): PageLine {
  if (line.pieces.length < ALIKE_FROM) return line;
  const shapes = line.pieces.filter(
    (piece) => piece.kind === 'control' && piece.role === 'clickable' && !piece.node.hasChildNodes(),
  );
  const cut = new Set(shapes.slice(ALIKE_SHOWN));
  const [first, last] = [shapes[0]?.node, shapes.at(-1)?.node];
  const holder = first && last && closest(first, (element) => element.contains(last));
  if (shapes.length < ALIKE_FROM || !holder) return line;
  const count: Piece = { kind: 'mark', part: { note: 'moreAlike', count: cut.size }, ref: holder };
  return {
    ...line,
    pieces: line.pieces.flatMap((piece) => (piece.node === last ? count : cut.has(piece) ? [] : piece)),
  };
}
