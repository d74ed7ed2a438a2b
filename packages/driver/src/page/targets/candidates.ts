/** Everything in a part of the page that a name could mean. */
import { isItem } from '../../lines/line.ts';
import { label, shownName } from '../controls/describe.ts';
import { innerTwinOf, isLabelled, textOf } from '../dom/names.ts';
import { perLook } from '../dom/per-look.ts';
import { isControlRole, isNativeField, roleOf } from '../dom/roles.ts';
import { closest, fold, queryDeep } from '../dom/tree.ts';
import { isRendered } from '../dom/visibility.ts';
import type { PageLine, Piece } from '../screen/piece.ts';
import { namesInRow } from '../screen/row-names.ts';
import { Screen } from '../screen/screen.ts';
import { EVERYTHING, walk } from '../screen/walk.ts';
import { holdersOf } from './holders.ts';
import { fitsRole } from './name-match.ts';

export interface Candidate {
  element: Element;
  role: string;
  /** Worked out only for a candidate whose role fits. */
  names(): string[];
  /** It is a control, as opposed to a region or plain text. */
  isControl: boolean;
  line?: PageLine;
}

const shortNames = perLook((line: PageLine) => (line.group ? namesInRow(line.pieces) : undefined));

function candidateOf(piece: Piece, line: PageLine): Candidate[] {
  if (piece.kind === 'control') {
    const { node, of, role } = piece;
    const names = (): string[] => {
      const name = shownName(of, role);
      const isShortened = line.group && (isNativeField(of) || isLabelled(of));
      return [
        (isShortened && shortNames(line)?.get(piece)) || [],
        name,
        of.getAttribute('placeholder') ?? textOf(of),
      ].flat();
    };
    const twin = innerTwinOf(of);
    return [role, ...(twin ? [roleOf(twin)] : [])].map((each) => ({
      element: node,
      role: each,
      names,
      isControl: true,
      line,
    }));
  }
  const element = piece.kind === 'mark' && (piece.ref ?? piece.titles ?? piece.node);
  if (!(element instanceof Element) || !('part' in piece) || !isItem(piece.part)) return [];
  const { role, name } = piece.part;
  return [{ element, role, names: () => [name ?? label(element).name ?? ''], isControl: false, line }];
}

const candidatesOf = (lines: PageLine[]): Candidate[] =>
  lines.flatMap((line) => line.pieces.flatMap((piece) => candidateOf(piece, line)));

export const candidatesIn = perLook((root: Element): Candidate[] => candidatesOf(walk([root], EVERYTHING, false)));

export const candidatesOnScreen = (roots: Element[]): Candidate[] => candidatesOf(walk(roots, new Screen(), false));

/** The elements whose text is the name. `role` may also be a tag, as replies write what has no role. */
export function textsIn(root: Element, name: string, role: string | undefined, partly: boolean): Candidate[] {
  const isAnyText = role === undefined || /^(text|heading|cell|row|listitem|clickable|draggable)$/.test(role);
  const hasRole = (each: Element): boolean =>
    role !== undefined &&
    ((roleOf(each) !== '' && !isControlRole(roleOf(each)) && fitsRole(role, roleOf(each))) ||
      role.replace(/#.*/, '') === each.localName);
  return holdersOf(name, [root], partly).flatMap(({ element: holder, node }) => {
    if (!node) return [];
    const ofRole = isControlRole(role ?? '') || isAnyText ? undefined : closest(holder, hasRole);
    const element = ofRole ?? (isAnyText && holder);
    const own = (ofRole ?? closest(holder, (each) => roleOf(each) === role)) ? role : undefined;
    return element
      ? [{ element, role: own ?? 'text', names: () => [partly ? textOf(holder) : name], isControl: false }]
      : [];
  });
}

/** Controls that a row shows only under the pointer. */
export const hiddenControlsIn = (root: Element, name: string): Candidate[] =>
  queryDeep(root, 'a[href],button,[role]').flatMap((element) => {
    const names = [
      element.ariaLabel,
      element.getAttribute('title'),
      element.childElementCount < 10 && element.textContent,
    ];
    const isNamed = names.some((each) => each && fold(each) === fold(name));
    return isNamed && !isRendered(element)
      ? [{ element, role: roleOf(element), names: () => [name], isControl: false }]
      : [];
  });
