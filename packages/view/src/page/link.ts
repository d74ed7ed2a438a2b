import { BINDING, type FromPage } from '../wire/page.ts';

const life = new AbortController();

export const ended = life.signal;

export const stop = (): void => life.abort();

export function post(message: FromPage): void {
  (globalThis as unknown as Record<string, (payload: string) => void>)[BINDING]?.(JSON.stringify(message));
}

/** Listens for trusted input events before the page's listeners run. `target` may be inside an open shadow root. */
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

/** The recorder ignores synthetic events, so it must be told when the view picks a value or pastes for the person. */
export function tellRecorder(target: Element, pasted?: string): void {
  target.dispatchEvent(new CustomEvent(scriptedEvent, { detail: pasted, composed: true }));
}
