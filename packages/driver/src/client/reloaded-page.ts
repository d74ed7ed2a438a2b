import { SzkrabokError } from '@szkrabok/runtime/admin';
import { ignoreBecause, reasonOf } from '../base/errors.ts';
import type { Seat } from '../browser/seat.ts';
import type { Tab } from './tab.ts';

const LOAD_MS = 3000;

/** Refuses an action that was planned for a page which a crash has since reloaded, and shows the page as it is now. */
export async function guardReloadedPage(seat: Seat, tab: Tab): Promise<void> {
  if (tab.call.began >= seat.sawPageAt) return;
  tab.refuseIfUnusable();
  await tab.page
    .waitForLoadState('load', { timeout: LOAD_MS })
    .catch(ignoreBecause('a page that is still loading is shown as it is'));
  const { showScreen } = tab.client.driver.options;
  const screen = await tab.shared.inTurn(tab.call.signal, () => showScreen(tab)).then(({ text }) => text, reasonOf);
  seat.seesPage();
  throw new SzkrabokError(
    'page_reloaded',
    `Nothing was done, because the page is not as you left it. It is now:\n${screen}`,
  );
}
