import type { Link } from './link.ts';

export const PRESS_EVENTS = [
  'pointerdown',
  'pointerup',
  'mousedown',
  'mouseup',
  'click',
  'auxclick',
  'dblclick',
  'touchstart',
  'touchend',
  'dragstart',
] as const;
export const KEY_EVENTS = ['keydown', 'keypress', 'keyup'] as const;
export const FOCUS_EVENTS = ['focus', 'blur', 'focusin', 'focusout'] as const;

/** Handles trusted events before the page's listeners run. Synthetic events are ignored. */
export function intercept<Type extends keyof WindowEventMap>(
  link: Link,
  types: readonly Type[],
  handle: (event: WindowEventMap[Type]) => void,
): void {
  const listener = (event: WindowEventMap[Type]): void => {
    if (event.isTrusted && link.alive) handle(event);
  };
  const listen = (): void => {
    for (const type of types) addEventListener(type, listener, { capture: true, passive: false, signal: link.life });
  };
  listen();
  // document.open() drops the window's listeners. Adding one that is there already does nothing.
  link.every(1000, listen);
}

export function swallow(event: Event): void {
  event.stopImmediatePropagation();
  if (event.cancelable) event.preventDefault();
}
