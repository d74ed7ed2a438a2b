/** The address bar and the tab strip. */
import { HIDDEN, LATE, logFailure, type SharedTab, SzkrabokError, toUrl, within } from '@szkrabok/driver';

const LONGEST_ADDRESS = 4_000;

export const shownAddress = (tab: SharedTab, url: string): string =>
  tab.masker.text(url, { held: tab.passwords }).slice(0, LONGEST_ADDRESS);

/** The address bar shows secrets masked, and the site must not get the mask in their place. */
async function addressFor(tab: SharedTab, typed: string): Promise<string> {
  const { url: real } = (await tab.browser.cdp.send('Target.getTargetInfo', { targetId: tab.targetId })).targetInfo;
  const shown = shownAddress(tab, real);
  if (typed.trim() === shown) return real;
  const url = toUrl(typed);
  const refusal = new SzkrabokError(
    'usage',
    `${HIDDEN} stands for a hidden value. Type the value in its place, or take it out.`,
  );
  if (shown !== real && url.includes(HIDDEN)) throw refusal;
  try {
    return tab.masker.addresses.resolve(url);
  } catch {
    // Its own advice is for agents.
    throw refusal;
  }
}

export async function go(tab: SharedTab, typed: string): Promise<void> {
  const url = await addressFor(tab, typed);
  if (!/^(https?|about):/.test(url))
    throw new SzkrabokError('denied', 'The view opens http: and https: addresses only.');
  tab.traffic.blocked = undefined;
  // Load errors are not reported here: the tab shows its own error page.
  await (await tab.cdp()).send('Page.navigate', { url });
  if (tab.traffic.blocked)
    throw new SzkrabokError('denied', `${tab.traffic.blocked} That holds in an agent's tab: open a new one.`);
}

export async function travel(tab: SharedTab, offset: number): Promise<void> {
  const cdp = await tab.cdp();
  const { currentIndex, entries } = await cdp.send('Page.getNavigationHistory');
  const entry = entries[currentIndex + offset];
  if (entry) await cdp.send('Page.navigateToHistoryEntry', { entryId: entry.id });
}

export async function reload(tab: SharedTab): Promise<void> {
  (await tab.cdp()).send('Page.reload').catch(logFailure);
}

/** Lets the page ask whether to leave it, as a browser does. `onAsked` hears when it does. */
export async function closeTab(tab: SharedTab, onAsked: () => void): Promise<void> {
  const { page, browser } = tab;
  // A second press of the button must not answer the question that the first has raised.
  if (tab.dialog?.type() === 'beforeunload') return onAsked();
  // Closing the last tab would quit the browser.
  const spare = browser.tabs().length === 1 ? await browser.newTab() : undefined;
  const cdp = await tab.cdp();
  const closed = new Promise<'closed'>((resolve) => page.once('close', () => resolve('closed')));
  const asked = new Promise<'asked'>((resolve) => cdp.once('Page.javascriptDialogOpening', () => resolve('asked')));

  const canAsk = !tab.crashed && !tab.dialog;
  if (canAsk) page.close({ runBeforeUnload: true }).catch(logFailure);
  if (!canAsk || (await within(tab.budgets.answer, Promise.race([closed, asked]))) === LATE) return tab.close();
  if (page.isClosed()) return;
  onAsked();
  const stays = new Promise<boolean>((resolve) =>
    cdp.once('Page.javascriptDialogClosed', ({ result }) => resolve(!result)),
  );
  if ((await Promise.race([closed, stays])) === true && spare?.isBlank && !spare.user) await spare.close();
}
