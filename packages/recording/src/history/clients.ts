/** What clients do in a browser, for a recording that is made there. */
import type { Gesture, SharedBrowser, SharedTab, Step } from '@szkrabok/driver';

/** Called with no gesture as a step begins, and then with each of its gestures. */
export type StepListener = (tab: SharedTab, step: Step, gesture?: Gesture) => void;

const listeners = new WeakMap<SharedBrowser, Set<StepListener>>();
const arrivals = new WeakMap<SharedTab, { asked: string; landed: string }>();

export function tellOfStep(tab: SharedTab, step: Step, gesture?: Gesture): void {
  if (gesture?.kind === 'goto') arrivals.set(tab, { asked: gesture.url, landed: tab.page.url() });
  for (const listener of listeners.get(tab.browser) ?? []) listener(tab, step, gesture);
}

/** Gives the function that stops listening. */
export function onClientStep(browser: SharedBrowser, listener: StepListener): () => void {
  const all = listeners.get(browser) ?? new Set();
  listeners.set(browser, all.add(listener));
  return () => void all.delete(listener);
}

/** The address that a client asked for, if the tab is still where that led. */
export function addressAskedFor(tab: SharedTab): string | undefined {
  const arrival = arrivals.get(tab);
  return arrival?.landed === tab.page.url() ? arrival.asked : undefined;
}
