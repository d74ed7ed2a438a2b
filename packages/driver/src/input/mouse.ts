/** The mouse at a point of the screen, whatever is there. */
import type { Tab } from '../client/tab.ts';
import type { MouseGesture, Point } from '../steps/step.ts';

export const moveMouse = (tab: Tab, { x, y }: Point, steps?: number): Promise<void> =>
  tab.shared.answered(tab.page.mouse.move(x, y, { steps }));

export function useMouse(
  tab: Tab,
  { method, at: { x, y } = { x: 0, y: 0 }, options }: Omit<MouseGesture, 'kind'>,
): Promise<void> {
  const { mouse } = tab.page;
  if (method === 'wheel') return tab.shared.answered(mouse.wheel(x, y));
  return tab.shared.answered(
    method === 'down' || method === 'up' ? mouse[method](options) : mouse[method](x, y, options),
  );
}
