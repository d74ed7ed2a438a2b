import { BINDING, type FromPage } from '../wire/page.ts';

const life = new AbortController();

export const ended = life.signal;

export const stop = (): void => life.abort();

export function post(message: FromPage): void {
  (globalThis as unknown as Record<string, (payload: string) => void>)[BINDING]?.(JSON.stringify(message));
}

/** Hears real input before the page does. `target` is inside any open shadow root. */
export function onInput(types: (keyof WindowEventMap)[], listener: (target: Element, event: Event) => void): void {
  const hear = (event: Event): void => {
    const [target] = event.composedPath();
    if (event.isTrusted && target instanceof Element) listener(target, event);
  };
  for (const type of types) addEventListener(type, hear, { capture: true, passive: true, signal: ended });
}

export function focusedElement(): Element | undefined {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element ?? undefined;
}

let scriptedEvent = '';

export const nameScriptedEvent = (name: string): void => void (scriptedEvent = name);

/** A recording passes over events that scripts make, so it is told of a choice or a paste that is made for the person. */
export function tellRecorder(target: Element, pasted?: string): void {
  target.dispatchEvent(new CustomEvent(scriptedEvent, { detail: pasted, composed: true }));
}
