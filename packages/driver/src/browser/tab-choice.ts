/** Which tab a client gets when it has chosen none. */
import { randomUUID } from 'node:crypto';
import { unlessGone } from '../base/errors.ts';
import { within } from '../base/waiting.ts';
import type { SharedBrowser } from './shared-browser.ts';
import type { SharedTab } from './shared-tab.ts';

/** A blank tab that no client of any process has taken. The claim is made in the page, where all can see it. */
export async function claimBlankTab(browser: SharedBrowser): Promise<SharedTab | undefined> {
  const claim = randomUUID();
  // A reopened tab looks blank for as long as its site keeps it waiting, and is still someone's.
  if (browser.reopened.length > 0) await Promise.allSettled(browser.tabs().map((tab) => tab.cdp()));
  for (const tab of browser.tabs()) {
    if (browser.reopened.some(({ target }) => target === tab.targetId)) continue;
    if (
      !tab.isBlank ||
      tab.opener ||
      tab.dialog ||
      tab.crashed ||
      [...browser.members].some((member) => member.owns(tab))
    )
      continue;
    const claiming = tab.page.evaluate((mine) => {
      const page = globalThis as { szkrabokClaim?: string };
      return !document.body?.hasChildNodes() || location.protocol === 'chrome:'
        ? (page.szkrabokClaim ??= mine)
        : undefined;
    }, claim);
    if ((await within(tab.budgets.optional, claiming).catch(unlessGone)) === claim) return tab;
  }
  return undefined;
}

export async function tabLastInUse(browser: SharedBrowser): Promise<SharedTab | undefined> {
  const tabs = browser.tabs().toSorted((a, b) => b.lastUsed - a.lastUsed);
  const used = tabs.filter((tab) => !tab.isBlank);
  if (used.length < 2) return used[0] ?? tabs[0];
  const moved = await browser.front.moved();
  const front = used.find((tab) => moved.includes(tab));
  if (front) front.lastUsed = performance.now();
  return front ?? used[0];
}
