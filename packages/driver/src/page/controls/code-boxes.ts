/** A code that is spread over a row of small inputs. */
import { parentOf, queryDeep } from '../dom/tree.ts';
import { isRendered } from '../dom/visibility.ts';

const WIDEST = 90;
const LEVELS = 3;

const isBox = (element: Element): element is HTMLInputElement =>
  element instanceof HTMLInputElement &&
  /^(text|tel|number|password)$/.test(element.type) &&
  (element.maxLength === 1 || element.offsetWidth <= WIDEST) &&
  isRendered(element);

/** Searches as far around a box as its row can reach. */
function queryAround(box: Element, selector: string): Element[] {
  let around = parentOf(box);
  for (let level = 1; level < LEVELS; level++) around = (around && parentOf(around)) ?? around;
  return around ? queryDeep(around, selector) : [];
}

/** The input and those like it that follow it, or nothing if it stands alone. */
export function boxesFrom(first: Element): HTMLInputElement[] {
  if (!isBox(first)) return [];
  const inputs = queryAround(first, 'input:not([type=hidden])');
  const rest = inputs.slice(inputs.indexOf(first));
  // The first box may have room for the whole code, so that a phone can fill it in.
  const takesOne =
    first.maxLength === 1 || (first.maxLength > 3 && (rest[1] as HTMLInputElement | undefined)?.maxLength === 1);
  const end = rest.findIndex((each) => !isBox(each) || (each !== first && (each.maxLength === 1) !== takesOne));
  const row = rest.slice(0, end < 0 ? undefined : end).filter(isBox);
  return row.length > 1 ? row : [];
}

/** The row of a code's boxes that the input is in, wherever it stands in it. */
export function boxesAround(input: HTMLInputElement): HTMLInputElement[] {
  if (!isBox(input)) return [];
  const rows = queryAround(input, 'input').map(boxesFrom);
  const isCode = (row: HTMLInputElement[]): boolean => row.length >= 4 && row.every(({ value }) => value.length <= 1);
  return rows.find((row) => row.includes(input) && isCode(row)) ?? [];
}
