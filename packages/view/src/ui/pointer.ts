/** Turns the mouse, or a finger, on the picture into input for the page. */
import type { Input } from '../wire/from-viewer.ts';
import { modifiersOf } from './keyboard.ts';
import { pan } from './panning.ts';

const BUTTONS = ['left', 'middle', 'right'] as const;
/** A touch that moves less than this many pixels is a tap. */
const TAP_SLACK = 8;
const LINE_PIXELS = 40;

export interface PointerListener {
  input(input: Input): void;
  /** Page pixels per pixel of the displayed picture. */
  scale(): number;
  pressed(event: MouseEvent): void;
}

export function followPointer(
  picture: HTMLElement,
  pane: HTMLElement,
  { input, scale, pressed }: PointerListener,
): void {
  function placeOf(event: MouseEvent): { x: number; y: number; modifiers: number } {
    const { left, top, width, height } = picture.getBoundingClientRect();
    const within = (part: number): number => Math.max(-1, Math.min(2, part));
    return {
      x: within((event.clientX - left) / width),
      y: within((event.clientY - top) / height),
      modifiers: modifiersOf(event),
    };
  }
  function mouse(
    kind: 'mousePressed' | 'mouseReleased' | 'mouseMoved',
    event: MouseEvent,
    at: MouseEvent = event,
  ): void {
    const { buttons, detail } = event;
    const button = kind !== 'mouseMoved' ? BUTTONS[event.button] : buttons & 1 ? 'left' : 'none';
    if (button) input({ kind, button, buttons, clickCount: kind === 'mouseMoved' ? 0 : detail || 1, ...placeOf(at) });
  }

  let touch:
    { last: PointerEvent; first: PointerEvent; place: ReturnType<typeof placeOf>; scrolls: boolean } | undefined;
  // Mouse events have the click count, but only pointer events have sub-pixel positions, which matter on a small picture.
  let exact: PointerEvent | undefined;
  picture.addEventListener('pointerdown', (event) => {
    exact = event;
    touch =
      event.pointerType === 'touch' ? { first: event, last: event, place: placeOf(event), scrolls: false } : undefined;
    if (!touch) picture.setPointerCapture(event.pointerId);
  });
  picture.addEventListener('pointerup', (event) => (exact = event));
  picture.addEventListener('pointermove', (event) => {
    if (event.pointerType !== 'touch') return mouse('mouseMoved', event);
    if (!touch || !event.isPrimary) return;
    const { first, last } = touch;
    touch.scrolls ||= Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) > TAP_SLACK;
    if (!touch.scrolls) return;
    touch.last = event;
    const [x, y] = pan(pane, last.clientX - event.clientX, last.clientY - event.clientY);
    if (x || y) input({ kind: 'mouseWheel', deltaX: x * scale(), deltaY: y * scale(), ...touch.place });
  });
  // A tap also fires mousedown and mouseup.
  picture.addEventListener('mousedown', (event) => {
    event.preventDefault();
    if (!touch) pressed(event);
    mouse('mousePressed', event, exact);
  });
  picture.addEventListener('mouseup', (event) => mouse('mouseReleased', event, exact));
  picture.addEventListener('contextmenu', (event) => event.preventDefault());
  picture.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
      const [deltaX, deltaY] = pan(pane, event.deltaX * unit, event.deltaY * unit);
      if (deltaX || deltaY) input({ kind: 'mouseWheel', deltaX, deltaY, ...placeOf(event) });
    },
    { passive: false },
  );
}
