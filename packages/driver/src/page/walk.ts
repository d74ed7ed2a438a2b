/** Turns the drawn tree under an element into lines. A Scope says which part of it is wanted. */
import { suspect } from './closed-roots.ts';
import { fitsOneItem, isCell, isItem, isListOfControls, isRow, joinLines } from './layout.ts';
import type { Line, Piece } from './lines.ts';
import { quote } from './markup.ts';
import { isLabelled, nameOf } from './names.ts';
import {
  CONTENT_NAMED,
  CONTROLS,
  holdsControl,
  invitesClicks,
  isControlRole,
  isEditingHost,
  isFileInput,
  isNativeField,
  roleOf,
} from './roles.ts';
import { childrenOf, isRendered, squash } from './tree.ts';

/** `State` is what a scope hands from an element to its children. */
export interface Scope<State> {
  start: State;
  /** The state for the element's children, or undefined to leave the element out. */
  enter(element: Element, style: CSSStyleDeclaration, state: State): State | undefined;
  children(element: Element, state: State): Iterable<Node>;
  takes(node: Node, state: State): boolean;
}

export const EVERYTHING: Scope<true> = { start: true, enter: () => true, children: childrenOf, takes: () => true };

/** The shadow roots that walks have met, for whoever watches the page change. */
export const shadowRoots = new Set<ShadowRoot>();

const UNSEEN = new Set('script style template noscript head title desc defs metadata szkrabok-annotate'.split(' '));
const OPAQUE = new Set('canvas video audio embed object'.split(' '));
const TITLED = new Set('navigation alert menu menubar tablist toolbar tree tooltip'.split(' '));
const TITLED_IF_LABELLED = new Set('form group radiogroup region table grid'.split(' '));

interface Context {
  block: Element;
  group: Element | undefined;
  /** The text here is already in a control's name or value. */
  muted: boolean;
  pointer: boolean;
  /** Inside something that has a ref for clicking. */
  clickable: boolean;
}

class Walker<State> {
  readonly lines: Line[] = [];
  private open: Line | undefined;
  private readonly scope: Scope<State>;
  private readonly joinLists: boolean;

  constructor(scope: Scope<State>, joinLists: boolean) {
    this.scope = scope;
    this.joinLists = joinLists;
  }

  private add(piece: Piece, { block, group }: Context): Line {
    if (!this.open) this.lines.push((this.open = { pieces: [], block, group }));
    this.open.pieces.push(piece);
    return this.open;
  }

  private gap(): void {
    this.open?.pieces.push({ kind: 'mark', text: '' });
  }

  private text(node: Text, style: CSSStyleDeclaration, context: Context, state: State): void {
    const blank = !/\S/.test(node.data);
    if (context.muted || (blank && !this.open) || style.visibility !== 'visible') return;
    if (!blank && !this.scope.takes(node, state)) return;
    if (!node.data.includes('\n') || style.whiteSpaceCollapse === 'collapse') {
      return void this.add({ kind: 'text', node, text: node.data.replace(/\s+/g, ' ') }, context);
    }
    node.data.split('\n').forEach((text, index) => {
      if (index > 0) this.open = undefined;
      if (this.open || text.trim())
        this.add({ kind: 'text', node, text }, context).preformatted = style.whiteSpace === 'pre';
    });
  }

  /** Adds what the element itself contributes. Says how to treat its content: as text, as already said, or not at all. */
  private own(
    element: Element,
    role: string,
    startsPointer: boolean,
    context: Context,
    state: State,
  ): 'text' | 'muted' | 'skip' {
    const add = (piece: Piece): Line | undefined =>
      this.scope.takes(element, state) ? this.add(piece, context) : undefined;
    const { localName } = element;
    if (isStandIn(element)) return 'skip';
    if (isControlRole(role)) {
      add({ kind: 'control', node: element, role, of: element });
      if (isNativeField(element)) return 'skip';
      if (isEditingHost(element)) return 'muted';
      return CONTENT_NAMED.has(role) && (!isLabelled(element) || isSaidBy(element, element)) ? 'muted' : 'text';
    }
    if (element instanceof HTMLLabelElement && element.control && isNativeField(element.control)) {
      const { control } = element;
      if (!isRendered(control) && /checkbox|radio/.test(control.type))
        add({ kind: 'control', node: element, role: roleOf(control), of: control });
      else if (!isRendered(control) && !isFileInput(control)) return 'text';
      return (!isLabelled(control) && element.ariaHidden !== 'true') || isSaidBy(element, control) ? 'muted' : 'text';
    }
    if (localName === 'iframe' || localName === 'frame') {
      this.open = undefined;
      const name = squash(element.getAttribute('title') ?? element.ariaLabel ?? '');
      // Both a screen and the rest of the page have a part of a frame, so no scope leaves it out.
      this.add(
        { kind: 'mark', node: element, text: `iframe${name && ` ${quote(name)}`}`, ref: element },
        context,
      ).frame = element;
      this.open = undefined;
      return 'skip';
    }
    if (!context.clickable && invitesClicks(element, startsPointer)) {
      const wraps = holdsControl(element);
      const simple = !wraps && !element.shadowRoot && element.textContent.length <= 100;
      if (simple) add({ kind: 'control', node: element, role: 'clickable', of: element });
      else if (!wraps || (!element.shadowRoot && hasOwnText(element)))
        add({ kind: 'mark', node: element, text: 'clickable', ref: element });
      return simple && (!isLabelled(element) || isSaidBy(element, element)) ? 'muted' : 'text';
    }
    if (OPAQUE.has(localName)) add({ kind: 'mark', node: element, text: localName, ref: element });
    else if (role === 'progressbar') add({ kind: 'mark', node: element, text: `progressbar${progressOf(element)}` });
    else if (role === 'img' && !context.muted && element.ariaHidden !== 'true') {
      const name = nameOf(element, role);
      if (name) add({ kind: 'mark', node: element, text: `img ${quote(name)}` });
    }
    return OPAQUE.has(localName) || localName === 'progress' ? 'skip' : 'text';
  }

  visit(element: Element, outer: Context, outerState: State): void {
    if (UNSEEN.has(element.localName)) return;
    const style = getComputedStyle(element);
    const { display } = style;
    if (display === 'none') {
      if (isFileInput(element)) this.own(element, 'button', false, outer, outerState);
      return;
    }
    const state = this.scope.enter(element, style, outerState);
    if (state === undefined) return;
    if (element.localName === 'br') return void (this.open = undefined);
    if (element.shadowRoot) shadowRoots.add(element.shadowRoot);
    else suspect(element);

    const role = roleOf(element);
    const cell = isCell(element, role);
    const inline = display === 'inline' || display === 'contents' || element instanceof SVGTSpanElement;
    const block = !inline && !cell && !outer.muted && !display.startsWith('inline');
    const item = block && isItem(element, role);
    if (block) this.open = undefined;
    else if (cell && element.previousElementSibling && this.lines.at(-1)?.group === outer.group) this.separateCell();
    else if (!inline || element instanceof SVGTextElement) this.gap();

    const first = this.lines.length;
    const pointer = style.cursor === 'pointer';
    const context: Context = { ...outer, pointer };
    if (block) context.block = element;
    if (item || role === 'form') context.group = element;
    const content =
      style.visibility === 'visible' ? this.own(element, role, pointer && !outer.pointer, context, state) : 'text';
    if (content === 'muted') context.muted = context.clickable = true;
    if (content !== 'skip' && (inline || style.contentVisibility !== 'hidden')) {
      for (const child of this.scope.children(element, state)) {
        if (child instanceof Text) this.text(child, style, context, state);
        else if (child instanceof Element) this.visit(child, context, state);
      }
    }
    if (block) this.open = undefined;
    else if (!inline) this.gap();
    if (this.lines.length > first && !outer.muted) this.finish(element, role, style, first, item, block);
  }

  private separateCell(): void {
    (this.open ?? this.lines.at(-1))?.pieces.push({ kind: 'mark', text: '|' });
  }

  /** Joins and titles the lines that an element gave. */
  private finish(
    element: Element,
    role: string,
    style: CSSStyleDeclaration,
    first: number,
    item: boolean,
    block: boolean,
  ): void {
    const count = this.lines.length - first;
    if (block && count > 1 && count <= 100) {
      const lines = this.lines.slice(first);
      const list = this.joinLists && (role === 'list' || TITLED.has(role));
      if ((item && fitsOneItem(lines, isRow(element, role))) || (list && isListOfControls(lines))) {
        this.lines.splice(first, count, joinLines(lines, element));
      }
    }
    const head = this.lines[first];
    if (!head) return;
    const title = titleOf(element, role, style);
    if (title?.ref) this.lines.splice(first, 0, { block: element, group: head.group, pieces: [title] });
    else if (title) head.pieces.unshift(title);
  }
}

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

function progressOf(element: Element): string {
  const value = element.ariaValueText ?? element.ariaValueNow ?? element.getAttribute('value');
  return value === null ? '' : ` = ${quote(value)}`;
}

function titleOf(element: Element, role: string, style: CSSStyleDeclaration): (Piece & { kind: 'mark' }) | undefined {
  if (role === 'heading') {
    const level = Number(element.ariaLevel ?? element.localName[1]) || 2;
    return { kind: 'mark', text: '#'.repeat(Math.min(Math.max(level, 1), 6)) };
  }
  const dialog = role === 'dialog' || role === 'alertdialog';
  if (dialog || TITLED.has(role) || (TITLED_IF_LABELLED.has(role) && element.ariaLabel)) {
    const name = dialog ? nameOf(element, role) : squash(element.ariaLabel ?? '');
    const text = `${role}${name && ` ${quote(name)}`}`;
    return dialog ? { kind: 'mark', text, ref: element } : { kind: 'mark', text: `${text}:` };
  }
  const scrolls = /auto|scroll/.test(style.overflowY) && element.scrollHeight > element.clientHeight + 20;
  const page = element === document.body || element === document.documentElement;
  return scrolls && !page && !isControlRole(role) ? { kind: 'mark', text: 'scrollable', ref: element } : undefined;
}

export function walk<State>(roots: Element[], scope: Scope<State>, joinLists = true): Line[] {
  for (const root of shadowRoots) if (!root.isConnected) shadowRoots.delete(root);
  return roots.flatMap((root) => {
    const walker = new Walker(scope, joinLists);
    const pointer = root.parentElement !== null && getComputedStyle(root.parentElement).cursor === 'pointer';
    walker.visit(root, { block: root, group: undefined, muted: false, pointer, clickable: false }, scope.start);
    return walker.lines;
  });
}
