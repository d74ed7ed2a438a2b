import { type Layer, elementAt, lineage } from '@szkrabok/overlay';
import { contains, union } from '../boxes.ts';
import { intercept, PRESS_EVENTS, swallow } from '../intercept.ts';
import type { Link } from '../link.ts';
import { markArea, markText, type Mark } from './mark.ts';
import type { Picker } from './picker.ts';

const DRAG_PX = 6;

interface Point {
  x: number;
  y: number;
}

function caretAt({ x, y }: Point): CaretPosition | null {
  const shadowRoots = [...lineage(elementAt(x, y))].flatMap((element) => element.shadowRoot ?? []);
  return document.caretPositionFromPoint(x, y, { shadowRoots });
}

function isOverText(point: Point): boolean {
  const node = caretAt(point)?.offsetNode;
  if (!(node instanceof Text)) return false;
  const range = new Range();
  range.selectNodeContents(node);
  return [...range.getClientRects()].some((line) => contains(line, { x: point.x, y: point.y, width: 1, height: 1 }));
}

/** Builds the range itself, because a native selection cannot start in links, buttons or unselectable text. */
function passageBetween(from: Point, to: Point): Mark | undefined {
  const [start, end] = [caretAt(from), caretAt(to)];
  if (!(start?.offsetNode instanceof Text) || !(end?.offsetNode instanceof Text)) return undefined;
  const range = new Range();
  range.setStart(start.offsetNode, start.offset);
  range.setEnd(end.offsetNode, end.offset);
  // An end before the start collapses the range onto that end.
  if (range.collapsed) range.setEnd(start.offsetNode, start.offset);
  return markText(range);
}

/** A click on part of an SVG icon in a link or button picks the whole icon. */
function pickable({ x, y }: Point): Element | undefined {
  const element = elementAt(x, y);
  return element instanceof SVGElement && element.ownerSVGElement?.closest('a, button')
    ? element.ownerSVGElement
    : element;
}

/** Turns pointer events into highlights and picks, and hides those events from the page while a tool is on. */
export function watchPointer(link: Link, layer: Layer, picker: Picker): void {
  let press: (Point & { selectsText: boolean; moved: boolean }) | undefined;
  /** Whether the toolbar took the current press. It also takes the resulting click, even if the tool is off by then. */
  let ours = false;
  const picking = (): boolean => link.visible && link.controls.tool !== null && !layer.yielding;
  const onMarker = (event: Event): boolean => event.composedPath()[0] === layer.host;

  function down(event: PointerEvent): void {
    const { x, y } = event;
    const { tool } = link.controls;
    press = { x, y, moved: false, selectsText: tool === 'text' || (tool === 'element' && isOverText(event)) };
  }

  function up(event: PointerEvent): void {
    const [pressed, dragged] = [press, picker.dragged];
    press = picker.dragged = undefined;
    if (!pressed) return;
    if (dragged) return picker.pick(dragged);
    const element = picker.highlighted ?? pickable(event);
    if (pressed.moved || !element || link.controls.tool === 'area') return;
    if (link.controls.tool === 'element')
      return picker.pickElement(element, event.shiftKey || event.metaKey || event.ctrlKey);
    const range = new Range();
    range.selectNodeContents(element);
    const mark = markText(range);
    if (mark) picker.pick(mark);
  }

  intercept(link, PRESS_EVENTS, (event) => {
    if (event.type === 'pointerdown') ours = picking() || onMarker(event);
    // A click without a press comes from a key or from a label.
    const pressless = event instanceof MouseEvent && event.type === 'click' && event.detail === 0;
    if (pressless ? !picking() : !ours) return;
    swallow(event);
    if (!(event instanceof PointerEvent) || event.button !== 0) return;
    if (event.type === 'pointerdown' && !onMarker(event)) down(event);
    if (event.type !== 'pointerup') return;
    const marker = press ? undefined : layer.root.elementFromPoint(event.x, event.y);
    if (marker instanceof HTMLElement && onMarker(event) && marker.dataset.note) {
      link.say({ type: 'opened', id: marker.dataset.note, box: marker.getBoundingClientRect().toJSON() });
    }
    up(event);
  });

  intercept(link, ['pointermove'], (event) => {
    if (!picking()) return;
    if (event.buttons === 0) press = picker.dragged = undefined;
    if (!press)
      return picker.highlight(link.controls.tool === 'element' && !onMarker(event) ? pickable(event) : undefined);
    press.moved ||= Math.hypot(event.x - press.x, event.y - press.y) > DRAG_PX;
    if (!press.moved) return;
    picker.highlighted = undefined;
    const area = union([press, event].map(({ x, y }) => ({ x, y, width: 1, height: 1 })));
    if (press.selectsText) picker.dragged = passageBetween(press, event) ?? picker.dragged;
    else picker.dragged = Math.min(area.width, area.height) > DRAG_PX ? markArea(area) : undefined;
  });

  intercept(link, ['pointerout'], (event) => {
    if (!event.relatedTarget || event.relatedTarget === layer.host) picker.highlight(undefined);
  });

  intercept(link, ['focusin'], (event) => {
    const [element] = event.composedPath();
    if (link.controls.tool === 'element' && element instanceof Element && element !== layer.host) {
      picker.highlight(element);
    }
  });

  link.onChange(() => {
    if (!picking()) press = picker.dragged = undefined;
  });
}
