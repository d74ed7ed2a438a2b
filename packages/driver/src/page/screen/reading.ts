/** A reading is one snapshot of this document: first the screen, then, if asked for, everything that the screen left out. */
import type { Line } from '../../lines/line.ts';
import { isPassword } from '../controls/passwords.ts';
import { required } from '../dom/identity.ts';
import { childrenOf, elementCount, pageRoots } from '../dom/tree.ts';
import { find } from './find.ts';
import { withoutWall } from './layout.ts';
import { describeLine, writtenLength } from './lines.ts';
import { blockingDialog, withPopups } from './modal.ts';
import type { PageLine } from './piece.ts';
import { Screen } from './screen.ts';
import { markTold } from './told.ts';
import { EVERYTHING, type Scope, walk } from './walk.ts';

const READINGS_KEPT = 8;
const BATCH_LENGTH = 12_000;
/** A page this small is given whole: that costs less than a second call would. */
const SMALL_PAGE = { elements: 400, length: 2500 };

/** What a screen left out. Distances are in screens. */
export interface Omitted {
  above: number;
  below: number;
  behindDialog: boolean;
}

export interface Batch {
  lines: Line[];
  /** Where the reading goes on, if it does. */
  next?: number;
  omitted?: Omitted;
}

interface Reading {
  pending: (PageLine | Line)[];
  allOptions?: boolean;
  /** Absent where the reading began with everything. */
  screen?: Screen;
}

const readings = new Map<string, Reading>();

function begin(key: string, reading: Reading): Batch {
  readings.set(key, reading);
  for (const old of [...readings.keys()].slice(0, -READINGS_KEPT)) readings.delete(old);
  return readMore(key, 0) ?? { lines: [] };
}

/** The lines of a reading from `from` on, or undefined if it has been dropped for newer ones. Asking twice gives the same. */
export function readMore(key: string, from: number): Batch | undefined {
  const reading = readings.get(key);
  if (!reading) return undefined;
  const lines: Line[] = [];
  let next = from;
  for (let length = 0; length < BATCH_LENGTH;) {
    const line = reading.pending[next++];
    if (!line) return { lines };
    if ('pieces' in line) markTold(line);
    const described = 'pieces' in line ? describeLine(line, reading.allOptions) : line;
    if (described.parts.length > 0) lines.push(described);
    length += writtenLength(described) + 1;
  }
  return { lines, next };
}

function wholeIfSmall(): PageLine[] | undefined {
  if (elementCount() > SMALL_PAGE.elements) return undefined;
  const lines = walk(pageRoots(), EVERYTHING);
  if (lines.length > SMALL_PAGE.elements) return undefined;
  return lines.reduce((sum, line) => sum + writtenLength(describeLine(line)), 0) <= SMALL_PAGE.length
    ? lines
    : undefined;
}

let shown: 'nothing' | 'a dialog' | 'the page' = 'nothing';

/** Whether a dialog hid the page from every screen so far, and has now gone. */
export const isUncovered = (): boolean => shown === 'a dialog' && !blockingDialog();

export function readScreen(key: string): Batch {
  // A Show button may hide the field, which the walk then passes over, and put the password in text.
  document.querySelectorAll('input[type=password]').forEach(isPassword);
  const dialog = blockingDialog();
  if (shown !== 'the page') shown = dialog ? 'a dialog' : 'the page';
  const screen = new Screen();
  const pending = walk(dialog ? withPopups(dialog) : pageRoots(), screen).map(withoutWall);
  const whole = screen.reachable && !dialog && screen.above === 0 && wholeIfSmall();
  if (whole) return begin(key, { pending: whole, screen: undefined });
  const screens = (pixels: number): number => Math.ceil(pixels / Math.max(innerHeight, 1));
  const omitted = { above: screens(screen.above), below: screens(screen.below), behindDialog: Boolean(dialog) };
  return { ...begin(key, { pending, screen }), omitted: screen.reachable || dialog ? omitted : undefined };
}

/** All that the reading's screen did not show, from where the screen ended and then from the top. `seen` is false for a frame that was off screen. */
export function readRest(key: string, seen: boolean): Batch | undefined {
  const reading = readings.get(key);
  if (seen && !reading) return undefined;
  const screen = reading?.screen;
  if (!seen) return begin(key, { pending: walk(pageRoots(), EVERYTHING) });
  if (!screen) return begin(key, { pending: walk(pageRoots(), EVERYTHING).filter((line) => line.frame) });

  let passed = screen.above === 0;
  let resume: Node | undefined;
  const rest: Scope<true> = {
    ...EVERYTHING,
    children: childrenOf,
    takes(node) {
      if (node === screen.last) passed = true;
      if (screen.taken.has(node)) return false;
      if (passed) resume ??= node;
      return true;
    },
  };
  const lines = walk(pageRoots(), rest);
  const at = resume ? lines.findIndex(({ pieces }) => pieces.some((piece) => piece.node === resume)) : lines.length;
  const wraps = screen.above > 0 && at > 0;
  return begin(key, {
    screen,
    pending: wraps ? [...lines.slice(at), { parts: [{ note: 'top' }] }, ...lines.slice(0, at)] : lines,
  });
}

/** Everything in one element, or in the document. */
export function readAll(key: string, id?: number): Batch {
  const roots = id === undefined ? pageRoots() : [required(id)];
  return begin(key, { pending: walk(roots, EVERYTHING), allOptions: roots[0] instanceof HTMLSelectElement });
}

export function readMatches(key: string, words: string, id?: number): Batch {
  return begin(key, { pending: find(id === undefined ? document.documentElement : required(id), words) });
}
