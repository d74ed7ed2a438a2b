/** Finds a control by the role and the name that a snapshot gives it. */
import { escapePattern } from '../../guards/spellings.ts';
import { isItem, type Phrase, phrase } from '../../lines/line.ts';
import { quote, wordsOfLine } from '../../lines/wording.ts';
import { isDisabled, label, shownName } from '../controls/describe.ts';
import { idOf } from '../dom/ids.ts';
import { textOf } from '../dom/names.ts';
import { roleOf } from '../dom/roles.ts';
import { closest, elementAt, elementsIn, fold, isWithin, parentOf, queryDeep, shorten, squash } from '../dom/tree.ts';
import { isRendered } from '../dom/visibility.ts';
import { isCell, isListItem } from '../screen/layout.ts';
import { describeLine } from '../screen/lines.ts';
import { blockingDialog, withPopups } from '../screen/modal.ts';
import type { PageLine, Piece } from '../screen/piece.ts';
import { namesInRow } from '../screen/row-names.ts';
import { EVERYTHING, walk } from '../screen/walk.ts';
import { likeness } from './likeness.ts';

const OFFERED = 5;
const TEXT_FIELDS = /^(textbox|searchbox|combobox|spinbutton)$/;
const ROLELESS = /^(clickable|draggable)$/;

export interface Wanted {
  /** Any, if it is left out. */
  role?: string;
  name: string;
  /** Words of the row, card or dialog that holds it. */
  within?: string;
  /** Whether a part of a name will do, where that can hardly mean something else. */
  loosely?: boolean;
}

export interface Found {
  ids: number[];
  /** The matches, if there are several, or else the nearest misses. */
  offers: Phrase[];
}

interface Candidate {
  element: Element;
  role: string;
  names: string[];
  line?: PageLine;
}

/** Without a count, a shortcut or a mark at its ends: "Issues 4", "Name *", "Open…", "Run (Shift+Enter)". */
const bare = (name: string): string =>
  fold(name)
    .replace(/\s*\([^()]*\)$/, '')
    .replace(/^[^\p{L}\p{N}]+|(\s+\d+|[\s*:….▾▼›>])+$/gu, '');

function fitsRole(wanted: string | undefined, role: string): boolean {
  if (wanted === undefined || wanted === role) return true;
  if (TEXT_FIELDS.test(wanted) || TEXT_FIELDS.test(role)) return TEXT_FIELDS.test(wanted) && TEXT_FIELDS.test(role);
  // What has no role of its own may be called by any that it looks like.
  return ROLELESS.test(role) || ROLELESS.test(wanted) || role.startsWith(wanted);
}

function controlsIn(lines: PageLine[], role: string | undefined): Candidate[] {
  return lines.flatMap((line) => {
    const controls = line.pieces
      .filter((piece) => piece.kind === 'control')
      .filter((piece) => fitsRole(role, piece.role));
    const short = controls.length > 0 && line.group ? namesInRow(line.pieces) : undefined;
    return controls.map((piece) => ({
      element: piece.node,
      role: piece.role,
      names: [
        short?.get(piece) ?? [],
        shownName(piece.of, piece.role),
        piece.of.getAttribute('placeholder') ?? textOf(piece.of),
      ].flat(),
      line,
    }));
  });
}

/** Plain text, and what is named without being a control, such as a dialog or a region. */
function othersIn(lines: PageLine[]): Candidate[] {
  const of = (piece: Piece, line: PageLine): Candidate[] => {
    const marked = piece.kind === 'mark' && (piece.ref ?? piece.titles);
    if (marked)
      return isItem(piece.part)
        ? [{ element: marked, role: piece.part.role, names: [piece.part.name ?? ''], line }]
        : [];
    const element = piece.kind === 'text' && piece.text.trim() && piece.node.parentElement;
    return element ? [{ element, role: 'text', names: [piece.text], line }] : [];
  };
  return lines.flatMap((line) => line.pieces.flatMap((piece) => of(piece, line)));
}

/** Controls that a row shows only under the pointer. */
const hiddenControls = (root: Element, name: string): Candidate[] =>
  queryDeep(root, 'a[href],button,[role]').flatMap((element) => {
    const names = [
      element.ariaLabel,
      element.getAttribute('title'),
      element.childElementCount < 10 && element.textContent,
    ];
    const isNamed = names.some((each) => each && fold(each) === fold(name));
    return isNamed && !isRendered(element) ? [{ element, role: roleOf(element), names: [name] }] : [];
  });

/** Any words of a field's name, or at least the first two of another control's: "Delete" is not "Delete account". */
const isTellingPart = (part: string, name: string, role = ''): boolean =>
  TEXT_FIELDS.test(role) ? ` ${name} `.includes(` ${part} `) : part.includes(' ') && name.startsWith(`${part} `);

function named(candidates: Candidate[], { name, role, loosely }: Wanted): Candidate[] {
  const tests = [
    (each: string) => squash(each) === name,
    (each: string) => fold(each) === fold(name),
    (each: string) => bare(each) === fold(name),
    (each: string) => loosely === true && isTellingPart(fold(name), fold(each), role),
  ];
  const best =
    tests.map((test) => candidates.filter(({ names }) => names.some(test))).find(({ length }) => length > 0) ?? [];
  const ofRole = best.filter((each) => each.role === role);
  return ofRole.length > 0 ? ofRole : best;
}

/** The elements that hold the words, and all around them. Whole names win over parts of names. */
function holdersOf(words: string, lines: PageLine[]): Set<Element> {
  const wanted = fold(words);
  const asWords = new RegExp(`(?<![\\p{L}\\p{N}])${escapePattern(wanted)}(?![\\p{L}\\p{N}])`, 'u');
  const said = lines.flatMap(({ pieces, block }) =>
    pieces.map((piece) => {
      if (piece.kind === 'control')
        return { node: piece.node, text: fold(textOf(piece.of) || shownName(piece.of, piece.role)) };
      return {
        node: piece.node ?? (piece.kind === 'mark' ? (piece.ref ?? piece.titles) : undefined) ?? block,
        text: fold(piece.kind === 'text' ? piece.text : (isItem(piece.part) && piece.part.name) || ''),
      };
    }),
  );
  const whole = said.filter(({ text }) => text === wanted);
  const holders = new Set<Element>();
  for (const { node } of whole.length > 0 ? whole : said.filter(({ text }) => asWords.test(text))) {
    for (let at = node instanceof Element ? node : parentOf(node); at && !holders.has(at); at = parentOf(at))
      holders.add(at);
  }
  return holders;
}

/** The candidates that are nearest to the words, but none from a neighbouring row. */
function near(candidates: Candidate[], holders: Set<Element>): Candidate[] {
  const shared = candidates.flatMap((candidate) => {
    const around = closest(candidate.element, (each) => holders.has(each));
    const branch = closest(candidate.element, (each) => parentOf(each) === around);
    const role = branch ? roleOf(branch) : '';
    const isAnotherRow =
      branch &&
      !isCell(branch, role) &&
      isListItem(branch, role) &&
      [...(around ? elementsIn(around) : [])].some(
        (other) =>
          holders.has(other) && other.localName === branch.localName && other.classList[0] === branch.classList[0],
      );
    return around && around !== document.body && around !== document.documentElement && !isAnotherRow
      ? [{ candidate, around }]
      : [];
  });
  return shared
    .filter(({ around }) => !shared.some((other) => other.around !== around && isWithin(other.around, around)))
    .map(({ candidate }) => candidate);
}

function isCovered({ element }: Candidate): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  const hit = elementAt(x + width / 2, y + height / 2);
  const shade = closest(hit, (each) => !isWithin(element, each) && each.clientHeight > innerHeight / 2);
  return shade !== undefined && shade === hit && !shade.textContent.trim();
}

/** Of several, those that a person could mean: not behind a shade, not disabled, and one of links that lead to one place. */
function usable(candidates: Candidate[]): Candidate[] {
  const distinct = [...new Map(candidates.map((each) => [each.element, each])).values()];
  if (distinct.length < 2 || distinct.length > 50) return distinct;
  const open = distinct.filter((each) => !isCovered(each));
  // A disabled twin in a list is another row's, and the enabled one is not therefore the one that is meant.
  const enabled = open.filter(({ element, line }) => line?.group || !isDisabled(element));
  const left = [enabled, open, distinct].find(({ length }) => length > 0) ?? [];
  const places = new Set(left.map(({ element }) => element.getAttribute('href') ?? '#'));
  return places.size === 1 && !/^(#|javascript:|$)/.test([...places].join()) ? left.slice(0, 1) : left;
}

function inContext({ element, line }: Candidate, lines: PageLine[]): Phrase {
  const wordsOf = (each: PageLine | undefined): string =>
    each ? wordsOfLine(describeLine(each)).replaceAll('"', '') : '';
  const alone = line?.pieces.filter(({ node }) => node).length === 1;
  const context = shorten(wordsOf(line && alone ? lines[lines.indexOf(line) - 1] : line), 60);
  return phrase`${label(element)}${context && ` ${alone ? 'after' : 'in'} ${quote(context)}`}`;
}

function nearest(candidates: Candidate[], { name, role }: Wanted): Candidate[] {
  const scored = candidates.map((candidate) => ({
    candidate,
    score:
      Math.max(...candidate.names.map((each) => likeness(fold(each), fold(name)))) +
      (candidate.role === role ? 0.1 : 0),
  }));
  const best = scored.filter(({ score }) => score >= 0.45).sort((a, b) => b.score - a.score);
  const ofRole = candidates.filter((each) => each.role === role);
  return best.length > 0 ? best.map(({ candidate }) => candidate) : ofRole.length <= OFFERED ? ofRole : [];
}

/** With `thorough`, hidden controls count too, and misses are offered. */
export function lookUp(wanted: Wanted, thorough: boolean): Found {
  const dialog = blockingDialog();
  const root = dialog ?? document.documentElement;
  const lines = walk(dialog ? withPopups(dialog) : [root], EVERYTHING, false);
  const holders = wanted.within === undefined ? undefined : holdersOf(wanted.within, lines);
  const among = (candidates: Candidate[]): Candidate[] => {
    const all = named(candidates, wanted);
    return usable(holders ? near(all, holders) : all);
  };
  const { role } = wanted;
  const isText = role === undefined || /^(text|heading|cell|row|listitem|clickable|draggable)$/.test(role);
  let matches = among(controlsIn(lines, role));
  if (matches.length === 0)
    matches = among(othersIn(lines).filter((each) => each.role === role || (isText && each.role === 'text')));
  if (matches.length === 0 && (thorough || holders))
    matches = among(hiddenControls(root, wanted.name).filter((each) => fitsRole(role, each.role)));

  const ids = matches.map(({ element }) => idOf(element));
  if (matches.length > 1) return { ids, offers: matches.slice(0, OFFERED).map((each) => inContext(each, lines)) };
  if (matches.length === 1 || !thorough) return { ids, offers: [] };
  const misses = nearest(
    [...controlsIn(lines, undefined), ...othersIn(lines).filter(({ role }) => role === 'text')],
    wanted,
  );
  return {
    ids,
    offers: misses.slice(0, OFFERED).map((each) => (holders ? inContext(each, lines) : [label(each.element)])),
  };
}
