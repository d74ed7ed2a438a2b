/** What one element contributes to a snapshot, apart from its children. */
import type { Item, Note } from '../../lines/line.ts';
import { entryFor } from '../controls/chips.ts';
import { actsApart, isTrim, pointerRole } from '../controls/clickables.ts';
import { endsOf, isSurface } from '../controls/drawing.ts';
import { editorPart } from '../controls/editors.ts';
import { captionOf, firstTextIn } from '../controls/hints.ts';
import { sectionsAround, sectionsIn } from '../controls/sections.ts';
import { innerTwinOf, isLabelled, nameOf, textOf } from '../dom/names.ts';
import { perLook } from '../dom/per-look.ts';
import {
  CONTENT_NAMED,
  CONTROLS,
  holdsControl,
  isControlRole,
  isEditingHost,
  isFileInput,
  isNativeField,
  roleOf,
} from '../dom/roles.ts';
import { childrenOf, squash } from '../dom/tree.ts';
import { isRendered } from '../dom/visibility.ts';
import { undrawnIn } from './grids.ts';
import { blockingDialog } from './modal.ts';
import type { Piece } from './piece.ts';

const OPAQUE = new Set('canvas video audio embed object'.split(' '));
/** Controls that may hold small controls of their own, such as a tab's close button. */
const ROWS = new Set('tab option treeitem'.split(' '));
export const TITLED = new Set('navigation alert menu menubar tablist toolbar tree tooltip'.split(' '));
const TITLED_IF_LABELLED = new Set('form group radiogroup region table grid'.split(' '));
const NAME_LENGTH = 100;
/** A picture with no words is worth a mention from this many pixels a side. */
const LARGE_PICTURE = 200;

/** What the elements around say about this one. */
export interface Surroundings {
  /** The text here is already in a control's name or value. */
  muted: boolean;
  cursor: string;
  /** The nearest thing around that has a ref, and may hold icons that act apart from it. */
  row?: { element: Element; role: string };
  /** The menu item, tab or tree item around it. */
  item?: Element;
  /** Inside a diagram. */
  drawing: boolean;
}

export interface Own {
  piece?: Piece;
  /** How to treat the element's content: as text, as already said, or not at all. */
  content: 'text' | 'muted' | 'skip';
  /** The role under which it becomes the `row` of what is inside. */
  row?: string;
  /** Words inside it that stand in for its name. */
  said?: Node;
}

const control = (element: Element, role: string, of = element): Piece => ({ kind: 'control', node: element, role, of });

const mark = (element: Element, part: Item | Note, withRef = true): Piece => ({
  kind: 'mark',
  node: element,
  part,
  ...(withRef && { ref: element }),
});

function ofControl(element: Element, role: string): Own {
  const piece = control(element, role);
  if (isNativeField(element)) return { piece, content: 'skip' };
  if (isEditingHost(element)) return { piece, content: 'muted' };
  const namedByText = role === 'combobox' && !nameOf(element, role) && !captionOf(element);
  if (namedByText) return { piece, content: 'text', said: firstTextIn(element) };
  const muted = CONTENT_NAMED.has(role) && (!isLabelled(element) || isSaidBy(element, element));
  return { piece, content: muted ? 'muted' : 'text', row: ROWS.has(role) ? role : undefined };
}

function ofLabel(label: HTMLLabelElement, field: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement): Own {
  const standsIn = !isRendered(field) && /checkbox|radio/.test(field.type);
  if (!standsIn && !isRendered(field) && !isFileInput(field) && !entryFor(field)) return { content: 'text' };
  const muted = (!isLabelled(field) && label.ariaHidden !== 'true') || isSaidBy(label, field);
  return { piece: standsIn ? control(label, roleOf(field), field) : undefined, content: muted ? 'muted' : 'text' };
}

function ofClickable(element: Element, role: string): Own {
  const wraps = holdsControl(element);
  const isShort = element.textContent.length <= NAME_LENGTH || textOf(element).length <= NAME_LENGTH;
  if (!wraps && !element.shadowRoot && isShort) {
    const muted = !isLabelled(element) || isSaidBy(element, element);
    return { piece: control(element, role), content: muted ? 'muted' : 'text', row: role };
  }
  // What only wraps controls is clicked through them; but to drag it is another thing.
  const isItsOwn =
    !wraps || role === 'draggable' || (!element.shadowRoot && hasOwnText(element) && !wrapsCombobox(element));
  return isItsOwn ? { piece: mark(element, { role }), content: 'text', row: role } : { content: 'text' };
}

function ofPicture(element: Element, role: string): Piece | undefined {
  const name = element.ariaHidden === 'true' ? '' : nameOf(element, role);
  if (name) return mark(element, { role: 'img', name }, false);
  if (!(element instanceof HTMLImageElement) || element.hasAttribute('alt')) return undefined;
  const { width, height } = element;
  return Math.min(width, height) >= LARGE_PICTURE ? mark(element, { note: 'picture', width, height }) : undefined;
}

export function ownPiece(element: Element, role: string, style: CSSStyleDeclaration, outer: Surroundings): Own {
  const { localName } = element;
  if (
    isStandIn(element) ||
    entryFor(element) ||
    (role === 'separator' && !element.firstElementChild) ||
    (role === 'menuitem' && isTrim(element))
  )
    return { content: 'skip' };
  if (element instanceof HTMLInputElement && sectionsAround(element)) return { content: 'skip' };
  if (sectionsIn(element).length > 0) return { piece: control(element, 'textbox'), content: 'text' };
  const receiver = editorPart(element);
  if (receiver instanceof Element) return { piece: control(element, 'textbox', receiver), content: 'text' };
  if (outer.item && innerTwinOf(outer.item) === element) return { content: 'muted' };
  if (isControlRole(role)) return ofControl(element, role);
  if (element instanceof HTMLLabelElement && element.control && isNativeField(element.control))
    return ofLabel(element, element.control);
  if (OPAQUE.has(localName) && !outer.muted) return { piece: mark(element, { role: localName }), content: 'skip' };
  if (!outer.muted && isSurface(element) && element.ariaHidden !== 'true') {
    const name = nameOf(element, 'img');
    return { piece: mark(element, { role: 'svg', name: name || undefined }), content: 'text' };
  }
  const ends = outer.drawing && !outer.muted ? endsOf(element, style) : undefined;
  if (ends) return { piece: mark(element, { role: 'line', ends }), content: 'skip' };

  const { cursor } = style;
  if (outer.row && actsApart(element, outer.row.element, outer.row.role, cursor !== outer.cursor))
    return { piece: control(element, 'clickable'), content: 'skip' };
  const invited = outer.muted ? '' : pointerRole(element, cursor, outer.cursor);
  if (invited && !isTrim(element)) return ofClickable(element, invited);

  if (role === 'progressbar')
    return {
      piece: mark(element, { role, value: progressOf(element) }, false),
      content: localName === 'progress' ? 'skip' : 'text',
    };
  return {
    piece: role === 'img' && !outer.muted ? ofPicture(element, role) : undefined,
    content: OPAQUE.has(localName) ? 'skip' : 'text',
  };
}

const wrapsCombobox = (element: Element): boolean =>
  element.querySelector(':scope > input[role=combobox]') !== null && element.clientHeight < 80;

/** Whether the visible text of `element` is in the name of `control`, so that showing both would say it twice. */
const isSaidBy = (element: Element, control: Element): boolean =>
  nameOf(control, roleOf(control) || 'clickable')
    .toLowerCase()
    .includes(squash(element instanceof HTMLElement ? element.innerText : element.textContent).toLowerCase());

/** Whether any of its text is outside the controls that it holds. */
const hasOwnText = (element: Element): boolean =>
  [...childrenOf(element)].some((child) =>
    child instanceof Element
      ? !child.matches(CONTROLS) && hasOwnText(child)
      : child instanceof Text && /\S/.test(child.data),
  );

/** A custom select keeps an unseen input, to take part in its form. */
const isStandIn = (element: Element): boolean =>
  element instanceof HTMLInputElement &&
  element.matches('[aria-hidden=true][tabindex="-1"]') &&
  element.type === 'text' &&
  getComputedStyle(element).opacity === '0';

const progressOf = (element: Element): string | undefined =>
  element.ariaValueText ?? element.ariaValueNow ?? element.getAttribute('value') ?? undefined;

const openDialog = perLook<Document, Element | undefined>(blockingDialog);

export function titleOf(
  element: Element,
  role: string,
  style: CSSStyleDeclaration,
): (Piece & { kind: 'mark' }) | undefined {
  if (role === 'heading') {
    const level = Number(element.ariaLevel ?? element.localName[1]) || 2;
    return { kind: 'mark', part: { note: 'heading', level: Math.min(Math.max(level, 1), 6) } };
  }
  if (element === openDialog(document) && !/dialog/.test(role))
    return { kind: 'mark', part: { role: 'dialog' }, ref: element };
  const undrawn = /^(table|(tree)?grid)$/.test(role) ? undrawnIn(element) : [];
  if (undrawn.length > 0)
    return {
      kind: 'mark',
      part: { role, name: squash(element.ariaLabel ?? '') || undefined, states: undrawn },
      ref: element,
    };
  const dialog = role === 'dialog' || role === 'alertdialog';
  if (dialog || TITLED.has(role) || (TITLED_IF_LABELLED.has(role) && element.ariaLabel)) {
    const name = dialog ? nameOf(element, role) : squash(element.ariaLabel ?? '');
    const part = { role, name: name || undefined };
    return dialog
      ? { kind: 'mark', part, ref: element }
      : { kind: 'mark', part: { ...part, opens: true }, titles: element };
  }
  const scrolls = /auto|scroll/.test(style.overflowY) && element.scrollHeight > element.clientHeight + 20;
  const page = element === document.body || element === document.documentElement;
  return scrolls && !page && !isControlRole(role)
    ? { kind: 'mark', part: { role: 'scrollable' }, ref: element }
    : undefined;
}
