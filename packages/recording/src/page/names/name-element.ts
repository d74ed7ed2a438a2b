/** Names an element for a spec by what identifies it to a person: its role and name, within its row, card or dialog. */
import {
  columnOver,
  isChecked,
  isListItem,
  isNativeField,
  isPassword,
  isVisible,
  type Naming,
  type Part,
  type Query,
  roleOf,
} from '@szkrabok/driver/page';
import { choiceOf } from './choice.ts';
import { isRecord, type Key, keysOf, mayBeShared, WEAK } from './keys.ts';
import { holdsEntry, kindQueries, markedQueries, wordedQueries } from './queries.ts';
import { locatorRole } from './roles.ts';
import { ancestorsOf, Search } from './search.ts';

const DIALOG = /^(dialog|alertdialog)$/;
const LANDMARK = /^(navigation|main|menu|menubar|toolbar|tablist|tabpanel|listbox|tree|search|banner|complementary)$/;
const MOST_LEVELS = 25;
const WIDGET_ELEMENTS = 40;

const asParts = (queries: Query[]): Part[] => queries.map((query) => ({ query }));

const wordsOf = (query: Query): string =>
  'text' in query ? query.text : query.by === 'role' ? (query.name ?? '') : '';

const withKeys = (query: Query, item: Element, keys: Key[]): Part => ({
  query,
  has: keys.filter((key) => key.holder !== item || key.query.by !== 'ownText').map((key) => key.query),
  ownText: keys.find((key) => key.holder === item && key.query.by === 'ownText')?.text,
});

function memoized<Value>(work: (element: Element) => Value): (element: Element) => Value {
  const known = new Map<Element, Value>();
  return (element) => (known.has(element) ? known : known.set(element, work(element))).get(element) as Value;
}

class Namer {
  private readonly keysOf = memoized(keysOf);

  constructor(
    private readonly target: Element,
    private readonly search: Search,
  ) {}

  /** The nearest row or card around the element that says something besides it. */
  private readonly rowAround = memoized((element) =>
    ancestorsOf(element).find(
      (each) =>
        isRecord(each, this.target) &&
        this.keysOf(each).some(({ holder, rank }) => rank <= WEAK && !element.contains(holder)),
    ),
  );

  /** The element by its kind and its key. Where the key is not enough, a second one goes with it. */
  private *keyed(element: Element): Generator<Part> {
    const keys = holdsEntry(element) ? [] : this.keysOf(element);
    const kinds = kindQueries(element).slice(0, 3);
    const isCommon = ({ query }: Key): boolean =>
      kinds.slice(0, 1).some((kind) => this.search.find([{ query: kind, has: [query] }], 4).length > 3);
    const first = keys.find((key) => key.rank < WEAK && !isCommon(key)) ?? keys[0];
    if (!first) return;
    const others = keys.filter((key) => key !== first);
    // A key that is the only one of its kind among the rows that were compared may not be so among all, or later.
    const isDoubtful = !this.search.isWhole || (isRecord(element, this.target) && mayBeShared(element, first));
    const isOwn = ({ holder }: Key): boolean => element !== this.target && this.target.contains(holder);
    const spare = isDoubtful && others.find((key) => key.rank < WEAK && !isOwn(key) && !isCommon(key));
    for (const kind of kinds) yield withKeys(kind, element, spare ? [first, spare] : [first]);
    for (const other of others) for (const kind of kinds) yield withKeys(kind, element, [first, other]);
  }

  /** The scopes to try for a part, the simplest first. In a row, the row is named even while it is the only one. */
  private *scopes(element: Element, part: Part, plain: boolean): Generator<Part[] | undefined> {
    const ancestors = ancestorsOf(element).slice(0, MOST_LEVELS);
    const row = this.rowAround(element);
    const key = row && this.keysOf(row)[0];
    const namesRow = key && [part.query, ...(part.has ?? [])].some((query) => wordsOf(query).includes(key.text));
    const isBound = row !== undefined && !namesRow && !(element !== this.target && isRecord(element, this.target));
    if (!isBound) {
      const dialog = ancestors.find((each) => DIALOG.test(locatorRole(each)));
      if (dialog) yield this.region(dialog);
      yield [];
    }
    const within = isBound ? ancestors.slice(0, ancestors.indexOf(row) + 1) : ancestors;
    if (row) yield this.region(row);
    for (const each of within) yield this.region(each);
    if (plain) for (const each of within) yield this.wrapper(each);
  }

  /** The first of the parts that finds the element alone, in the simplest scope. Hidden twins are left out only if need be. */
  private first(element: Element, parts: Iterable<Part>, plain = false): Part[] | undefined {
    const isAlone = (all: Part[]): boolean => {
      const [one, another] = this.search.find(all, 2);
      return one === element && !another;
    };
    for (const part of parts) {
      const mayHaveHiddenTwins = part.query.by !== 'role' && isVisible(element);
      for (const each of [part, ...(mayHaveHiddenTwins ? [{ ...part, visible: true }] : [])])
        for (const scope of this.scopes(element, part, plain))
          if (scope && isAlone([...scope, each])) return [...scope, each];
    }
    return undefined;
  }

  /** A widget that is drawn around one field is known by that field. */
  private byField(): Part[] | undefined {
    const { target } = this;
    const fields = target.querySelectorAll('input:not([type=hidden]),select,textarea,[role=combobox]');
    const [field] = fields;
    if (!field || fields.length > 1 || target.querySelectorAll('*').length > WIDGET_ELEMENTS) return undefined;
    if (field.matches('[type=checkbox],[type=radio]') && isRecord(target, target)) return undefined;
    const queries = [...wordedQueries(field, false).filter(({ by }) => by !== 'placeholder'), ...markedQueries(field)];
    const kinds = kindQueries(target).slice(0, 2);
    return (
      this.first(
        target,
        queries.flatMap((has) => kinds.map((query) => ({ query, has: [has] }))),
      ) ??
      this.above(target, field, queries) ??
      this.above(target, field, kindQueries(field).slice(0, 1), true)
    );
  }

  /** An element as an ancestor of something in it that can be named. */
  private above(outer: Element, inner: Element, queries: Query[], plain = false): Part[] | undefined {
    const levels = ancestorsOf(inner).indexOf(outer) + 1;
    const isNear = levels > 0 && inner.getRootNode() === outer.getRootNode();
    const parts = isNear ? this.first(inner, asParts(queries), plain) : undefined;
    return parts && [...parts, { query: { by: 'parent', levels } }];
  }

  /** An ancestor that means something to a person or to the page's authors. */
  private readonly region = memoized((element): Part[] | undefined => {
    if (element === document.body || element === document.documentElement) return undefined;
    const role = locatorRole(element);
    if (isRecord(element, this.target) && this.keysOf(element).length > 0)
      return this.first(element, this.keyed(element));
    const named = wordedQueries(element, false).filter(({ by }) => by === 'role' || by === 'testId');
    const isTitled = (): boolean =>
      isListItem(element, roleOf(element)) ||
      (this.keysOf(element)[0]?.rank === 0 && !element.matches('table,thead,tbody'));
    return (
      this.first(
        element,
        asParts([...named, ...(DIALOG.test(role) || LANDMARK.test(role) ? [{ by: 'role', role } as const] : [])]),
      ) ??
      this.first(element, asParts(markedQueries(element))) ??
      (isTitled() && Number(this.keysOf(element)[0]?.rank) < WEAK
        ? this.first(element, this.keyed(element))
        : undefined)
    );
  });

  /** Any other ancestor: by its kind, or by the caption that it puts beside the target. */
  private readonly wrapper = memoized((element): Part[] | undefined => {
    const byKind = this.first(element, asParts(kindQueries(element)));
    const [key] = byKind || element.getElementsByTagName('*')[WIDGET_ELEMENTS] ? [] : this.keysOf(element);
    const isCaption = key && key.rank < WEAK && !this.target.contains(key.holder);
    return isCaption ? this.above(element, key.holder, [key.query]) : byKind;
  });

  /** By its kind alone. Of several lists of which only one shows, that one is better known by what it holds. */
  private byKind(kinds: Part[]): Part[] | undefined {
    const found = this.first(this.target, kinds, true);
    return (found?.some(({ visible }) => visible) && this.first(this.target, this.keyed(this.target))) || found;
  }

  /** A drawn dropdown with no name, by what it shows. That may be its value, but it says more than its position does. */
  private byShownText(): Part[] | undefined {
    const { target } = this;
    const [key] = target.matches('[role=combobox]:not(input,select,textarea)') ? this.keysOf(target) : [];
    return key && this.first(target, [withKeys({ by: 'role', role: 'combobox' }, target, [key])]);
  }

  private positionOf(element: Element, scope: Part[], part: Part): Part[] | undefined {
    const { isWhole, refused } = this.search;
    const search = isWhole ? this.search : Object.assign(new Search(element, Infinity), { refused });
    const all = search.find([...scope, part]);
    const index = all.indexOf(element);
    const field = element.querySelector('input:not([type=hidden],[type=checkbox],[type=radio]),textarea,select');
    const value = field && isNativeField(field) && !isPassword(field) ? field.value : undefined;
    return index < 0 ? undefined : [...scope, { ...part, position: { index, count: all.length, value } }];
  }

  /** Counts among as few elements as it can: the rows that say the same, or else the matches in the nearest region. */
  private byPosition(own: Part[]): Part[] | undefined {
    const { target } = this;
    const ancestors = ancestorsOf(target);
    const row = this.rowAround(target) ?? ancestors.find((each) => isRecord(each, target));
    const regionAround = (element: Element): Part[] => ancestorsOf(element).map(this.region).find(Boolean) ?? [];
    let scope = row && this.region(row);
    if (row && !scope) {
      const kinds = [...[...this.keyed(row)].slice(0, 1), ...kindQueries(row).map((query) => ({ query }))];
      for (const kind of kinds) scope ??= this.positionOf(row, regionAround(row), kind);
    }
    scope ??= regionAround(target);
    for (const part of own) {
      const placed = this.positionOf(target, scope, part);
      if (placed) return placed.at(-1)?.position?.count === 1 ? [...scope, part] : placed;
    }
    return undefined;
  }

  name(): Naming | undefined {
    const { target } = this;
    const isRow = isRecord(target, target);
    const row = this.rowAround(target);
    const worded = asParts(wordedQueries(target, isRow || row !== undefined));
    const marked = asParts(markedQueries(target));
    const kinds = asParts(kindQueries(target));
    // A list or a panel is not named by its first row, which may change.
    const key = holdsEntry(target) ? undefined : this.keysOf(target)[0];
    const isKeyed = key !== undefined && (isRow || key.rank < WEAK || target.matches('a,button,[role=button]'));
    const isTitled = isKeyed && (isRow || key.rank === 0 || target.querySelectorAll('*').length < 12);
    const found =
      this.first(target, worded) ??
      (target.matches('tr,li,[draggable=true]') ? undefined : this.byField()) ??
      (isRow && isKeyed ? this.first(target, this.keyed(target)) : undefined) ??
      this.first(target, marked) ??
      this.first(target, worded, true) ??
      (isTitled ? this.first(target, this.keyed(target), true) : undefined) ??
      (isTitled ? this.above(target, key.holder, [key.query]) : undefined) ??
      (worded.length > 0 || (isRow && isKeyed) ? undefined : this.byKind(kinds)) ??
      this.byShownText() ??
      this.byPosition([...worded, ...(isTitled ? [...this.keyed(target)].slice(0, 1) : []), ...kinds]);
    if (!found) return undefined;
    const rowParts = row ? this.region(row) : undefined;
    const checked = isChecked(target);
    const keys = row && this.keysOf(row);
    return {
      parts: found,
      row: rowParts,
      rowTexts: keys?.map(({ text }) => text),
      rowColumns: keys?.map(({ holder }) => columnOver(holder)),
      checked: typeof checked === 'boolean' ? checked : undefined,
      choice: choiceOf(target),
    };
  }
}

/** Undefined for an element that Playwright cannot reach, as in a closed shadow root. */
export function nameElement(element: Element, search = new Search(element)): Naming | undefined {
  const isClosed = (each: Element): boolean => (each.parentNode as Partial<ShadowRoot> | null)?.mode === 'closed';
  return [element, ...ancestorsOf(element)].some(isClosed) ? undefined : new Namer(element, search).name();
}
