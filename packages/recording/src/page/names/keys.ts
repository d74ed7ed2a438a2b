/** Rows and cards, and the words by which a person tells one from the next. */
import {
  CLASS_NAMES,
  CLASS_SELECTORS,
  hasArea,
  isListItem,
  isVisible,
  type Query,
  roleOf,
} from '@szkrabok/driver/page';
import { holdsGenerated, tellsTime } from '../../varying/varying.ts';
import { ancestorsOf, ownTexts, wholeText } from './search.ts';

const LONGEST_KEY = 80;
const MOST = { elements: 300, keys: 12, neighbours: 3 };
const HEADING = 'h1,h2,h3,h4,h5,h6,[role=heading],legend,caption,summary,th,[role=rowheader]';
const TITLE = `strong,b,label,${CLASS_SELECTORS.title}`;
const ACTION = 'button,[role=button],[role=menu],[role=tooltip]';
const ENTRY = 'select,textarea,style,script,[contenteditable]:not([contenteditable=false])';
const ROW = 'tr,li,article,[role=row],[role=listitem],[role=article],[role=treeitem],[draggable=true]';

export interface Key {
  holder: Element;
  text: string;
  query: Query;
  /** 0 is a heading, and 1 a title. From `WEAK` on it may change by itself, or stands in every row. */
  rank: number;
}

export const WEAK = 4;

function firstElementsIn(root: Element, found: Element[] = []): Element[] {
  found.push(root);
  for (const parent of [root.shadowRoot?.mode === 'open' ? root.shadowRoot : undefined, root])
    for (
      let child = parent?.firstElementChild;
      child && found.length <= MOST.elements;
      child = child.nextElementSibling
    )
      firstElementsIn(child, found);
  return found;
}

function textKey(holder: Element): Pick<Key, 'text' | 'query'> | undefined {
  const [own] = ownTexts(holder).sort((a, b) => b.length - a.length);
  if (!own) return undefined;
  const whole = wholeText(holder);
  if (own.length > LONGEST_KEY) return { text: own, query: { by: 'text', text: own.slice(0, LONGEST_KEY).trim() } };
  const isPhrase = whole === own || (whole.length <= LONGEST_KEY && !holder.querySelector(':not(b,i,em,mark,strong)'));
  return isPhrase
    ? { text: whole, query: { by: 'text', text: whole, exact: true } }
    : { text: own, query: { by: 'ownText', text: own } };
}

function pictureKey(holder: Element): Pick<Key, 'text' | 'query'> | undefined {
  const text = holder.localName === 'img' && holder.getAttribute('alt')?.trim();
  return text ? { text, query: { by: 'altText', text, exact: true } } : undefined;
}

function rankOf(holder: Element, text: string, between: Element[]): number {
  const isIn = (selector: string): boolean => between.some((each) => each.matches(selector));
  if (tellsTime(text) || isIn('time')) return WEAK + 3;
  if (isIn(ACTION) || !hasArea(holder, 1)) return WEAK + 2;
  if (!/\p{L}/u.test(text) || holdsGenerated(text)) return WEAK + (/\d/.test(text) ? 0 : 2);
  if (isIn(ROW) || holder.localName === 'img') return WEAK + 1;
  if (holder.matches(CLASS_SELECTORS.badge) && text.length < 20) return WEAK;
  if (isIn(HEADING)) return 0;
  if (isIn(TITLE)) return 1;
  // A link that follows plain words is as likely to be "Edit" as a title, so it gets no preference.
  return 2;
}

/** What the element says that could identify it, the most telling first. */
export function keysOf(item: Element): Key[] {
  const keys: Key[] = [];
  for (const holder of firstElementsIn(item)) {
    const key = textKey(holder) ?? pictureKey(holder);
    if (!key) continue;
    const path = [holder, ...ancestorsOf(holder)];
    const between = path.slice(0, path.indexOf(item));
    if ([item, ...between].some((each) => each.matches(ENTRY)) || !isVisible(holder)) continue;
    if (keys.push({ ...key, holder, rank: rankOf(holder, key.text, between) }) >= 3 * MOST.keys) break;
  }
  return keys.sort((a, b) => a.rank - b.rank).slice(0, MOST.keys);
}

/** Whether the key may be a kind, such as a status or a priority, that more rows will share. The rows around it show that. */
export function mayBeShared(item: Element, { holder, text, rank }: Key): boolean {
  if (rank < 2) return false;
  const path = [holder, ...ancestorsOf(holder)];
  const indexes = path.slice(0, path.indexOf(item)).map((each) => [...(each.parentNode?.children ?? [])].indexOf(each));
  const texts = [text];
  for (const way of ['previousElementSibling', 'nextElementSibling'] as const) {
    for (let row = item[way], left = MOST.neighbours; row && left > 0; row = row[way], left--) {
      const cell = indexes.reduceRight<Element | undefined>(
        (at, index) => (at?.shadowRoot ?? at)?.children[index],
        row,
      );
      if (cell) texts.push(textKey(cell)?.text ?? '');
    }
  }
  return new Set(texts).size < texts.length || (texts.length <= MOST.neighbours && !text.includes(' '));
}

/** Whether a sibling of the item has an element where the item has this one, as the cards of a list do. */
function hasTwin(item: Element, inner: Element): boolean {
  const isTwin = (other: Element): boolean =>
    other.localName === inner.localName &&
    other.classList[0] === inner.classList[0] &&
    wholeText(other) === wholeText(inner) &&
    other.getAttribute('name') === inner.getAttribute('name');
  return [item.previousElementSibling, item.nextElementSibling].some(
    (sibling) => sibling?.localName === item.localName && firstElementsIn(sibling).some(isTwin),
  );
}

/** Whether the element is one entry of a list, to which more may be added. `inner` is what is being named in it. */
export function isRecord(element: Element, inner: Element): boolean {
  const isAlike = isListItem(element, roleOf(element));
  const isCard = CLASS_NAMES.card.test(element.getAttribute('class') ?? '');
  if (!isAlike && !isCard && !element.matches(ROW)) return false;
  if (element.matches('td,th') || firstElementsIn(element).length > MOST.elements) return false;
  if (element.matches(ROW) || (isAlike && (element === inner || hasTwin(element, inner)))) return true;
  return isCard && (isAlike || Number(keysOf(element)[0]?.rank) < WEAK);
}
