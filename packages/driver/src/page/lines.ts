/** What a walk produces. Controls are described only when a line is written out, which is the costly part. */
import { describeControl } from './describe.ts';
import { idOf } from './ids.ts';
import { plain, slot } from './markup.ts';
import { namesInRow } from './row-names.ts';

export type Piece =
  | { kind: 'text'; node: Node; text: string }
  | { kind: 'control'; node: Element; role: string; of: Element }
  /** Words of ours, already escaped, with a ref if `ref` is given. `titles` is the region that they name. */
  | { kind: 'mark'; node?: Node; text: string; ref?: Element; titles?: Element };

export interface Line {
  pieces: Piece[];
  /** The block that the line stands in. */
  block: Element;
  /** The row, card or form around it. */
  group?: Element;
  preformatted?: boolean;
  frame?: Element;
}

/** A line as the driver gets it. With `frame`, that frame's lines belong after it. */
export interface WrittenLine {
  text: string;
  frame?: number;
}

export interface WrittenPiece {
  node: Node | undefined;
  text: string;
  entered: string;
}

/** `inFull` writes out every option, and every name as it is. */
export function writePieces(line: Line, inFull = false): WrittenPiece[] {
  const names = line.group && !inFull ? namesInRow(line.pieces) : undefined;
  return line.pieces.map((piece) => {
    const { node } = piece;
    if (piece.kind === 'text') return { node, text: piece.text, entered: '' };
    if (piece.kind === 'mark')
      return { node, text: ` ${piece.text}${piece.ref ? ` ${slot(idOf(piece.ref))}` : ''} `, entered: '' };
    const { text, entered } = describeControl(piece.of, piece.role, piece.node, inFull, names?.get(piece));
    return { node, text: ` ${text}`, entered: `${entered} ` };
  });
}

export function joinPieces(line: Line, pieces: WrittenPiece[]): WrittenLine {
  let text = '';
  let run = '';
  // Text is escaped a run at a time, since a forged ref could be split over several nodes.
  for (const piece of pieces) {
    if (piece.node instanceof Text) run += piece.text;
    else [text, run] = [text + plain(run) + piece.text + piece.entered, ''];
  }
  text += plain(run);
  text = line.preformatted
    ? text.trimEnd()
    : text.replace(/("(?:[^"\\]|\\.)*")| {2,}/g, (_, quoted?: string) => quoted ?? ' ').trim();
  return line.frame ? { text, frame: idOf(line.frame) } : { text };
}

export const writeLine = (line: Line, inFull = false): WrittenLine => joinPieces(line, writePieces(line, inFull));
