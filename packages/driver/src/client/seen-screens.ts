/** The screens that a client was just shown, so that a site's header, menus and footer are told only once. */
import { shorten } from '../base/cap.ts';
import { isFieldRole, isItem, isNamed, type Line, type LinePart, type Note } from '../lines/line.ts';
import { writeLine, writePart } from '../lines/wording.ts';

const KEPT = { screens: 12, ms: 10 * 60_000 };
/** A fold has to save more than its own line costs. */
const WORTH = { controls: 3, characters: 90 };
/** From this many controls on, a line is a menu, of which a part may be folded. */
const MENU = 5;
const TITLE_PARTS = / [-–—|·‹:] /g;
const LONG_TEXT = 80;
/** Many footers say how long their page took to make. */
const RENDER_TIME = /\b\d[\d.,]* ?ms\b/g;

/** A line, or one control of a menu. */
interface Piece {
  /** Its place on the screen, and the part of that line which it is. */
  index: number;
  line: Line;
  /** As it was written, and the same without what differs from page to page. */
  text: string;
  key: string;
  foldable: boolean;
}

interface Screen {
  origin: string;
  path: string;
  title: string;
  at: number;
  pieces: Piece[];
}

export interface Folded {
  lines: Line[];
  /** What was left out. */
  hidden: Line[];
  /** The first of the notes that stand for it, which is to say how to get it back. */
  firstNote?: Note & { note: 'asBefore' };
}

const announces = ({ parts: [first] }: Line): boolean =>
  isItem(first)
    ? /^(alert|dialog|alertdialog)$/.test(first.role)
    : typeof first === 'object' && 'level' in first && first.level === 1;

const refless = (part: LinePart): string => writePart(typeof part === 'string' ? part : { ...part, ref: undefined });

function pieceOf(line: Line, index: number): Piece {
  const [text, controls] = [writeLine(line), line.parts.filter(isNamed)];
  const isPlain = controls.length > 0 ? !controls.some(({ role }) => isFieldRole(role)) : text.length < LONG_TEXT;
  const key = line.parts.map(refless).join(' ').replace(RENDER_TIME, '');
  return { index, line, text, key, foldable: isPlain && !announces(line) };
}

function piecesOf(lines: Line[]): Piece[] {
  const counts = new Map<string, number>();
  for (const key of lines.flatMap(({ parts }) => parts.filter(isNamed).map(refless)))
    counts.set(key, (counts.get(key) ?? 0) + 1);
  return lines.flatMap((line, index) => {
    const controls = line.parts.filter(isNamed);
    // The rows of a table repeat their controls, and stay whole.
    const own = controls.filter((control) => counts.get(refless(control)) === 1);
    const isMenu = controls.length >= MENU && own.length > controls.length / 2 && !announces(line);
    const starts = isMenu ? [0, ...controls.slice(1).map((control) => line.parts.indexOf(control))] : [0];
    return starts.map((start, at) => pieceOf({ ...line, parts: line.parts.slice(start, starts[at + 1]) }, index));
  });
}

function toLines(pieces: Piece[]): Line[] {
  const lines = new Map<number, Line>();
  for (const { index, line } of pieces)
    lines.set(index, { ...line, parts: [...(lines.get(index)?.parts ?? []), ...line.parts] });
  return [...lines.values()];
}

const namesIn = (pieces: Piece[]): string[] =>
  pieces.flatMap(({ line }) => line.parts.filter(isNamed).map(({ name }) => shorten(name, 30)));

/** How many pieces from `from` on the earlier screen has too, with none between them: "A … B" must mean what it meant there. */
function sharedRun(pieces: Piece[], from: number, path: string | undefined, earlier: Screen): number {
  const same = (a: Piece | undefined, b: Piece | undefined): boolean =>
    a !== undefined && a.foldable && (earlier.path === path ? a.text === b?.text : a.key === b?.key);
  let longest = 0;
  for (let start = 0; start < earlier.pieces.length; start++) {
    let length = 0;
    while (same(pieces[from + length], earlier.pieces[start + length])) length++;
    longest = Math.max(longest, length);
  }
  return longest;
}

export class SeenScreens {
  private screens: Screen[] = [];
  /** Whether the client has been told how to use a fold. */
  explained = false;
  /** The address that the client was last told. */
  address = '';

  /** The title and the address, without what the site's last screen said too: its name, and its origin. */
  shorten(title: string, url: string, now = Date.now()): { title: string; url: string } {
    const last = this.screens.at(-1);
    if (!last || now - last.at >= KEPT.ms || !url.startsWith(`${last.origin}/`)) return { title, url };
    const cut = [...title.matchAll(TITLE_PARTS)].find(({ index }) => last.title.endsWith(title.slice(index)));
    return { title: title.slice(0, cut?.index), url: url.slice(last.origin.length) };
  }

  remember(url: string, title: string, lines: Line[], now = Date.now()): void {
    const { origin = url, pathname: path = '' } = URL.parse(url) ?? {};
    this.screens = [...this.screens.slice(1 - KEPT.screens), { origin, path, title, at: now, pieces: piecesOf(lines) }];
  }

  /**
   * The lines with each run that the client has seen replaced by a note that names its ends.
   * A client that loads a page again itself is working on it, and `wantsRefs` for all of it anew.
   */
  fold(url: string, lines: Line[], now = Date.now(), wantsRefs = true): Folded {
    const { origin = url, pathname: path = '' } = URL.parse(url) ?? {};
    const earlier = this.screens.filter((screen) => screen.origin === origin && now - screen.at < KEPT.ms);
    const pieces = piecesOf(lines);
    const folded: Folded = { lines: [], hidden: [] };
    let shown: Piece[] = [];
    for (let at = 0; at < pieces.length;) {
      const run = pieces.slice(
        at,
        at + Math.max(0, ...earlier.map((screen) => sharedRun(pieces, at, wantsRefs ? path : undefined, screen))),
      );
      // Words at either end belong with what is new beside them, as a heading or a label does.
      const hidden = run.slice(0, run.findLastIndex(({ line }) => line.parts.some(isNamed)) + 1);
      const names = namesIn(hidden);
      const isWorthIt =
        names.length >= WORTH.controls && hidden.map(({ text }) => text).join().length >= WORTH.characters;
      if (!isWorthIt || !hidden[0]?.line.parts.some(isNamed)) {
        shown.push(...pieces.slice(at, ++at));
        continue;
      }
      const note: Note = { note: 'asBefore', first: names[0] ?? '', last: names.at(-1) ?? '' };
      folded.lines.push(...toLines(shown), { parts: [note] });
      folded.firstNote ??= note;
      folded.hidden.push(...toLines(hidden));
      [shown, at] = [[], at + hidden.length];
    }
    folded.lines.push(...toLines(shown));
    return folded;
  }
}
