/** Finds an element by the role and the name that a reply gives it. */
import type { Phrase } from '../../lines/line.ts';
import { isDisabled, label } from '../controls/describe.ts';
import { scrollsVertically } from '../dom/geometry.ts';
import { idOf, required, shownId } from '../dom/identity.ts';
import { knownId } from '../dom/ids.ts';
import { perLook } from '../dom/per-look.ts';
import { isEditingHost } from '../dom/roles.ts';
import { closest, elementAt, elementCount, isWithin, pageRoots, squash } from '../dom/tree.ts';
import { hasArea, isDrawn, isOnScreen, isOpaque, isRendered } from '../dom/visibility.ts';
import { blockingDialog, openPopupAround, withPopups } from '../screen/modal.ts';
import { shadowRoots } from '../screen/walk.ts';
import { type Candidate, candidatesIn, candidatesOnScreen, hiddenControlsIn, textsIn } from './candidates.ts';
import { type Holder, holdersOf } from './holders.ts';
import { fitsRole, MATCH, matchOf } from './name-match.ts';
import { inContext, nearestNames, OFFERED } from './offers.ts';
import { cellUnder, nearest, pairedWith, rowsOfEntry, scopesOf, sharedBy } from './within.ts';

export interface Wanted {
  /** Any, if it is left out. */
  role?: string;
  /** Any, if it is left out. */
  name?: string;
  /** A whole text of the row, card, dialog or frame that holds it. */
  within?: string;
  /** The ids of elements that it is not. */
  except?: number[];
  /** The id of the element that holds it. */
  inside?: number;
  /** Whether a part of the name, or of that text, will do. */
  partly?: boolean;
}

export interface Found {
  /** The best matches, up to a hundred of them. */
  ids: number[];
  count: number;
  /** How good they are, for a comparison with other documents. Lower is better. */
  rank: number;
  /** The first matches, or else the nearest misses. */
  offers: Phrase[];
  /** The frames to search too. One that `isWithin` the words need not hold them itself. */
  frames: { id: number; name: string; isWithin: boolean }[];
}

const MOST_IDS = 100;
/** On a page with more elements, only what is on screen is offered for a name that is merely similar. */
const LONG_PAGE = 20_000;
const RANK = { behindPopup: 100, noControl: 20, eachMatch: 2, otherRole: 1 };

type Ranked = Candidate & { rank: number };

function ranked(candidates: Candidate[], { role, name, partly, except }: Wanted): Ranked[] {
  return candidates.flatMap((candidate) => {
    const { element, isControl } = candidate;
    // With no name to go by, only the role can say that something is meant.
    const fits =
      candidate.role === 'text' ||
      (fitsRole(role, candidate.role) &&
        (name !== undefined || !/^(click|dragg)able$/.test(candidate.role) || role === candidate.role));
    if (!fits || except?.includes(knownId(element) ?? 0)) return [];
    const match =
      name === undefined ? MATCH.exact : Math.min(...candidate.names().map((each) => matchOf(name, each, element)));
    if (match > (partly ? MATCH.part : MATCH.bare)) return [];
    const rank =
      (openPopupAround(element) ? 0 : RANK.behindPopup) +
      (isControl ? 0 : RANK.noControl) +
      RANK.eachMatch * match +
      (candidate.role === role ? 0 : RANK.otherRole);
    return [{ ...candidate, rank }];
  });
}

function best<Each extends Ranked>(all: Each[]): Each[] {
  const rank = all.reduce((least, each) => Math.min(least, each.rank), Infinity);
  return all.filter((each) => each.rank === rank);
}

/** Text, and with `hidden` the controls that are not shown, count only where no control that is as near the top matches. */
function matchesIn(root: Element, wanted: Wanted, hidden: boolean): Ranked[] {
  const { role, name, partly = false } = wanted;
  const found = ranked(candidatesIn(root), wanted);
  if (name === undefined || (role !== undefined && found.length > 0)) return found;
  found.push(...ranked(textsIn(root, name, role, partly), wanted));
  return found.length === 0 && hidden ? ranked(hiddenControlsIn(root, name), wanted) : found;
}

function matchesWithin(holders: Holder[], roots: Element[], wanted: Wanted): Ranked[] {
  const inScope = perLook((scope: Element) => matchesIn(scope, wanted, true));
  const found = holders.flatMap((holder): (Ranked & { around: Element })[] => {
    const cells = /^(grid)?cell$/.test(wanted.role ?? '') && wanted.name ? cellUnder(wanted.name, holder) : [];
    if (cells.length > 0)
      return cells.map((element) => ({
        element,
        around: element,
        role: 'cell',
        names: () => [],
        isControl: false,
        rank: RANK.behindPopup,
      }));
    const rows = rowsOfEntry(holder);
    if (rows.length > 1)
      return rows.flatMap(inScope).map((candidate) => ({ ...candidate, around: rows[0] as Element }));
    for (const scope of scopesOf(holder, roots)) {
      const near = inScope(scope).flatMap((candidate) => {
        const around = sharedBy(holder, candidate.element);
        return around ? [{ ...candidate, around }] : [];
      });
      if (near.length > 0) return pairedWith(holder, best(near));
    }
    return [];
  });
  return nearest(best(found));
}

function isCovered(element: Element): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  const hit = elementAt(x + width / 2, y + height / 2);
  const shade = closest(hit, (each) => !isWithin(element, each) && each.clientHeight > innerHeight / 2);
  return shade !== undefined && shade === hit && !shade.textContent.trim();
}

/** Editors keep a second, unseen field for what is pasted, and pages keep closed panels beyond the screen's edge. */
function isPutAway(element: Element): boolean {
  if (isEditingHost(element)) return !isOpaque(element) || !isDrawn(element);
  const isHeld = (each: Element): boolean => scrollsVertically(each) && isOnScreen(each);
  const holder = isOnScreen(element)
    ? undefined
    : closest(element, (each) => isHeld(each) || getComputedStyle(each).position === 'fixed');
  return holder !== undefined && !isHeld(holder);
}

const isOpen = (element: Element): boolean => !isCovered(element) && !isPutAway(element);

/** Of several, those that a person could mean: not behind a shade, not disabled, and one of links that lead to one place. */
function usable(candidates: Ranked[]): Ranked[] {
  const distinct = [...new Map(candidates.map((each) => [each.element, each])).values()];
  if (distinct.length < 2 || distinct.length > 50) return distinct;
  const open = distinct.filter(({ element }) => isOpen(element));
  // A disabled twin in a list is another row's, and the enabled one is not therefore the one that is meant.
  const enabled = open.filter(({ element, line }) => line?.group || !isDisabled(element));
  const left = [enabled, open, distinct].find(({ length }) => length > 0) ?? [];
  const places = new Set(left.map(({ element }) => element.getAttribute('href') ?? '#'));
  if (places.size === 1 && !/^(#|javascript:|$)/.test([...places].join())) return left.slice(0, 1);
  // A menu may open from a dialog, or from another menu.
  const onTop = left.filter(({ element }) => openPopupAround(element)?.matches('[role=menu],[role=listbox]'));
  return onTop.length > 0 ? onTop : left;
}

/** Of these elements, those that are neither behind a shade nor put away. */
export const openAmong = (ids: number[]): number[] => ids.filter((id) => isOpen(required(id)));

function framesIn(roots: Element[], holders: Holder[]): Found['frames'] {
  const frames = [document, ...shadowRoots]
    .flatMap((tree) => [...tree.querySelectorAll('iframe,frame')])
    .filter((frame) => isRendered(frame) && hasArea(frame, 1) && roots.some((root) => isWithin(frame, root)));
  const shared = holders.flatMap((holder) =>
    frames.flatMap((frame) => {
      const around = scopesOf(holder, roots).some((scope) => isWithin(frame, scope)) && sharedBy(holder, frame);
      return around ? [{ frame, around }] : [];
    }),
  );
  const within = new Set(nearest(shared).map(({ frame }) => frame));
  return frames.map((frame) => ({
    id: idOf(frame),
    name: squash(frame.getAttribute('title') ?? frame.ariaLabel ?? ''),
    isWithin: within.has(frame),
  }));
}

/** A field with no label of its own is known by the column that it is in. */
function fieldsUnder({ role, name }: Wanted, rows: Holder[]): Ranked[] {
  const cells = role === 'field' && name ? rows.flatMap((row) => cellUnder(name, row)) : [];
  return ranked(cells.flatMap(candidatesIn), { role });
}

function search(roots: Element[], wanted: Wanted, hidden: boolean): { matches: Ranked[]; holders: Holder[] } {
  const { within, partly = false } = wanted;
  const whole = within === undefined ? [] : holdersOf(within, roots, false);
  const holders = within !== undefined && whole.length === 0 && partly ? holdersOf(within, roots, true) : whole;
  const matches =
    within === undefined
      ? best(roots.flatMap((root) => matchesIn(root, wanted, hidden)))
      : matchesWithin(holders, roots, wanted);
  const rows = wanted.inside ? roots.map((element) => ({ element })) : holders;
  return { matches: matches.length > 0 ? matches : fieldsUnder(wanted, rows), holders };
}

function missesOf(roots: Element[], wanted: Wanted, holders: Holder[]): Phrase[] {
  const { role, name = '', within } = wanted;
  const partial = search(roots, { ...wanted, partly: true }, false).matches;
  const offer = (all: Candidate[]): Phrase[] =>
    all.slice(0, OFFERED).map((each) => (within ? inContext(each) : [label(each.element)]));
  if (partial.length > 0) return offer(partial);
  const scopes =
    holders.length > 0 ? holders.slice(0, OFFERED).flatMap((holder) => scopesOf(holder, roots).slice(-1)) : roots;

  const isLong = elementCount() > LONG_PAGE && holders.length === 0;
  const all = isLong ? candidatesOnScreen(roots) : [...new Set(scopes)].flatMap(candidatesIn);
  // The open menu is where a person would look first.
  const inPopup = all.filter(({ element, isControl }) => isControl && openPopupAround(element));
  const near = nearestNames(all, name, role);
  return offer(near.length > 0 ? near : inPopup);
}

/** With `thorough`, hidden controls count too, and misses are offered. */
export function lookUp(wanted: Wanted, thorough: boolean): Found {
  const dialog = blockingDialog();
  const roots = wanted.inside ? [required(wanted.inside)] : dialog ? withPopups(dialog) : pageRoots();
  const found = search(roots, wanted, thorough);
  const matches = usable(found.matches);
  const offers = matches.slice(0, OFFERED).map(inContext);
  return {
    ids: matches.slice(0, MOST_IDS).map(({ element }) => shownId(element)),
    count: matches.length,
    rank: matches[0]?.rank ?? 0,
    offers: matches.length === 0 && thorough ? missesOf(roots, wanted, found.holders) : offers,
    frames: framesIn(roots, found.holders),
  };
}

/** The row, card or dialog around the element. */
export const scopeAround = (id: number): number =>
  idOf(scopesOf({ element: required(id) }, pageRoots())[0] ?? required(id));

/** Every element that has the name, however well it fits. */
export const namesakes = (name: string): number[] =>
  pageRoots()
    .flatMap((root) => matchesIn(root, { name }, false))
    .map(({ element }) => idOf(element));
