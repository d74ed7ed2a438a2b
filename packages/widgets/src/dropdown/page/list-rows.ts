/** The rows that a dropdown draws, wherever in the document and with whatever roles. */
import {
  closest,
  idOf,
  isDisabled,
  isDisplayed,
  isDrawn,
  isWithin,
  parentOf,
  queryDeep,
  squash,
  textOf,
} from '@szkrabok/driver/page';
import { isValueIn, layerOf, textHolders } from '../../field/page/parts.ts';

export interface Row {
  id: number;
  label: string;
  /** What else it goes by: its first line, its title, its value. */
  aliases: string[];
  disabled: boolean;
  /** Some lists also mark the row under the pointer as selected. */
  selected: boolean;
  /** It is one of several that are chosen, and a click would take it away. */
  ticked: boolean;
}

export interface Dropdown {
  control: Element;
  box: Element;
  /** The elements whose text was on show before it was opened. */
  before: Set<Element>;
  /** Its list has been seen over the page, so new text beside the control is what was chosen. */
  floats?: boolean;
}

const ROWS = '[role=option],[role^=menuitem],[role=treeitem]';
const MESSAGES = '[role=tooltip],[role=alert],[role=status],[role=log]';

/** The lists named by `aria-controls` or `aria-owns`. For a list that only screen readers see, the layer around it. */
function controlled({ control, box }: Dropdown): Element[] {
  const root = control.getRootNode() as Document | ShadowRoot;
  return [control, ...box.querySelectorAll('[aria-controls],[aria-owns]')]
    .flatMap((each) => `${each.getAttribute('aria-controls')} ${each.getAttribute('aria-owns')}`.split(' '))
    .flatMap((name) => root.getElementById(name) ?? [])
    .map((list) => (isDrawn(list) ? list : (layerOf(list, box) ?? list)));
}

/** A list that takes room in the page, rather than floating, is close to its control. */
function isBeside(element: Element, box: Element): boolean {
  const parent = parentOf(box) ?? box;
  return !isWithin(element, box) && isWithin(element, parentOf(parent) ?? parent);
}

const isRow = (element: Element): boolean =>
  element.matches('a,button,label,li') || !/^(inline|contents)/.test(getComputedStyle(element).display);

export function rowElements(dropdown: Dropdown): Element[] {
  const { control, box, before } = dropdown;
  const lists = controlled(dropdown);
  const root = control.getRootNode();
  const homes = [box, ...lists, ...(root instanceof ShadowRoot ? [root.host] : [])];
  const own = homes.flatMap((home) => queryDeep(home, ROWS)).filter((row) => isDrawn(row) && !isValueIn(box, row));
  if (own.length > 0) return [...new Set(own)];

  const inLayers = [...lists.flatMap(textHolders), ...textHolders(box).filter((each) => layerOf(each, box))].filter(
    isDrawn,
  );
  const fresh = (): Element[] =>
    textHolders(document.body).filter((each) => !before.has(each) && isDisplayed(each) && isDrawn(each));
  const texts = (inLayers.length > 0 ? inLayers : fresh()).filter(
    (each) => !each.closest(MESSAGES) && !isValueIn(box, each),
  );
  const withRoles = texts.flatMap((each) => closest(each, (around) => around.matches(ROWS)) ?? []);
  if (withRoles.length > 0) return [...new Set(withRoles)];
  const floating = texts.filter((each) => layerOf(each, box));
  const listed =
    floating.length > 0 || dropdown.floats
      ? floating
      : texts.filter((each) => inLayers.length > 0 || isBeside(each, box));
  return [...new Set(listed.map((each) => closest(each, isRow) ?? each))];
}

export function describeRow(row: Element): Row {
  const label = textOf(row) || squash(row.ariaLabel ?? '');
  // A row with no role may be only the text in an element that has the title and the state.
  const parent = parentOf(row);
  const whole = [row, ...(parent && squash(parent.textContent) === squash(row.textContent) ? [parent] : [])];
  const attributes = whole.flatMap((each) =>
    ['value', 'data-value', 'aria-label', 'title'].flatMap((name) => each.getAttribute(name) ?? []),
  );
  const firstLine = row instanceof HTMLElement ? row.innerText.trim().split('\n', 1) : [];
  return {
    id: idOf(row),
    label,
    aliases: [...firstLine, ...attributes].map(squash).filter(Boolean),
    disabled: isDisabled(row) || getComputedStyle(row).cursor === 'not-allowed',
    selected: whole.some((each) => each.matches('[aria-selected=true],[aria-checked=true]')),
    ticked: whole.some((each) =>
      each.matches('[aria-checked=true],[aria-multiselectable=true] [aria-selected=true],:has(input:checked)'),
    ),
  };
}
