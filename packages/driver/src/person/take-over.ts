import { Span } from '../action/span.ts';
import { capText } from '../base/cap.ts';
import { logFailure } from '../base/errors.ts';
import type { SharedBrowser } from '../browser/shared-browser.ts';
import type { Client } from '../client/client.ts';
import type { Driver } from '../client/driver.ts';
import { TabChanges } from './tab-changes.ts';

const CHANGES = { bytes: 1_200, lines: 18 };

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
  const tabs = new TabChanges(browser);
  const [endHold, letClose] = [driver.holds.begin(profile), driver.options.keepOpen?.()];
  const watches = driver.clientsIn(profile).map((client) => watchFor(client, browser));
  return () => {
    tabs.end();
    const seconds = Math.round((Date.now() - began) / 1000);
    const told = `The person took over for ${seconds} s and handed back. ${tabs.told() ?? ''}`.trim();
    for (const client of driver.clientsIn(profile)) client.notices.add(told, { leads: true });
    for (const end of watches) end();
    endHold();
    letClose?.();
  };
}
