/** The address bar and the tab strip. */
import { logFailure, type SharedTab, SzkrabokError, toUrl } from '@szkrabok/driver';

export async function go(tab: SharedTab, typed: string): Promise<void> {
  const url = tab.browser.masker.addresses.resolve(toUrl(typed));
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

export async function closeTab(tab: SharedTab): Promise<void> {
  // Closing the last tab would quit the browser.
  if (tab.browser.tabs().length === 1) await tab.browser.newTab();
  await tab.page.close();
}
