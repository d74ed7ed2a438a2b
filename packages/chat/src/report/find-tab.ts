import { ChatError, codeOf } from '../format/error.ts';
import type { Browser } from '../http/browser.ts';
import type { Sight } from '../page/look.ts';
import { chatByKey } from '../state/projects.ts';
import type { Chat } from '../state/schema.ts';
import type { Context } from './context.ts';
import { showsThread } from './exchange.ts';
import type { Site } from './host.ts';
import { SiteTab } from './site-tab.ts';

interface Tabs {
  tabs: { id: string; current: boolean }[];
}

const INPUT_MS = 10_000;
const HISTORY_MS = 5000;
const STILL_MS = 500;

/**
 * The chat's own tab, showing its thread. A new tab is opened if the chat has no open one.
 * When `checking`, the selectors may be wrong, so none is relied on.
 */
export async function threadTab(context: Context, chat: Chat, { checking = false } = {}): Promise<SiteTab> {
  const site = context.site(chat.SITE);
  const browser = await context.browser(`chat-${chat.KEY}`, { profile: chat.PROFILE });
  const url = chat.THREAD?.URL ?? chat.URL ?? site.url;
  const kept = await keptTab(browser, site, chat);
  const tab = kept ?? (await newTab(browser, site, url));
  if (tab.id !== chat.THREAD?.TAB || chat.PROFILE !== browser.address.profile) {
    await context.store.update((state) => {
      const stored = chatByKey(state, chat);
      stored.THREAD = { URL: url, ...stored.THREAD, TAB: tab.id };
      Object.assign(stored, { SITE: site.name, PROFILE: browser.address.profile });
    });
  }
  if (checking) return kept ?? toCheck(tab);
  if (kept && chat.THREAD) {
    const sight = await tab.look(chat['IN-FLIGHT']);
    if (showsThread(sight, chat.THREAD, chat['IN-FLIGHT']) && (sight.inputs > 0 || chat['IN-FLIGHT'])) return tab;
    await tab.goto(url);
  }
  const last = chat.THREAD?.LAST;
  const sight = await loaded(tab, last);
  if (last && sight.inputs > 0 && sight.replies.length === 0)
    context.host.note(`${url} shows none of this chat's earlier answers.`);
  return tab;
}

/** A tab on the site that belongs to no chat. */
export async function spareTab(context: Context, site: Site): Promise<SiteTab> {
  const browser = await context.browser('chat-check');
  await browser.post('nav_goto', { url: site.url });
  return toCheck(currentTab(browser, site, await browser.post<Tabs>('nav_tabs')));
}

async function toCheck(tab: SiteTab): Promise<SiteTab> {
  // The check itself reports a selector that cannot be used.
  await loaded(tab).catch((error: unknown) => {
    if (codeOf(error) === 'unreachable') throw error;
  });
  return tab;
}

/** The chat's own tab, if it is still open. */
export async function keptTab(browser: Browser, site: Site, { THREAD }: Chat): Promise<SiteTab | undefined> {
  if (!THREAD) return undefined;
  const { tabs } = await browser.post<Tabs>('nav_tabs');
  return tabs.some(({ id }) => id === THREAD.TAB) ? new SiteTab(browser, site, THREAD.TAB) : undefined;
}

async function newTab(browser: Browser, site: Site, url: string): Promise<SiteTab> {
  await browser.post('nav_tabs', { action: 'new', url });
  return currentTab(browser, site, await browser.post<Tabs>('nav_tabs'));
}

function currentTab(browser: Browser, site: Site, { tabs }: Tabs): SiteTab {
  const current = tabs.find((tab) => tab.current);
  if (!current) throw new ChatError('failed', `The tab on ${site.url} closed as it opened. Try again.`);
  return new SiteTab(browser, site, current.id);
}

/** Waits for the input and then for earlier messages. If those loaded after the prompt, they would look like a new answer. */
async function loaded(tab: SiteTab, lastReply?: string): Promise<Sight> {
  const first = await tab.watch(({ inputs }) => inputs > 0, INPUT_MS);
  if (first.inputs === 0) return first;
  if (lastReply) await tab.watch(({ replies }) => replies.some(({ digest }) => digest === lastReply), HISTORY_MS);
  let [count, since] = [-1, 0];
  return tab.watch(({ replies }) => {
    if (replies.length !== count) [count, since] = [replies.length, performance.now()];
    return performance.now() - since >= STILL_MS;
  }, HISTORY_MS);
}
