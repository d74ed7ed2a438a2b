/** What a walk produces. Controls are described only when a line is needed, which is the costly part. */
import type { LinePart } from '../../lines/line.ts';

export type Piece =
  | { kind: 'text'; node: Node; text: string }
  | { kind: 'control'; node: Element; role: string; of: Element }
  /** Anything else. It gets the id of `ref`. `titles` is the region that it names. */
  | { kind: 'mark'; node?: Node; part: Exclude<LinePart, string>; ref?: Element; titles?: Element };

export interface PageLine {
  pieces: Piece[];
  /** The block that the line stands in. */
  block: Element;
  /** The row, card or form around it. */
  group?: Element;
  preformatted?: boolean;
  frame?: Element;
}

/** Keeps the texts on either side of it apart. */
export const GAP: Piece = { kind: 'mark', part: { text: ' ' } };
