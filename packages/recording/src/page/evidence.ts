/** Of all that an action changed, what shows that it worked and would show again on another run. */
import {
  asFound,
  CLASS_SELECTORS,
  closest,
  isChecked,
  isText,
  isVisible,
  type Naming,
  type Part,
  type Seen,
  writePart,
} from '@szkrabok/driver/page';
import { amountIn, steadyParts } from '../varying/varying.ts';
import { type Entered, EntryFinder, heldAgain, type Proof } from './entered.ts';
import { locatorRole } from './names/roles.ts';
import { ownTexts, Search, wholeText } from './names/search.ts';
import { shownPart, textAround, withCaption } from './pinning.ts';

const MESSAGE = `[role=alert],[role=status],output,${CLASS_SELECTORS.message}`;
const NO_NEWS = 'select,textarea,time,svg title,[role=tooltip],[role=timer],[role=progressbar],[aria-busy=true]';
const ROW = 'tr,li,article,[role=row],[role=listitem],[role=option],[role=menuitem]';
const LENGTH = { least: 3, leastOfPart: 6, most: 100 };
/** More new lines than this are a list or a view, whose content depends on the data. */
const FEW_LINES = 2;
const MOST_TEXTS = 400;
/** More amounts than `listed` are a price list. Of fewer, the last are asserted, since totals come last. */
const AMOUNTS = { listed: 8, asserted: 3 };

export interface Question {
  /** What has been typed so far, apart from secrets. */
  typed: string[];
  /** The entries to look for. */
  entered: Entered[];
  /** Rows and fields that were acted on, and whose disappearance would be an effect. */
  followed: Part[][];
  /** What the action was done to. */
  acted?: Naming;
  /** The tab is at another address now. */
  moved: boolean;
}

export interface Evidence {
  /** The indexes in `followed` of those that have gone. */
  gone: number[];
  /** `text` is the steady part of `whole`. `inRow` is whether it came in the row that was acted on. */
  shown?: { text: string; whole: string; exact: boolean; inRow: boolean; isMessage: boolean };
  proofs: Proof[];
  amounts: Part[][];
  /** The document is a new one, or at another address. */
  isNewPage: boolean;
  dialog?: string;
  checked?: boolean;
}

function holdersIn(seen: Seen[]): Element[] {
  const holders = new Set<Element>();
  for (const { node } of seen.flatMap(({ line }) => line.pieces as { node?: Node }[])) {
    const element = node instanceof Element ? node : node?.parentElement;
    if (!element || holders.size > MOST_TEXTS) continue;
    const inside = node instanceof Element && element.matches('a,button,[role=tab],[role=treeitem]');
    for (const each of [element, ...(inside ? [...element.querySelectorAll('*')].slice(0, 10) : [])]) holders.add(each);
  }
  return [...holders].filter((each) => each.isConnected && ownTexts(each).length > 0);
}

/** Whether a person sees the holder's text, and it is the page's own. */
const isTelling = (holder: Element): boolean =>
  !(holder instanceof HTMLElement && holder.isContentEditable) &&
  !closest(holder, (each) => each.matches(NO_NEWS)) &&
  isVisible(holder) &&
  holder.getBoundingClientRect().width > 1;

/** A changed line also has parts that are as they were. This tells those from the rest. */
function newsSince(before: Seen[]): (holder: Element) => boolean {
  const pieces = before.flatMap((seen) => seen.pieces);
  const byHolder = Map.groupBy(pieces, ({ node }) => (node instanceof Element ? node : node?.parentElement));
  return (holder) => {
    const earlier = byHolder.get(holder) ?? byHolder.get(holder.closest('a,button') ?? holder) ?? [];
    const said = earlier.map(({ part }) => (isText(part) ? part.text : writePart(asFound(part))));
    const words = said.join('').replace(/\s/g, '');
    const isOld = ownTexts(holder).every((text) => words.includes(text.replaceAll(' ', '')));
    return !isOld && isTelling(holder) && !holder.closest('[role=option],[role=menu]');
  };
}

function newAmounts(holders: Element[], isNews: (holder: Element) => boolean, typed: string[]): Part[][] {
  const found = holders.flatMap((holder) => {
    const amount = ownTexts(holder).map(amountIn).find(Boolean);
    return amount && isNews(holder) ? [{ holder, amount }] : [];
  });
  return (found.length > AMOUNTS.listed ? [] : found.slice(-AMOUNTS.asserted)).map(({ holder, amount }) => {
    const query = textAround(holder, amount, typed);
    return (!/\p{L}/u.test(query.text) && withCaption(holder, typed)) || [shownPart(query)];
  });
}

function newText(before: Seen[], added: Seen[], { typed, moved }: Question, row?: Element): Evidence['shown'] {
  const wordsOf = (seen: Seen[]): string =>
    seen
      .map(({ pieces }) =>
        pieces.map(({ part }) => (isText(part) ? part.text : ` ${writePart(asFound(part))} `)).join(''),
      )
      .join('\n');
  const earlier = wordsOf(before).replace(/\s+/g, ' ');
  const earlierInRow = wordsOf(before.filter(({ line }) => row?.contains(line.block)));
  const candidates = holdersIn(added).flatMap((holder) => {
    const isIn = (selector: string): boolean => closest(holder, (each) => each.matches(selector)) !== undefined;
    const whole = wholeText(holder);
    const [own = ''] = ownTexts(holder).sort((a, b) => b.length - a.length);
    const [steady = ''] = steadyParts(holder.querySelector('a,button,div,p,time') ? own : whole, typed);
    const text = steady.slice(0, LENGTH.most).trim();
    const least = text === whole ? LENGTH.least : LENGTH.leastOfPart;
    const inRow = row?.contains(holder) === true && earlierInRow !== '';
    if (text.length < least || !/\p{L}/u.test(text) || /(…|\.{3})$/.test(whole)) return [];
    if ((inRow ? earlierInRow : earlier).includes(text)) return [];
    const rank = [
      isIn(MESSAGE) && !isIn('a,button'),
      inRow && added.length <= FEW_LINES,
      (before.length > 0 ? isIn('h1,h2,h3,[role=heading]') : moved && isIn('h1')) && !isIn(ROW),
      before.length > 0 && added.length <= FEW_LINES && !isIn(ROW),
    ].indexOf(true);
    if (rank < 0 || !isTelling(holder)) return [];
    return [{ rank, inRow, text, whole, exact: text === whole }];
  });
  const [best] = candidates.sort((a, b) => a.rank - b.rank);
  return (
    best && { text: best.text, whole: best.whole, exact: best.exact, inRow: best.inRow, isMessage: best.rank === 0 }
  );
}

function newDialog(before: Seen[], added: Seen[], search: () => Search): string | undefined {
  const dialogOf = ({ line }: Seen): Element | undefined =>
    closest(line.block, (each) => each.matches('dialog,[role=dialog],[role=alertdialog]'));
  const dialog = before.length > 0 ? added.map(dialogOf).find(Boolean) : undefined;
  if (!dialog || before.some((seen) => dialogOf(seen) === dialog) || !isVisible(dialog)) return undefined;
  const role = locatorRole(dialog);
  return role && search().find([{ query: { by: 'role', role } }], 2).length === 1 ? role : undefined;
}

/** `before` is empty for a new document, and for one that could not be watched, as behind a `confirm`. */
export function findEvidence(before: Seen[], added: Seen[], question: Question, isNewDocument: boolean): Evidence {
  const { followed, acted, entered, typed } = question;
  let made: Search | undefined;
  const near = document.elementFromPoint(innerWidth / 2, innerHeight / 2) ?? undefined;
  const search = (): Search => (made ??= Object.assign(new Search(near), { ignoresAriaHidden: true }));
  const [row] = acted?.row ? search().find(acted.row, 1) : [];
  const [toggle] = acted?.checked === undefined ? [] : search().find(acted.parts, 1);
  const checked = toggle && isChecked(toggle);
  const isNewPage = isNewDocument || question.moved;
  // With nothing to compare, any choice or amount may have been there all along.
  const isBlind = before.length === 0 && !isNewPage;
  const sought = entered.filter(({ kind }) => kind === 'text' || !isBlind);
  const [holders, isNews] = [holdersIn(added), newsSince(before)];
  // What a new page shows of the entries may be anywhere on it.
  const searched = sought.length === 0 ? [] : isNewPage ? search().elements : holders;
  const shown = new EntryFinder(sought, searched, isNews, !isNewPage && added.length <= FEW_LINES).shown();
  return {
    isNewPage,
    proofs: [...shown, ...(isNewDocument ? entered.flatMap((each) => heldAgain(each, search())) : [])],
    amounts: isBlind ? [] : newAmounts(holders, isNews, typed),
    gone: followed.flatMap((parts, index) => (search().find(parts, 5).some(isVisible) ? [] : [index])),
    shown: newText(before, added, question, row),
    dialog: newDialog(before, added, search),
    checked: typeof checked === 'boolean' && checked !== acted?.checked ? checked : undefined,
  };
}
