import { ended, focusedElement, post } from './link.ts';

const LIKELY_PLACES = ['form:has([type=password]) input', 'h1, h2', 'input, textarea'];

function isOnScreen(element: Element): boolean {
  const { width, bottom, top } = element.getBoundingClientRect();
  return width > 1 && bottom > 0 && top < innerHeight;
}

function tell(): void {
  const focused = focusedElement();
  const element = focused?.matches('body, iframe, frame') === false ? focused : undefined;
  const place = element ?? LIKELY_PLACES.flatMap((each) => [...document.querySelectorAll(each)]).find(isOnScreen);
  if (!place) return;
  const { x, y, width, height } = place.getBoundingClientRect();
  post({ type: 'focus', box: { x, y, width, height } });
}

/** Reports where the person will want to look, for a view that shows only a part of the page. */
export function watchFocus(): void {
  addEventListener('load', tell, { signal: ended });
  // The browser scrolls to an element only after it has got the focus.
  addEventListener('focusin', () => requestAnimationFrame(tell), { capture: true, signal: ended });
  if (document.readyState === 'complete') tell();
}
