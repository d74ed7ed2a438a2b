/** How the recorder's script hears the person and reaches the keeper. The page's own scripts can do neither. */
import { OVERLAY } from '@szkrabok/driver/page';
import { BINDING, type Message } from './messages.ts';

const life = new AbortController();

export const ended = life.signal;

export const stop = (): void => life.abort();

export function post(message: Message): void {
  if (!ended.aborted)
    (globalThis as unknown as Record<string, (payload: string) => void>)[BINDING]?.(JSON.stringify(message));
}

/** Hears real input. An event that a script made is not trusted, and is passed over. */
export function onInput<Type extends keyof WindowEventMap>(
  types: Type[],
  listener: (target: Element, event: WindowEventMap[Type]) => void,
): void {
  const hear = (event: WindowEventMap[Type]): void => {
    const path = event.composedPath();
    const isOurs = path.some((each) => each instanceof Element && each.localName === OVERLAY);
    if (event.isTrusted && !isOurs && path[0] instanceof Element) listener(path[0], event);
  };
  for (const type of types) addEventListener(type, hear, { capture: true, passive: true, signal: ended });
}

export function modifiersOf(event: KeyboardEvent | MouseEvent): string[] {
  const isMac = navigator.platform.startsWith('Mac');
  const held = {
    [isMac ? 'Control' : 'ControlOrMeta']: event.ctrlKey,
    [isMac ? 'ControlOrMeta' : 'Meta']: event.metaKey,
    Alt: event.altKey,
    Shift: event.shiftKey,
  };
  return Object.keys(held).filter((name) => held[name]);
}
