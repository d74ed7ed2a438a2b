import type { Box } from '../../store/format.ts';
import { boxOf, clamp, visiblePart } from '../boxes.ts';
import { labelOf } from '../describe.ts';
import { h, styleSheet } from '../dom.ts';
import type { Layer } from '../layer.ts';
import type { Link } from '../link.ts';
import { boxesOf, isLive, type Mark } from './mark.ts';
import type { Picker } from './picker.ts';

const MARKER_PX = 22;
const TAG_PX = 26;

interface Shape {
  className: string;
  at: Partial<Box>;
  text?: string;
  detail?: string;
  note?: string;
}

function outlines(mark: Mark, saved: boolean): (Shape & { at: Box })[] {
  const className = mark.kind === 'text' ? 'passage' : `outline ${mark.kind} ${saved ? 'saved' : ''}`;
  return boxesOf(mark).flatMap((box, index) => {
    const element = mark.elements[mark.kind === 'element' ? index : 0];
    const at = element && visiblePart(box, element);
    return at ? [{ className, at }] : [];
  });
}

function marker({ x, y }: Box, number: number, note: string): Shape {
  const inside = (start: number, room: number): number => clamp(start - MARKER_PX + 4, 3, room - MARKER_PX);
  return { className: 'marker', at: { x: inside(x, innerWidth), y: inside(y, innerHeight) }, text: `${number}`, note };
}

function highlight(element: Element): Shape[] {
  const box = boxOf(element);
  const y = box.y > TAG_PX ? box.y - TAG_PX - 2 : Math.min(box.y + box.height + 6, innerHeight - TAG_PX);
  const at = { x: clamp(box.x - 2, 2, innerWidth - 200), y };
  const detail = `${Math.round(box.width)} × ${Math.round(box.height)}`;
  return [
    ...outlines({ kind: 'element', elements: [element] }, false),
    { className: 'tag', at, text: labelOf(element), detail },
  ];
}

function shapesOf(link: Link, picker: Picker): Shape[] {
  if (!link.visible) return [];
  const markers: Shape[] = [];
  const saved = (link.view?.notes ?? []).flatMap(({ id }, index) => {
    const mark = picker.marks.get(id);
    const shapes = mark && isLive(mark) && id !== picker.draft?.id ? outlines(mark, true) : [];
    if (shapes[0]) markers.push(marker(shapes[0].at, index + 1, id));
    return shapes;
  });
  const active = [picker.draft?.mark, picker.dragged].flatMap((mark) => (mark ? outlines(mark, false) : []));
  const { highlighted } = picker;
  const pointed = highlighted?.isConnected && !picker.draft?.mark.elements.includes(highlighted);
  return [...saved, ...active, ...(pointed ? highlight(highlighted) : []), ...markers];
}

function render({ className, at, text, detail, note }: Shape): HTMLElement {
  const element = h('div', { className }, text, detail && h('span', {}, detail));
  const px = (length: number | undefined): string => (length === undefined ? '' : `${length}px`);
  Object.assign(element.style, { left: px(at.x), top: px(at.y), width: px(at.width), height: px(at.height) });
  if (note) element.dataset.note = note;
  return element;
}

/** Measures on every frame: no event tells of all the ways in which an element can move. */
export function draw(link: Link, layer: Layer, picker: Picker): void {
  let drawn = '';
  let scheduled = false;

  function paint(): void {
    const shapes = shapesOf(link, picker);
    const summary = JSON.stringify(shapes);
    if (summary !== drawn) {
      layer.drawing.replaceChildren(...shapes.map(render));
      if (window !== top) layer.place(shapes.length > 0);
    }
    drawn = summary;
    if (scheduled || !link.visible || !(link.controls.tool || picker.draft || link.view?.notes.length)) return;
    scheduled = true;
    requestAnimationFrame(() => {
      scheduled = false;
      paint();
    });
  }

  const cursor = styleSheet('');
  function setCursor(): void {
    const tool = link.visible ? link.controls.tool : null;
    if (!tool && !document.adoptedStyleSheets.includes(cursor)) return;
    cursor.replaceSync(`* { cursor: ${tool === 'text' ? 'text' : 'crosshair'} !important }`);
    const others = document.adoptedStyleSheets.filter((sheet) => sheet !== cursor);
    document.adoptedStyleSheets = tool ? [...others, cursor] : others;
  }

  link.onChange(paint);
  link.onChange(setCursor);
  link.onSignal(paint);
}
