/** Which tab a client gets when it has chosen none. */
import { randomUUID } from 'node:crypto';
import { ignoreBecause, unlessGone } from '../base/errors.ts';
import { within } from '../base/waiting.ts';
import type { Session } from './session.ts';
import type { SharedTab } from './shared-tab.ts';

/** A blank tab that no client of any process has taken. The claim is made in the page, where all can see it. */
export async function claimBlankTab(session: Session): Promise<SharedTab | undefined> {
  const claim = randomUUID();
  // A reopened tab looks blank for as long as its site keeps it waiting, and is still someone's.
  if (session.reopened.length > 0) await Promise.allSettled(session.tabs().map((tab) => tab.cdp()));
  for (const tab of session.tabs()) {
    if (session.reopened.some(({ target }) => target === tab.targetId)) continue;
    if (!tab.isBlank || tab.opener || tab.dialog || tab.crashed || [...session.seats].some((seat) => seat.owns(tab)))
      continue;
    const claiming = tab.page.evaluate((mine) => {
      const page = globalThis as { szkrabokClaim?: string };
      return !document.body?.hasChildNodes() || location.protocol === 'chrome:'
        ? (page.szkrabokClaim ??= mine)
        : undefined;
    }, claim);
    if ((await within(2_000, claiming).catch(unlessGone)) === claim) return tab;
  }
  return undefined;
}

/** Only the browser's HTTP list is in the order of activation. */
export async function tabInFront(session: Session): Promise<SharedTab | undefined> {
  if (session.remote) return undefined;
  const { host } = new URL(session.cdpEndpoint);
  const response = await fetch(`http://${host}/json/list`, { signal: AbortSignal.timeout(2_000) });
  const targets = (await response.json()) as { id: string }[];
  await Promise.allSettled(session.tabs().map((tab) => tab.cdp()));
  return targets.map(({ id }) => session.tabs().find((tab) => tab.targetId === id && !tab.isBlank)).find(Boolean);
}

export async function tabLastInUse(session: Session): Promise<SharedTab | undefined> {
  const tabs = session.tabs().toSorted((a, b) => b.lastUsed - a.lastUsed);
  const used = tabs.filter((tab) => !tab.isBlank);
  if (used.length < 2) return used[0] ?? tabs[0];
  const front = await tabInFront(session).catch(ignoreBecause('the tab in front is only a hint'));
  if (!front || front === session.front) return used[0];
  front.lastUsed = performance.now();
  return (session.front = front);
}
