/** Turns the drawn tree under an element into lines. A Scope says which part of it is wanted. */
import { writePart } from '../../lines/wording.ts';
import { isSurface } from '../controls/drawing.ts';
import { editorPart, findEditors } from '../controls/editors.ts';
import { notePossibleHost } from '../dom/closed-roots.ts';
import { perLook } from '../dom/per-look.ts';
import { isControlRole, isFileInput, roleOf } from '../dom/roles.ts';
import { childrenOf, squash, withoutGlyphs } from '../dom/tree.ts';
import { isDisplayed, isRendered } from '../dom/visibility.ts';
import { OVERLAY } from '../shared-names.ts';
import { fitsOneItem, isCell, isListItem, isListOfControls, isRow, isStrip, joinLines } from './layout.ts';
import { followMessages } from './messages.ts';
import { type Own, ownPiece, type Surroundings, TITLED, titleOf } from './own-piece.ts';
import { GAP, type PageLine, type Piece } from './piece.ts';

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

const UNSEEN = new Set(`script style template noscript head title desc defs metadata ${OVERLAY}`.split(' '));
/** Below this depth a page is read without its structure, since each level takes room on the stack. */
const DEEPEST = 500;
/** One text node is read up to this many characters. */
const LONGEST_TEXT = 200_000;

interface Context extends Surroundings {
  block: Element;
  group: Element | undefined;
  depth: number;
}

const isKeptCode = (text: Text, style: CSSStyleDeclaration): boolean =>
  style.whiteSpaceCollapse !== 'collapse' && Boolean(text.parentElement?.closest('code,pre'));

class Walker<State> {
  readonly lines: PageLine[] = [];
  /** Text that a control has taken as its name. */
  private readonly said = new Set<Node>();
  private open: PageLine | undefined;

  constructor(
    private readonly scope: Scope<State>,
    private readonly joinLists: boolean,
  ) {}

  private add(piece: Piece, { block, group }: Context): PageLine {
    if (!this.open) this.lines.push((this.open = { pieces: [], block, group }));
    this.open.pieces.push(piece);
    return this.open;
  }

  private gap(): void {
    this.open?.pieces.push(GAP);
  }

  private text(node: Text, style: CSSStyleDeclaration, context: Context, state: State): void {
    if (context.muted || style.visibility !== 'visible' || this.said.has(node)) return;
    const data = withoutGlyphs(node.substringData(0, LONGEST_TEXT));
    const blank = !/\S/.test(data);
    // Code that is shown a line to an element keeps its indents.
    const indents = !this.open && /^[ \t][^\n]*$/.test(data) && isKeptCode(node, style);
    if (blank ? !this.open && !indents : !this.scope.takes(node, state)) return;
    if (indents) this.add({ kind: 'text', node, text: data }, context).preformatted = true;
    else if (!data.includes('\n') || style.whiteSpaceCollapse === 'collapse')
      this.add({ kind: 'text', node, text: data.replace(/\s+/g, ' ') }, context);
    else
      data.split('\n').forEach((text, index, parts) => {
        if (index > 0) this.open = undefined;
        // The end of a text may be the indent of what the next element begins.
        if (this.open || text.trim() || (text && index === parts.length - 1 && isKeptCode(node, style)))
          this.add({ kind: 'text', node, text }, context).preformatted =
            style.whiteSpace === 'pre' || isKeptCode(node, style);
      });
    if (node.length > LONGEST_TEXT)
      this.add({ kind: 'mark', part: { note: 'moreCharacters', count: node.length - LONGEST_TEXT } }, context);
  }

  private frame(element: Element, context: Context): Own {
    const name = squash(element.getAttribute('title') ?? element.ariaLabel ?? '');
    const piece: Piece = {
      kind: 'mark',
      node: element,
      part: { role: 'iframe', name: name || undefined },
      ref: element,
    };
    this.open = undefined;
    // Both a screen and the rest of the page have a part of a frame, so no scope leaves it out.
    this.add(piece, context).frame = element;
    this.open = undefined;
    return { content: 'skip' };
  }

  private own(element: Element, role: string, style: CSSStyleDeclaration, context: Context, state: State): Own {
    if (element.localName === 'iframe' || element.localName === 'frame') return this.frame(element, context);
    const own = ownPiece(element, role, style, context);
    const { piece, said } = own;
    if (said) this.said.add(said);
    if (!piece || !this.scope.takes(element, state)) return own;
    // Each node of a diagram gets a line, and a link that is drawn in several strokes only one.
    if (context.drawing && !context.muted && (piece.kind === 'mark' || element.hasChildNodes())) {
      const last = this.lines.at(-1)?.pieces[0];
      if (piece.kind === 'mark' && last?.kind === 'mark' && writePart(last.part) === writePart(piece.part)) return own;
      this.open = undefined;
    }
    this.add(piece, context);
    return own;
  }

  /** The text and the controls under an element, in order. */
  private flatten(root: Element, context: Context, state: State): void {
    const nodes = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
    let control: Element | undefined;
    for (let node: Node | null = root; node; node = nodes.nextNode()) {
      const parent = node.parentElement;
      if (control?.contains(node) || !parent) continue;
      const role = node instanceof Element ? roleOf(node) : '';
      if (node instanceof Text && isDisplayed(parent)) this.text(node, getComputedStyle(parent), context, state);
      else if (node instanceof Element && isControlRole(role) && isRendered(node))
        this.own((control = node), role, getComputedStyle(node), context, state);
    }
  }

  visit(element: Element, outer: Context, outerState: State): void {
    if (UNSEEN.has(element.localName) || editorPart(element) === 'drawing') return;
    const style = getComputedStyle(element);
    const { display } = style;
    if (display === 'none') {
      if (isFileInput(element)) this.own(element, 'button', style, outer, outerState);
      return;
    }
    const state = this.scope.enter(element, style, outerState);
    if (state === undefined) return;
    if (outer.depth > DEEPEST) return this.flatten(element, outer, state);
    if (element.localName === 'br') return void (this.open = undefined);
    if (!element.shadowRoot) notePossibleHost(element);
    else if (!shadowRoots.has(element.shadowRoot)) {
      shadowRoots.add(element.shadowRoot);
      followMessages(element.shadowRoot);
    }

    const role = roleOf(element);
    const cell = isCell(element, role);
    const inline = display === 'inline' || display === 'contents' || element instanceof SVGTSpanElement;
    const block =
      !inline && !cell && !outer.muted && !display.startsWith('inline') && !(element instanceof SVGTextElement);
    const item = block && isListItem(element, role);
    if (block) this.open = undefined;
    else if (cell && element.previousElementSibling && this.lines.at(-1)?.group === outer.group) this.separateCell();
    else if (!inline || element instanceof SVGTextElement) this.gap();

    const first = this.lines.length;
    const context: Context = { ...outer, depth: outer.depth + 1 };
    if (block) context.block = element;
    if (item || role === 'form') context.group = element;
    const { content, row }: Own =
      style.visibility === 'visible' ? this.own(element, role, style, context, state) : { content: 'text' };
    context.cursor = style.cursor;
    context.drawing ||= isSurface(element);
    if (row || isControlRole(role)) context.row = row ? { element, role: row } : undefined;
    if (content === 'muted') context.muted = true;
    if (/^(menuitem|tab$|treeitem)/.test(role)) context.item = element;
    if (content !== 'skip' && (inline || style.contentVisibility !== 'hidden')) {
      for (const child of this.scope.children(element, state)) {
        if (child instanceof Text) this.text(child, style, context, state);
        else if (child instanceof Element) this.visit(child, context, state);
      }
    }
    if (block) this.open = undefined;
    else if (!inline) this.gap();
    if (this.lines.length > first && !outer.muted && !(row && role === 'menu'))
      this.finish(element, role, style, first, item, block);
  }

  private separateCell(): void {
    (this.open ?? this.lines.at(-1))?.pieces.push({ kind: 'mark', part: { note: 'cell' } });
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
      const isOne = item || (this.joinLists && isStrip(element, style));
      if ((isOne && fitsOneItem(lines, isRow(element, role))) || (list && isListOfControls(lines))) {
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

const noteEditors = perLook(findEditors);

export function walk<State>(roots: Element[], scope: Scope<State>, joinLists = true): PageLine[] {
  for (const root of shadowRoots) if (!root.isConnected) shadowRoots.delete(root);
  noteEditors(shadowRoots);
  return roots.flatMap((root) => {
    const walker = new Walker(scope, joinLists);
    const cursor = root.parentElement ? getComputedStyle(root.parentElement).cursor : '';
    const drawing = root instanceof SVGElement && root.ownerSVGElement !== null && isSurface(root.ownerSVGElement);
    walker.visit(root, { block: root, group: undefined, muted: false, cursor, drawing, depth: 0 }, scope.start);
    return walker.lines;
  });
}
