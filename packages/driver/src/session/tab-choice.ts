/** Which tab a client gets when it has chosen none. */
import { randomUUID } from 'node:crypto';
import { unlessGone } from '../calls/errors.ts';
import { within } from '../calls/waiting.ts';
import type { SharedTab } from '../tab/shared-tab.ts';
import type { Session } from './session.ts';

/** A blank tab that no client of any process has taken. The claim is made in the page, where all can see it. */
export async function claimBlankTab(session: Session): Promise<SharedTab | undefined> {
  const claim = randomUUID();
  for (const tab of session.tabs()) {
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
async function tabInFront(session: Session): Promise<SharedTab | undefined> {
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
  const front = await tabInFront(session).catch(unlessGone);
  if (!front || front === session.front) return used[0];
  front.lastUsed = performance.now();
  return (session.front = front);
}
