/** Stack traces: read from V8's text or from the protocol, and written with library frames folded. */
import { shorten } from '@szkrabok/driver';

const FRAME = /^\s+at (?:async )?(?:(.*?) \()?(\S+?):(\d+):(\d+)\)?$/;
const OWN_FRAMES = 6;

/** A place in a script or in its source. Lines and columns count from 1, and a column of 0 is not worth telling. */
export interface Position {
  name: string;
  file: string;
  line: number;
  column: number;
  /** The package that it belongs to, unless it is the application's own code. */
  library?: string;
}

export interface CallFrame {
  functionName: string;
  url: string;
  lineNumber: number;
  columnNumber: number;
}

/** The package that a path belongs to. A bundler keeps packages in a hidden folder of node_modules, as one file each. */
export function libraryOf(path: string): string | undefined {
  const inside = /.*node_modules\/([^?]+)/.exec(path)?.[1];
  return inside?.startsWith('.') ? /([^/]+?)(\.\w+)?$/.exec(inside)?.[1] : inside?.match(/^(@[^/]+\/)?[^/]+/)?.[0];
}

export const positionOf = ({ functionName, url, lineNumber, columnNumber }: CallFrame): Position => ({
  name: functionName,
  file: url,
  line: lineNumber + 1,
  column: columnNumber + 1,
  library: libraryOf(url),
});

/** The position in one line of an error's `stack`. */
export function parseFrame(text: string): Position | undefined {
  const [, name = '', file, line, column] = (text.length < 2_000 && FRAME.exec(text)) || [];
  return file ? { name, file, line: Number(line), column: Number(column), library: libraryOf(file) } : undefined;
}

export const parseStack = (stack: string): Position[] => stack.split('\n').flatMap((line) => parseFrame(line) ?? []);

export const writePlace = ({ file, line, column }: Position): string =>
  `${shorten(file, 150)}:${line}${column > 200 ? `:${column}` : ''}`;

export const writePosition = (position: Position): string =>
  position.name ? `${shorten(position.name, 60)} (${writePlace(position)})` : writePlace(position);

/** The frame that a developer would open: the innermost of the application's own. */
export const blamed = (stack: Position[]): Position | undefined => stack.find(({ library }) => !library) ?? stack[0];

/** A line for each of the application's frames, and one for each run of frames in libraries. */
export function writeStack(stack: Position[]): string[] {
  const runs: Position[][] = [];
  for (const frame of stack) {
    const run = runs.at(-1);
    if (frame.library && run?.[0]?.library) run.push(frame);
    else runs.push([frame]);
  }
  const lines = runs.map((run, index) => {
    const [first] = run as [Position];
    if (!first.library) return ` at ${writePosition(first)}`;
    const libraries = [...new Set(run.map(({ library = '' }) => shorten(library, 60)))].slice(0, 3).join(', ');
    const thrower = index === 0 && first.name ? `, from ${shorten(first.name, 60)}` : '';
    return ` (${run.length} ${run.length === 1 ? 'frame' : 'frames'} in ${libraries}${thrower})`;
  });
  return lines.length > OWN_FRAMES + 1 ? [...lines.slice(0, OWN_FRAMES), ' …'] : lines;
}
