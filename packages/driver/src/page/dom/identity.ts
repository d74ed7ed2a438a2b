/**
 * The thing that a number stands for. Pages draw the same thing in a new element, and show another thing in the same
 * element. The number follows the thing where exactly one element fits, and is otherwise dead.
 */
import { DEAD_ELEMENT } from '../shared-names.ts';
import { bind, bindNew, deadAmong, elementOf, knownId, unbind } from './ids.ts';
import { perLook } from './per-look.ts';
import { isNativeField } from './roles.ts';
import { isCard, isSameRow, keyOfRow, ROW, type RowKey } from './rows.ts';
import { closest, holdsAtMost, isWithin, parentOf, queryDeep, squash } from './tree.ts';
import { isDisplayed, isRendered } from './visibility.ts';

const FIELD = 'input:not([type=button],[type=submit]),select,textarea,[contenteditable],[role=combobox],[role=textbox]';
const HEADING = /^(h[1-6]|legend|caption)$/;
const BUTTON = 'button,[role=button]';
const DIALOG = 'dialog,[role$=dialog]';
const MOST = {
  followed: 5_000,
  elementsInPane: 60,
  elementsToHeading: 100,
  alike: 20,
  rows: 3,
  levels: 12,
  textsBefore: 3,
  nodesBefore: 60,
  characters: 100,
};

interface Identity {
  /** Its kind and its own words. */
  signature: string;
  tag: string;
  isField: boolean;
  /** From the innermost. */
  rows: RowKey[];
  /** The page's address, and the heading or the dialog that it is under. */
  section: string;
  /** Outside a row, the texts before it, from the nearest. */
  before: string[];
  /** The heading of the small pane that it is in, which may come to show another record. */
  pane?: string;
  /** Another element fitted it as well when it was shown. */
  hasTwin?: boolean;
}

const identities = new WeakMap<Element, Identity>();
/** The latest identities, which outlast their elements. */
const followed = new Map<number, Identity>();
const alike = new Map<string, number[]>();

let lastClicked: WeakRef<EventTarget> | undefined;

/** For `click` and `keydown`. What changes after a key is no longer the doing of the button that was clicked. */
export function followClick(event: Event): void {
  const button =
    event.type === 'click' && event.composedPath().find((each) => each instanceof Element && identities.has(each));
  lastClicked = button ? new WeakRef(button) : undefined;
}

const startOf = (element: Element | undefined): string => squash(element?.textContent.slice(0, MOST.characters) ?? '');

const signatureOf = perLook((element: Element): string => {
  const of = (name: string): string | null => element.getAttribute(name);
  const isCell = element.matches('td,th,[role$=cell]');
  const column = isCell && (of('aria-colindex') ?? (element as Partial<HTMLTableCellElement>).cellIndex);
  const kind = [
    element.localName,
    of('role'),
    of('type'),
    of('name'),
    column,
    element.matches('[type=radio],[type=checkbox],[type=submit],[type=button]') && of('value'),
  ];
  if (element.matches(FIELD)) {
    const label =
      of('aria-label') ??
      of('placeholder') ??
      (of('name') ? '' : startOf(isNativeField(element) ? element.labels?.[0] : undefined));
    // An id with a digit or a colon is probably made anew each time.
    return `${kind.join()}:${label || (of('name') ? '' : (/^[a-z_-]+$/i.exec(of('id') ?? '')?.[0] ?? ''))}`;
  }
  const words = element.matches(`${ROW},${DIALOG}`) ? '' : (of('aria-label') ?? startOf(element));
  return `${kind.join()}:${words || (of('title') ?? element.firstElementChild?.getAttribute('class') ?? element.classList[0] ?? '')}`;
});

/** The rows around the element. The groups of a form are built alike too, but hold different fields. */
function rowsAround(element: Element): Element[] {
  const isOwnKind = element.matches(`${FIELD},button,[role=button]`);
  const repeats = (card: Element): boolean =>
    [card.previousElementSibling, card.nextElementSibling].some((other) =>
      [...(other?.getElementsByTagName(element.localName) ?? [])]
        .slice(0, MOST.alike)
        .some((each) => signatureOf(each) === signatureOf(element)),
    );
  const rows: Element[] = [];
  for (
    let at: Element | null = element, level = 0;
    at && level < MOST.levels && rows.length < MOST.rows;
    at = parentOf(at), level++
  ) {
    const isInnerCard = rows.length === 0 && !isOwnKind;
    const isOwnRow = at === element && !element.matches(FIELD);
    if (at.matches(ROW) || (isCard(at) && (at === element ? isOwnRow : isInnerCard || repeats(at)))) rows.push(at);
  }
  return rows;
}

/** A heading near the element's start. One that is being typed in is a field. */
const headingIn = perLook((element: Element): Element | undefined => {
  const inside = document.createTreeWalker(element, NodeFilter.SHOW_ELEMENT);
  for (let count = 0, each; count < MOST.elementsToHeading && (each = inside.nextNode() as Element | null); count++)
    if (HEADING.test(each.localName) && isDisplayed(each) && !(each as HTMLElement).isContentEditable) return each;
  return undefined;
});

const isSection = perLook((element: Element): boolean => headingIn(element) !== undefined || element.matches(DIALOG));

const sectionOver = (element: Element | null): Element | undefined => closest(element, isSection);

const isPane = perLook(
  (section: Element | undefined): boolean =>
    section !== undefined && section !== document.body && holdsAtMost(section, MOST.elementsInPane),
);

const titleOver = perLook((element: Element | null): string => {
  const section = sectionOver(element);
  // Two questions often differ only in their text.
  if (section?.matches(DIALOG) && !section.querySelector(FIELD)) return squash(section.textContent.slice(0, 500));
  return startOf(section && headingIn(section)).replace(/\(\d+\)/, '');
});

/** Counts, as in "Items: 3" and "3 items", are left out. */
function textsBefore(element: Element): string[] {
  const [first] = (element as Partial<HTMLButtonElement>).form?.querySelectorAll(FIELD) ?? [];
  if (first && !element.matches(FIELD)) return [signatureOf(first)];
  const nodes = document.createTreeWalker(element.getRootNode(), NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  const texts: string[] = [];
  nodes.currentNode = element;
  for (
    let node, count = 0;
    count < MOST.nodesBefore && texts.length < MOST.textsBefore && (node = nodes.previousNode());
    count++
  ) {
    if (node instanceof Element && node.localName === element.localName && signatureOf(node) === signatureOf(element))
      break;
    const text =
      node instanceof Text &&
      !node.parentElement?.closest('button,select,textarea,script,style') &&
      squash(node.substringData(0, MOST.characters));
    if (text) texts.push(text.replace(/(?<=: ?)\d{1,3}\b|\b\d{1,3}(?= \p{L})/gu, ''));
  }
  return texts;
}

const identityOf = perLook((element: Element): Identity => {
  const [signature, isField] = [signatureOf(element), element.matches(FIELD)];
  const rows = rowsAround(element);
  const isNamed = isField && (element.hasAttribute('name') || !signature.endsWith(':'));
  // A form may keep what has been entered in the address.
  const address = isField ? location.pathname : location.href;
  return {
    ...{ signature, isField, tag: element.localName, rows: rows.map(keyOfRow) },
    section: `${address} ${titleOver(parentOf(rows.at(-1) ?? element))}`,
    pane:
      element.matches(`${BUTTON},a`) && isPane(sectionOver(element)) && !element.closest('nav,h1,h2,h3,h4,h5,h6')
        ? titleOver(element)
        : undefined,
    before: rows.length > 0 || isNamed ? [] : textsBefore(element),
  };
});

function fits(old: Identity, now: Identity): boolean {
  if (old.signature !== now.signature || old.section !== now.section) return false;
  if (old.rows.length !== now.rows.length) return false;
  const isRow = (key: RowKey, index: number): boolean => {
    const other = now.rows[index] as RowKey;
    if (key.marks.length > 0) return isSameRow(key, other) && other.texts.includes(key.marks[0] ?? '');
    // Lines of a form that are still empty can be told apart only by their order.
    return key.position === other.position && (old.isField || key.texts.length === 0) && isSameRow(key, other);
  };
  return old.rows.every(isRow) && (old.before.length === 0 || now.before.includes(old.before[0] ?? ''));
}

/** Whether the element still shows what it did when it got its number. */
export function isUnchanged(element: Element): boolean {
  const { rows = [], pane } = identities.get(element) ?? {};
  // A button such as "Next" changes the heading over it, and is still the same button.
  if (pane !== undefined && element !== lastClicked?.deref() && pane !== titleOver(element)) return false;
  return rows.every((key) => {
    const row = key.row.deref();
    return row && isWithin(element, row)
      ? keyOfRow(row) === key
      : rowsAround(element).some((each) => isSameRow(key, keyOfRow(each)));
  });
}

function holderOf(id: number): Element | undefined {
  const element = elementOf(id);
  if (!element || isUnchanged(element)) return element;
  identities.delete(element);
  unbind(element);
  return undefined;
}

/** The element's number, which is a new one if it has come to show something else. */
export function idOf(element: Element): number {
  const own = knownId(element);
  return own !== undefined && (!identities.has(element) || holderOf(own) || !element.isConnected)
    ? own
    : bindNew(element);
}

const bySignature = perLook((tag: string) => Map.groupBy(queryDeep(document, CSS.escape(tag)), signatureOf));

/** The elements of one signature, by each text of their rows. */
const byRowText = perLook((elements: Element[]): Map<string, Element[]> => {
  const index = new Map<string, Element[]>();
  for (const element of elements) {
    for (const text of new Set(identityOf(element).rows[0]?.texts)) {
      if (!index.get(text)?.push(element)) index.set(text, [element]);
    }
  }
  return index;
});

/** The one element that shows what a number's own element no longer does. */
function successorOf(id: number): Element | undefined {
  const old = followed.get(id);
  if (!old || old.hasTwin) return undefined;
  const [all = [], mark] = [bySignature(old.tag).get(old.signature), old.rows[0]?.marks[0]];
  const fitting = (mark === undefined ? all : byRowText(all).get(mark))?.filter(
    (each) => fits(old, identityOf(each)) && isRendered(each),
  );
  const [only] = fitting ?? [];
  return only && fitting?.length === 1 && !(identities.has(only) && holderOf(knownId(only) ?? 0)) ? only : undefined;
}

const indexOf = ({ signature, rows }: Identity): string => `${signature} ${rows[0]?.marks[0] ?? ''}`;

function remember(id: number, element: Element): number {
  const identity = identityOf(element);
  const others = (alike.get(indexOf(identity)) ?? []).filter((other) => other !== id).slice(-MOST.alike);
  identity.hasTwin ||= identities.get(element)?.hasTwin;
  for (const other of others) {
    const twin = followed.get(other);
    if (twin && fits(twin, identity) && holderOf(other)) twin.hasTwin = identity.hasTwin = true;
  }
  identities.set(element, identity);
  followed.delete(id);
  followed.set(id, identity);
  alike.set(indexOf(identity), [...others, id]);
  if (followed.size > 2 * MOST.followed) forgetOldest();
  return bind(id, element);
}

function forgetOldest(): void {
  for (const id of [...followed.keys()].slice(0, -MOST.followed)) followed.delete(id);
  for (const [index, ids] of alike) if (!ids.some((id) => followed.has(id))) alike.delete(index);
}

/** The number under which a reply shows the element. It is that of an earlier element if this one has taken its place. */
export function shownId(element: Element): number {
  const own = knownId(element);
  if (own !== undefined && identities.has(element) && holderOf(own)) return remember(own, element);
  const { signature, rows } = identityOf(element);
  const earlier = [...(rows[0]?.texts ?? []), ''].flatMap((text) => alike.get(`${signature} ${text}`) ?? []);
  const fitsElement = (id: number): boolean => {
    const old = followed.get(id);
    return old !== undefined && fits(old, identityOf(element)) && !holderOf(id) && successorOf(id) === element;
  };
  return remember(earlier.findLast(fitsElement) ?? idOf(element), element);
}

/** The element that shows now what the number stands for. */
export function currentElement(id: number): Element | undefined {
  const element = holderOf(id);
  const successor = element ? undefined : successorOf(id);
  if (successor) remember(id, successor);
  return element ?? successor;
}

export function required(id: number): Element {
  const element = currentElement(id);
  if (!element) throw new Error(DEAD_ELEMENT);
  return element;
}

/** The numbers that have no element, and can get none. */
export const forgottenAmong = (ids: number[]): number[] => deadAmong(ids).filter((id) => !followed.has(id));

/** A text of the element's row that its neighbours lack, or else its heading. */
export function wordsAround(element: Element, ownName = ''): string | undefined {
  const marks = identityOf(element).rows.flatMap(({ title, marks }) => [title ?? [], marks].flat());
  return marks.find((text) => text !== ownName) ?? (titleOver(element) || undefined);
}
