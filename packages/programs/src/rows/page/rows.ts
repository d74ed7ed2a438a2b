/** Finds a table or repeated items, and reads them. */
import {
  blockingDialog,
  elementsIn,
  holdsAtMost,
  isPassword,
  isRendered,
  queryDeep,
  required,
  shownId,
  undrawnIn,
} from '@szkrabok/driver/page';
import { linksIn } from '../../text/page/links.ts';
import { type Cells, type Item, lineOf, readTable, ROW, rowsOf, TABLE } from './cells.ts';
import { countBeside, headingOver, selectorOf } from './surroundings.ts';

export interface Row {
  cells: Cells;
  /** The address and the text of its main link, or its heading. */
  url?: string;
  title?: string;
  /** Its number among all the rows, if a list that draws only some states it. */
  position?: string;
  isChecked?: true;
}

export interface List {
  rows: Row[];
  /** Of cards that were looked for: a selector that finds them on another page, even if that has only one. */
  selector?: string;
  /** What a grid has more of than it has drawn. */
  undrawn: string[];
  /** The titles and the chosen tabs that say which list this is, without their numbers. */
  heading: string;
  /** How many rows the list says that it has. */
  stated?: number;
}

export interface Wanted {
  /** The items, or what holds them. With none, they are looked for. */
  ids: number[];
  /** The one element that was given holds the items, whatever it is. */
  isContainer?: boolean;
  /** Of several tables, take every one, and not only the fullest and those with its columns. */
  everyTable?: boolean;
  /** Only the rows with this text, which spares reading the others. */
  holding?: string;
  /** For each column, a selector within an item. */
  fields?: Cells;
}

const MENUS = 'nav,header,footer,aside,select,svg,tr,[role=navigation],[role^=menu],[role=tablist],[role=toolbar]';
/** A table with headings is more likely the list that is meant than other things that repeat. */
const TABLE_WEIGHT = 10;
const PANELS = { most: 5, elements: 100 };

/** `selector`, `selector@attribute` or `@attribute`, from the item. */
function readField(item: Element, written: string): string {
  const [, selector = '', attribute] = /^(.*?)(?:@([\w:-]+))?$/s.exec(written.trim()) ?? [];
  const element = selector ? (item.querySelector(selector) ?? queryDeep(item, selector)[0]) : item;
  if (!element || !attribute) return element ? lineOf(element) : '';
  if (attribute === 'value' && isPassword(element)) return '';
  const value = element.getAttribute(attribute);
  return value && (attribute === 'href' || attribute === 'src')
    ? (URL.parse(value, document.baseURI)?.href ?? value)
    : (value ?? '');
}

const weightOf = (items: Element[]): number =>
  items.reduce(
    (sum, item) => sum + Math.min(item.textContent.trim().length || item.getElementsByTagName('input').length, 200),
    0,
  );

function heaviest<Each>(all: Each[], weigh: (each: Each) => number): Each | undefined {
  return all
    .map((each) => ({ each, weight: weigh(each) }))
    .reduce((best, next) => (next.weight > best.weight ? next : best), {
      each: undefined as Each | undefined,
      weight: 0,
    }).each;
}

const dataRowsOf = (table: Element): Element[] =>
  rowsOf(table).filter((row) => row.querySelector('td,[role*=cell]') && !row.closest('thead'));

const tableWeight = (table: Element): number =>
  weightOf(dataRowsOf(table)) *
  (table.querySelector('th + th,[role=columnheader],thead') && !table.querySelector(TABLE) ? TABLE_WEIGHT : 1);

/** The panels of a page's layout are built alike too, but are few and large. */
const arePanels = (alike: Element[]): boolean =>
  alike.length <= PANELS.most &&
  alike.some((each) => !each.matches('li,article') && !holdsAtMost(each, PANELS.elements));

/** The table, or the siblings that are built alike, with the most text outside the page's menus. */
function mostRepeated(root: Element): Element[] {
  const isInMenu = (parent: Element): boolean =>
    parent !== root && root.contains(parent.closest(MENUS)) && parent.closest(MENUS) !== root;
  const groups = [root, ...queryDeep(root, '*')]
    .filter((parent) => parent.childElementCount > 1 && !isInMenu(parent) && !parent.closest(TABLE))
    .flatMap((parent) => [
      ...Map.groupBy(elementsIn(parent), (child) => `${child.localName}.${child.classList[0]}`).values(),
    ])
    .filter((alike) => alike.length > 1 && isRendered(alike[0] as Element) && !arePanels(alike));
  const tables = queryDeep(root, TABLE).map((table) => [table]);
  return (
    heaviest([...tables, ...groups], (all) => (all.length === 1 ? tableWeight(all[0] as Element) : weightOf(all))) ?? []
  );
}

function ofTables(tables: Element[], everyTable: boolean | undefined, isWanted: (row: Element) => boolean): Item[] {
  const read = new Map(tables.map((table) => [table, readTable(table, isWanted)]));
  const columnsOf = (items?: Item[]): string => Object.keys(items?.[0]?.cells ?? {}).join();
  const columns = columnsOf(read.get((tables.length > 1 && heaviest(tables, tableWeight)) || (tables[0] as Element)));
  return [...read.values()].filter((items) => everyTable || columnsOf(items) === columns).flat();
}

function ofCard(element: Element): Item {
  const link = element.closest('a[href]') ?? element.querySelector('a[href]');
  return { element, cells: { text: lineOf(element), ...(link && { url: readField(link, '@href') }) } };
}

function itemsOf({ ids, isContainer, everyTable, holding, fields }: Wanted): Item[] {
  const isWanted = (row: Element): boolean => holding === undefined || row.textContent.includes(holding);
  const given = ids.length > 0 ? ids.map(required) : [blockingDialog() ?? document.body];
  const [first] = given;
  const holds =
    first &&
    given.length === 1 &&
    !first.matches(`${TABLE},${ROW},tbody`) &&
    (isContainer || ids.length === 0 || first.matches('ul,ol,[role=list],[role=tree],[role=listbox]'));
  const inside = holds ? mostRepeated(first) : [];
  const found = (
    inside.length > 0 || ids.length === 0
      ? inside
      : given.flatMap((each) => (holds || each.matches('tbody') ? [...each.children] : each))
  ).filter(isRendered);
  const areTables = found.length > 0 && found.every((element) => element.matches(TABLE));
  if (fields)
    return (areTables ? found.flatMap(dataRowsOf) : found).map((element) => ({
      element,
      cells: Object.fromEntries(Object.entries(fields).map(([name, written]) => [name, readField(element, written)])),
    }));
  if (areTables) return ofTables(found, everyTable, isWanted);
  const [table, chosen] = [found[0]?.matches(ROW) && found[0].closest(TABLE), new Set(found)];
  const rows = table ? readTable(table, (row) => chosen.has(row) && isWanted(row)) : [];
  return rows.length > 0 ? rows : found.filter(isWanted).map(ofCard);
}

function describe({ element, cells }: Item): Row {
  const links = element.querySelector('a[href]') || element.closest('a[href]') ? linksIn(element) : [];
  const heading = element.querySelector('h1,h2,h3,h4,h5,h6');
  const link = heaviest(links, ({ text }) => text.length + 1);
  return {
    cells,
    url: link?.url,
    title: heading ? lineOf(heading) : link?.text,
    position: element.ariaRowIndex ?? element.ariaPosInSet ?? element.getAttribute('data-index') ?? undefined,
    isChecked:
      [...element.querySelectorAll('input:checked:not([type=radio]),[role=checkbox][aria-checked=true]')].some((box) =>
        isRendered(box.closest('label') ?? box),
      ) || undefined,
  };
}

/** A list that reuses its elements places them itself, in any order. */
function fromTop(items: Item[]): Item[] {
  if (!items[0] || getComputedStyle(items[0].element).position !== 'absolute') return items;
  const tops = new Map(items.map((item) => [item, item.element.getBoundingClientRect().top]));
  return items.toSorted((a, b) => Number(tops.get(a)) - Number(tops.get(b)));
}

/** The rows that were last read. */
export let latest: Element[] = [];

export function readList(wanted: Wanted): List {
  const items = fromTop(itemsOf(wanted));
  latest = items.map(({ element }) => element);
  const grid = latest[0]?.closest(TABLE);
  const stated =
    Number(grid?.ariaRowCount) > 0
      ? Number(grid?.ariaRowCount) - rowsOf(grid as Element).length + items.length
      : countBeside(latest);
  return {
    rows: items.map(describe),
    undrawn: grid ? undrawnIn(grid) : [],
    heading: headingOver(latest[0]),
    stated,
    selector: !grid && !wanted.ids.map(required).includes(latest[0] as Element) ? selectorOf(latest) : undefined,
  };
}

export const rowId = (index: number): number | undefined => latest[index] && shownId(latest[index]);
