import { type Action, type Plan, Tab } from '@szkrabok/driver';
import type { Way } from './page/paging.ts';

declare module '@szkrabok/driver' {
  interface Actions {
    /** Scrolls past the rows that were last read in that frame. */
    scrollRows: { way: Way; frameId: string };
  }
}

export async function planScrollRows(tab: Tab, { way, frameId }: Action<'scrollRows'>): Promise<Plan> {
  const main = await tab.shared.world();
  const world = main.family().find((each) => each.frameId === frameId) ?? main;
  return {
    passive: true,
    checked: true,
    async run(did) {
      did('Scrolled through the rows.');
      // A list may draw or fetch its next rows only when the scrolling has stopped for a moment.
      if (await world.call('scrollRows', way))
        await tab.until(tab.budgets.timer, () => world.call('haveRowsChanged'), 30);
    },
  };
}
