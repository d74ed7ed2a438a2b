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
import { steadyPart } from '../varying/varying.ts';
import { locatorRole } from './names/roles.ts';
import { ownTexts, Search, wholeText } from './names/search.ts';

const MESSAGE = `[role=alert],[role=status],output,${CLASS_SELECTORS.message}`;
const NO_NEWS = 'select,textarea,time,svg title,[role=tooltip],[role=timer],[role=progressbar],[aria-busy=true]';
const ROW = 'tr,li,article,[role=row],[role=listitem],[role=option],[role=menuitem]';
const LENGTH = { least: 3, leastOfPart: 6, most: 100 };
/** More new lines than this are a list or a view, whose content depends on the data. */
const FEW_LINES = 2;
const MOST_TEXTS = 400;

export interface Question {
  /** What has been typed so far, apart from secrets. */
  typed: string[];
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
  /** `inRow` is whether the text came in the row that was acted on. */
  shown?: { text: string; exact: boolean; inRow: boolean; isMessage: boolean };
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
    const text = steadyPart(holder.querySelector('a,button,div,p,time') ? own : whole, typed)
      .slice(0, LENGTH.most)
      .trim();
    const isTyped = typed.some((each) => text.includes(each));
    const least = text === whole || isTyped ? LENGTH.least : LENGTH.leastOfPart;
    const inRow = row?.contains(holder) === true && earlierInRow !== '';
    if (text.length < least || !/\p{L}/u.test(text) || /(…|\.{3})$/.test(whole)) return [];
    if ((inRow ? earlierInRow : earlier).includes(text) || isIn(NO_NEWS)) return [];
    if (holder instanceof HTMLElement && holder.isContentEditable) return [];
    const rank = [
      isIn(MESSAGE) && !isIn('a,button'),
      isTyped,
      inRow && added.length <= FEW_LINES,
      (before.length > 0 ? isIn('h1,h2,h3,[role=heading]') : moved && isIn('h1')) && !isIn(ROW),
      before.length > 0 && added.length <= FEW_LINES && !isIn(ROW),
    ].indexOf(true);
    if (rank < 0 || !isVisible(holder) || holder.getBoundingClientRect().width <= 1) return [];
    return [{ rank, inRow, text, exact: text === whole }];
  });
  const [best] = candidates.sort((a, b) => a.rank - b.rank);
  return best && { text: best.text, exact: best.exact, inRow: best.inRow, isMessage: best.rank === 0 };
}

function newDialog(before: Seen[], added: Seen[], search: () => Search): string | undefined {
  const dialogOf = ({ line }: Seen): Element | undefined =>
    closest(line.block, (each) => each.matches('dialog,[role=dialog],[role=alertdialog]'));
  const dialog = before.length > 0 ? added.map(dialogOf).find(Boolean) : undefined;
  if (!dialog || before.some((seen) => dialogOf(seen) === dialog) || !isVisible(dialog)) return undefined;
  const role = locatorRole(dialog);
  return role && search().find([{ query: { by: 'role', role } }], 2).length === 1 ? role : undefined;
}

/** `before` is empty for a new document. */
export function findEvidence(before: Seen[], added: Seen[], question: Question): Evidence {
  const { followed, acted } = question;
  let made: Search | undefined;
  const near = document.elementFromPoint(innerWidth / 2, innerHeight / 2) ?? undefined;
  const search = (): Search => (made ??= Object.assign(new Search(near), { ignoresAriaHidden: true }));
  const [row] = acted?.row ? search().find(acted.row, 1) : [];
  const [toggle] = acted?.checked === undefined ? [] : search().find(acted.parts, 1);
  const checked = toggle && isChecked(toggle);
  return {
    gone: followed.flatMap((parts, index) => (search().find(parts, 5).some(isVisible) ? [] : [index])),
    shown: newText(before, added, question, row),
    dialog: newDialog(before, added, search),
    checked: typeof checked === 'boolean' && checked !== acted?.checked ? checked : undefined,
  };
}
