/** The screens that a client was just shown, so that a site's header, menus and footer are told only once. */
import { shorten } from '../base/cap.ts';
import { CONTROL, isField, withoutRefs } from './controls.ts';

const KEPT = { screens: 12, ms: 10 * 60_000 };
/** A fold has to save more than its own line costs. */
const WORTH = { controls: 3, characters: 90 };
/** From this many controls on, a line is a menu, of which a part may be folded. */
const MENU = 5;
const TITLE_PARTS = / [-–—|·‹:] /g;
const LONG_TEXT = 80;
/** Many footers say how long their page took to make. */
const RENDER_TIME = /\b\d[\d.,]* ?ms\b/g;
const ANNOUNCES = /^\s*(alert|dialog|alertdialog|# )/;

/** A line, or one control of a menu. */
interface Part {
  text: string;
  key: string;
  line: number;
  foldable: boolean;
}

interface Screen {
  origin: string;
  path: string;
  title: string;
  at: number;
  parts: Part[];
}

export interface Folded {
  lines: string[];
  /** What was left out. */
  hidden: string[];
}

function isFoldable(text: string): boolean {
  const roles = [...text.matchAll(CONTROL)].map(([, role = '']) => role);
  return !ANNOUNCES.test(text) && (roles.length > 0 ? !roles.some(isField) : text.length < LONG_TEXT);
}

function partsOf(lines: string[]): Part[] {
  const controls = lines.map((line) => [...line.matchAll(CONTROL)]);
  const counts = new Map<string, number>();
  for (const [control] of controls.flat())
    counts.set(withoutRefs(control), (counts.get(withoutRefs(control)) ?? 0) + 1);
  return lines.flatMap((text, line) => {
    const found = controls[line] ?? [];
    // The rows of a table repeat their controls, and stay whole.
    const own = found.filter(([control]) => counts.get(withoutRefs(control)) === 1);
    const isMenu = found.length >= MENU && own.length > found.length / 2 && !ANNOUNCES.test(text);
    const starts = isMenu ? [0, ...found.slice(1).map(({ index }) => index)] : [0];
    return starts.map((start, index) => {
      const piece = text.slice(start, starts[index + 1]).trimEnd();
      return { text: piece, key: withoutRefs(piece).replace(RENDER_TIME, ''), line, foldable: isFoldable(piece) };
    });
  });
}

function toLines(parts: Part[]): string[] {
  const lines = new Map<number, string[]>();
  for (const { line, text } of parts) lines.set(line, [...(lines.get(line) ?? []), text]);
  return [...lines.values()].map((texts) => texts.join(' '));
}

const controlsIn = (parts: Part[]): RegExpExecArray[] => parts.flatMap(({ text }) => [...text.matchAll(CONTROL)]);

/** How many parts from `from` on the earlier screen has too, with none between them: "A … B" must mean what it meant there. */
function sharedRun(parts: Part[], from: number, path: string, earlier: Screen): number {
  // A page that is loaded again is being worked on, so its new refs are wanted.
  const same = (a: Part | undefined, b: Part | undefined): boolean =>
    a !== undefined && a.foldable && (earlier.path === path ? a.text === b?.text : a.key === b?.key);
  let longest = 0;
  for (let start = 0; start < earlier.parts.length; start++) {
    let length = 0;
    while (same(parts[from + length], earlier.parts[start + length])) length++;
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

  remember(url: string, title: string, lines: string[], now = Date.now()): void {
    const { origin = url, pathname: path = '' } = URL.parse(url) ?? {};
    this.screens = [...this.screens.slice(1 - KEPT.screens), { origin, path, title, at: now, parts: partsOf(lines) }];
  }

  /** The lines with each run that the client has seen replaced by `(as before: "first" … "last")`. */
  fold(url: string, lines: string[], now = Date.now()): Folded {
    const { origin = url, pathname: path = '' } = URL.parse(url) ?? {};
    const earlier = this.screens.filter((screen) => screen.origin === origin && now - screen.at < KEPT.ms);
    const parts = partsOf(lines);
    const folded: Folded = { lines: [], hidden: [] };
    let shown: Part[] = [];
    for (let at = 0; at < parts.length;) {
      const run = parts.slice(at, at + Math.max(0, ...earlier.map((screen) => sharedRun(parts, at, path, screen))));
      // Words at either end belong with what is new beside them, as a heading or a label does.
      const hidden = run.slice(0, run.findLastIndex((part) => controlsIn([part]).length > 0) + 1);
      const names = controlsIn(hidden).map(([, , name = '']) => `"${shorten(name.slice(1, -1), 30)}"`);
      const isWorthIt = names.length >= WORTH.controls && toLines(hidden).join().length >= WORTH.characters;
      if (!isWorthIt || controlsIn(hidden.slice(0, 1)).length === 0) {
        shown.push(...parts.slice(at, ++at));
        continue;
      }
      folded.lines.push(...toLines(shown), `(as before: ${names[0]} … ${names.at(-1)})`);
      folded.hidden.push(...toLines(hidden));
      [shown, at] = [[], at + hidden.length];
    }
    folded.lines.push(...toLines(shown));
    return folded;
  }
}
