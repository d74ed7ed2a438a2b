/** The rows of lists and tables, and what tells one from its neighbours. */
import { perLook } from './per-look.ts';
import { childrenOf, elementsIn, holdsAtMost, squash } from './tree.ts';

export const ROW = 'tr,li,article,[role=row],[role=listitem],[role=option],[role=treeitem],[role=tab],[role=article]';
/** Its text is the same in every row, changes by itself, or belongs to rows further in. */
const NO_PART =
  'select,textarea,script,style,time,ul,ol,table,[role=group],[role=menu],[role=alert],[role=combobox],[role=spinbutton],[contenteditable=true],[class*=error]';
const BUTTON = 'button,[role=button]';
const TITLE = 'h1,h2,h3,h4,h5,h6,a,th,b,strong,label';
const MOST = { texts: 12, depth: 20, characters: 100, neighbours: 10, elementsInCard: 80, indexed: 200 };

/** Whether a neighbour is built as the element is. */
export function hasAlikeSibling(element: Element): boolean {
  const alike = (other: Element | null): boolean =>
    other?.localName === element.localName &&
    other.classList[0] === element.classList[0] &&
    other.firstElementChild?.localName === element.firstElementChild?.localName;
  return alike(element.previousElementSibling) || alike(element.nextElementSibling);
}

/** A row that is not marked up as one. A page's columns are built alike too, but are large. */
export const isCard = perLook(
  (element: Element): boolean =>
    hasAlikeSibling(element) && !element.matches('td,th,[role$=cell]') && holdsAtMost(element, MOST.elementsInCard),
);

interface Texts {
  all: string[];
  /** Those that are set off as a title is. */
  titles: string[];
  /** Those of its buttons, which name a row only if nothing else does. */
  buttons: string[];
}

const hasLetters = (text: string): boolean => /\p{L}/u.test(text);
const longestOf = (texts: string[]): string | undefined => texts.toSorted((a, b) => b.length - a.length)[0];

const textsOf = perLook((row: Element): Texts => {
  const [all, titles, values, buttons]: [string[], string[], string[], string[]] = [[], [], [], []];
  const visit = (element: Element, inTitle: boolean, depth: number): void => {
    if (element.matches(BUTTON) && element.childElementCount < 3)
      return void buttons.push(squash(element.textContent.slice(0, MOST.characters)));
    let run = '';
    const endRun = (): void => {
      const text = run && squash(run.slice(0, MOST.characters));
      if (text) all.push(text);
      if (text && inTitle) titles.push(text);
      run = '';
    };
    for (const child of childrenOf(element)) {
      if (all.length >= MOST.texts) return;
      if (child instanceof Text) run += child.data;
      if (!(child instanceof Element)) continue;
      endRun();
      if (child instanceof HTMLImageElement && child.alt) values.push(child.alt);
      else if (child instanceof HTMLInputElement && child.type === 'text' && child.value) values.push(child.value);
      else if (depth < MOST.depth && !child.matches(NO_PART)) visit(child, inTitle || child.matches(TITLE), depth + 1);
    }
    endRun();
  };
  if (!row.matches(NO_PART)) visit(row, false, 0);
  if (!all.some(hasLetters)) all.push(...values);
  return { all: [...all, ...buttons.filter(Boolean)], titles, buttons };
});

/** How many of a list's rows hold each text. Only the rows near those that were asked about are counted. */
const listOf = perLook((_: Node | null) => ({ counts: new Map<string, number>(), counted: new Set<Element>() }));

function countsAround(row: Element): Map<string, number> {
  const { counts, counted } = listOf(row.parentNode);
  for (const way of ['previousElementSibling', 'nextElementSibling'] as const) {
    for (let at: Element | null = row, step = 0; at && step <= MOST.neighbours; at = at[way], step++) {
      if (counted.has(at)) continue;
      counted.add(at);
      for (const text of new Set(textsOf(at).all)) counts.set(text, (counts.get(text) ?? 0) + 1);
    }
  }
  return counts;
}

/** What a row showed. The same object stands for the row for as long as it shows the same thing. */
export interface RowKey {
  row: WeakRef<Element>;
  texts: string[];
  /** The texts that none of its neighbours has. A row with none is a twin. */
  marks: string[];
  /** The texts of its buttons that no neighbour has. They may change, but not move to a neighbour. */
  ownButtons: string[];
  /** The first mark that is set off as a title. */
  title: string | undefined;
  counts: Map<string, number>;
  /** It shows nothing but what its field holds. */
  isTyped: boolean;
  /** Its place among its siblings and their number, for a twin. */
  position?: string;
  neighbour?: { row: WeakRef<Element>; text: string | undefined };
}

function describeRow(row: Element): RowKey {
  const [{ all, titles, buttons }, counts] = [textsOf(row), countsAround(row)];
  const unique = all.filter((text) => counts.get(text) === 1);
  const words = unique.filter((text) => !buttons.includes(text));
  const own = words.some(hasLetters) ? words : unique;
  const neighbour = row.previousElementSibling ?? row.nextElementSibling;
  // Amounts change, and so do the numbers that count the rows. A number that leads the row and does not count is an id.
  const isId = (text: string): boolean =>
    text === all[0] && Math.abs(parseInt(text) - parseInt(neighbour ? (textsOf(neighbour).all[0] ?? '') : '')) !== 1;
  const marks = own.some(hasLetters) ? own.filter((text) => hasLetters(text) || isId(text)) : own;
  const title = marks.find((text) => titles.includes(text) && hasLetters(text));
  const key = {
    row: new WeakRef(row),
    texts: all,
    marks,
    ownButtons: unique.filter((text) => buttons.includes(text)),
    title,
    counts,
    isTyped: all.length === 1 && row.querySelector('input')?.value === all[0],
    position: undefined,
    neighbour: undefined,
  };
  const siblings = row.parentElement && elementsIn(row.parentElement);
  if (marks.length > 0 || !neighbour || !siblings) return key;
  return {
    ...key,
    position: siblings.length <= MOST.indexed ? `${[...siblings].indexOf(row)} of ${siblings.length}` : undefined,
    neighbour: { row: new WeakRef(neighbour), text: longestOf(textsOf(neighbour).all) },
  };
}

/** Whether a row that shows `now` stands for the thing that `old` did. A status in it may have changed. */
export function isSameRow(old: RowKey, now: RowKey): boolean {
  const marks = old.marks.length > 0 ? old.marks : old.texts;
  const lost = marks.filter((text) => !now.texts.includes(text));
  if (old.ownButtons.some((text) => !now.texts.includes(text) && now.counts.has(text))) return false;
  if (lost.length === 0) return true;
  const gained = now.texts.filter((text) => !old.texts.includes(text));
  const hasShifted =
    old.marks.length > 0 &&
    (lost.some((text) => hasLetters(text) && now.counts.has(text)) ||
      gained.some((text) => hasLetters(text) && old.counts.get(text) === 1));
  const losesId = lost.some((text) => !hasLetters(text)) && marks.some(hasLetters);
  // With no title to go by, the name may be the first text or the longest.
  const keepsName = old.title
    ? !lost.includes(old.title)
    : !lost.includes(marks.find(hasLetters) ?? '') &&
      (!lost.includes(longestOf(marks) ?? '') || lost.length < marks.length / 2);
  return !hasShifted && !losesId && keepsName;
}

/** A button that toggles, a status line or a count changes its words while its neighbours keep theirs. */
function isRenamed(row: Element, old: RowKey, now: RowKey): boolean {
  const withoutCount = ({ texts }: RowKey): string => texts.join().replace(/\(\d+\)/g, '');
  // A field that was all that the row showed has been emptied.
  if (now.texts.length === 0 && old.isTyped) return true;
  const isEntry = row.matches(`${ROW},a`) || (row.querySelector('a,button') && !row.querySelector('[role=combobox]'));
  const isButtons = now.texts.every((text) => old.texts.includes(text) || textsOf(row).buttons.includes(text));
  const mayRename = !isEntry || isButtons || withoutCount(old) === withoutCount(now);
  const isOthers = ([text, count]: [string, number]): boolean => count > Number(now.texts.includes(text));
  return (
    mayRename && [...now.counts].filter(isOthers).every(([text]) => old.counts.has(text) && !old.marks.includes(text))
  );
}

/** Twins look the same whichever is which, but their neighbours show when the content has moved through them. */
function hasMovedOn({ neighbour }: RowKey): boolean {
  const row = neighbour?.row.deref();
  return Boolean(
    row?.isConnected &&
    neighbour?.text &&
    !textsOf(row).all.includes(neighbour.text) &&
    textsOf(row).buttons.length < textsOf(row).all.length,
  );
}

const keys = new WeakMap<Element, RowKey>();

export const keyOfRow = perLook((row: Element): RowKey => {
  const [old, now] = [keys.get(row), describeRow(row)];
  if (old && !hasMovedOn(old) && (isSameRow(old, now) || isRenamed(row, old, now))) return Object.assign(old, now);
  keys.set(row, now);
  return now;
});

/** What is typed into a row changes its texts, and not what it stands for. */
export function followTyping(event: Event): void {
  for (const row of event.isTrusted ? event.composedPath() : []) {
    const key = row instanceof Element && keys.get(row);
    if (key) Object.assign(key, describeRow(row as Element), { neighbour: undefined });
  }
}
