import { Span } from '../action/span.ts';
import { capText, shorten } from '../base/cap.ts';
import { logFailure } from '../base/errors.ts';
import type { SharedBrowser } from '../browser/shared-browser.ts';
import type { SharedTab } from '../browser/shared-tab.ts';
import type { Client } from '../client/client.ts';
import type { Driver } from '../client/driver.ts';

const CHANGES = { bytes: 1_200, lines: 18 };

function tabChanges(browser: SharedBrowser, before: Map<SharedTab, string>): string[] {
  const address = (url: string): string => shorten(browser.masker.text(url), 100);
  const closed = [...before].flatMap(([tab, url]) => (tab.page.isClosed() ? `closed the tab at ${address(url)}` : []));
  const others = browser.tabs().flatMap((tab) => {
    const url = tab.page.url();
    if (!before.has(tab)) return `opened tab ${tab.number} at ${address(url)}`;
    return before.get(tab) === url ? [] : `took tab ${tab.number} to ${address(url)}`;
  });
  return [...others, ...closed];
}

/** Begins to watch a client's tab. The returned function has the client's next call tell what changed there. */
function watchFor(client: Client, browser: SharedBrowser): () => void {
  const tab = client.currentTab(browser);
  let moved = false;
  const onNavigated = (frame: unknown): void => void (moved ||= frame === tab?.page.mainFrame());
  tab?.page.on('framenavigated', onNavigated);
  const watching = client.run(
    async (call) => {
      const span = new Span(call, `take-over ${performance.now()}`);
      await span.begin().catch(logFailure);
      return span;
    },
    { profile: browser.profile },
  );
  return () => {
    tab?.page.off('framenavigated', onNavigated);
    // An action that was planned for the page before must not land on the one that is there now.
    if (moved && client.isMemberOf(browser)) client.join(browser).sawPageAt = Infinity;
    const earlier = client.catchUp;
    client.catchUp = async (call, operation) => {
      await earlier?.(call, operation);
      const span = await watching;
      const isNews = !moved && !operation.showsScreen && !operation.onProfile && client.notices.preface === undefined;
      const changes = isNews ? await span.outcome(call).catch(logFailure) : undefined;
      span.end();
      if (changes) client.notices.preface = `Their changes in your tab:\n${capText(changes.text, CHANGES)}\nThen:`;
    };
  };
}

/** Holds the actions of the profile's clients until the returned function is called, and then tells them what changed. */
export function takeOver(driver: Driver, browser: SharedBrowser): () => void {
  const { profile } = browser;
  const began = Date.now();
  const before = new Map(browser.tabs().map((tab) => [tab, tab.page.url()]));
  const [endHold, letClose] = [driver.holds.begin(profile), driver.options.keepOpen?.()];
  const watches = driver.clientsIn(profile).map((client) => watchFor(client, browser));
  return () => {
    const changes = tabChanges(browser, before);
    const seconds = Math.round((Date.now() - began) / 1000);
    const told = `The person took over for ${seconds} s and handed back.${changes.length > 0 ? ` They ${changes.join(', ')}.` : ''}`;
    for (const client of driver.clientsIn(profile)) client.notices.add(told, { leads: true });
    for (const end of watches) end();
    endHold();
    letClose?.();
  };
}
