/** A code that is spread over a row of small inputs. */
import { isRendered, parentOf, queryDeep } from './tree.ts';

const WIDEST = 90;
const LEVELS = 3;

const isBox = (element: Element): element is HTMLInputElement =>
  element instanceof HTMLInputElement &&
  /^(text|tel|number|password)$/.test(element.type) &&
  (element.maxLength === 1 || element.offsetWidth <= WIDEST) &&
  isRendered(element);

/** The input and those like it that follow it, or nothing if it stands alone. */
export function boxesFrom(first: Element): HTMLInputElement[] {
  if (!isBox(first)) return [];
  let row: HTMLInputElement[] = [];
  for (let level = 0, around = parentOf(first); around && level < LEVELS; level++, around = parentOf(around)) {
    const inputs = queryDeep(around, 'input:not([type=hidden])');
    const rest = inputs.slice(inputs.indexOf(first));
    const end = rest.findIndex((each) => !isBox(each) || (each.maxLength === 1) !== (first.maxLength === 1));
    row = rest.slice(0, end < 0 ? undefined : end).filter(isBox);
  }
  return row.length > 1 ? row : [];
}
