import { isNamed, isText, type Line, type LinePart } from '../../lines/line.ts';
import { plain, writeLine } from '../../lines/wording.ts';
import { describeControl } from '../controls/describe.ts';
import { idOf, shownId } from '../dom/identity.ts';
import type { PageLine } from './piece.ts';
import { namesInRow } from './row-names.ts';

/** A piece as the driver gets it, and the node that it stands for. */
export interface Described {
  node: Node | undefined;
  part: LinePart;
}

/** `inFull` gives every option, and every name as it is. */
export function describePieces(line: PageLine, inFull = false): Described[] {
  const names = line.group && !inFull ? namesInRow(line.pieces) : undefined;
  return line.pieces.map((piece) => {
    const { node } = piece;
    if (piece.kind === 'text') return { node, part: { text: piece.text } };
    if (piece.kind === 'control')
      return { node, part: describeControl(piece.of, piece.role, piece.node, inFull, names?.get(piece)) };
    return {
      node,
      part: piece.ref
        ? { ...piece.part, id: piece.ref === line.frame ? idOf(piece.ref) : shownId(piece.ref) }
        : piece.part,
    };
  });
}

/** Neighbouring texts become one, so that a forged ref which is split over several nodes is escaped too. */
export function joinPieces({ preformatted, frame }: PageLine, pieces: Described[]): Line {
  const parts: LinePart[] = [];
  let run = '';
  const endRun = (isLast: boolean): void => {
    // A line of code keeps its indent also where it starts with a link.
    const isIndent = !isLast && parts.length === 0 && !run.trim();
    const code = isIndent ? run : run.trimEnd();
    const text = preformatted ? code : run.replace(/("(?:[^"\\]|\\.)*")| {2,}/g, (_, quoted) => quoted ?? ' ').trim();
    if (plain(text)) parts.push({ text });
    run = '';
  };
  for (const { part } of pieces) {
    if (isText(part)) run += part.text;
    else {
      endRun(false);
      parts.push(part);
    }
  }
  endRun(true);
  return frame ? { parts, frame: idOf(frame) } : { parts };
}

export const describeLine = (line: PageLine, inFull = false): Line => joinPieces(line, describePieces(line, inFull));

const REF_LENGTH = 5;

/** About how long the line will be in a reply. */
export const writtenLength = (line: Line): number =>
  writeLine(line).length + REF_LENGTH * line.parts.filter(isNamed).length;
