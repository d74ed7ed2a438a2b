import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { goto, toUrl } from '../action/navigate.ts';
import { listTabs } from '../browser/tab-list.ts';
import type { Call } from '../client/call.ts';
import { defineOperation, type Result, tabArgument } from '../client/operation.ts';
import { snapshot } from '../snapshot/snapshot.ts';

async function summaries(call: Call): Promise<Parameters<typeof listTabs>[0]> {
  const seat = await call.seat();
  return Promise.all(seat.session.tabs().map(async (tab) => ({ ...(await tab.summary()), current: seat.owns(tab) })));
}

async function listed(call: Call, lead?: string): Promise<Result> {
  const tabs = await summaries(call);
  return { text: [lead, listTabs(tabs) || 'No tab is open.'].filter(Boolean).join('\n'), data: { tabs } };
}

async function withTabs(call: Call, result: Result): Promise<Result> {
  return { ...result, data: { ...result.data, tabs: await summaries(call) } };
}

async function openTab(call: Call, url: string | undefined): Promise<Result> {
  if (url !== undefined) call.checkUrl(toUrl(url));
  const seat = await call.seat();
  const { number } = seat.choose(await seat.session.newTab());
  return url === undefined ? listed(call, `Opened tab ${number}.`) : withTabs(call, await goto(call, url));
}

async function selectTab(call: Call, wanted: string | number | undefined): Promise<Result> {
  if (wanted === undefined)
    throw new SzkrabokError('usage', 'nav_tabs: "tab" is missing. Give its number, or part of its URL or title.');
  const seat = await call.seat();
  const shared = seat.choose(await seat.session.findTab(wanted));
  if (shared.dialog) return listed(call, shared.dialog.describe());
  const tab = await call.tab();
  tab.refuseIfUnusable();
  await shared.answered(shared.page.bringToFront());
  seat.session.front.note();
  return withTabs(call, await shared.inTurn(call.signal, () => snapshot(tab)));
}

async function closeTab(call: Call, wanted: string | number | undefined): Promise<Result> {
  const seat = await call.seat();
  const { session } = seat;
  const tab = wanted === undefined ? seat.current : await session.findTab(wanted);
  if (!tab || tab.page.isClosed())
    throw new SzkrabokError('usage', 'You have no current tab. Say which to close with "tab".');
  const { number } = tab;
  // The browser would end with its last window.
  if (session.tabs().length === 1) await session.newTab();
  const { trail } = call.client;
  if (trail?.knows({ shared: tab })) trail.add({ shared: tab }, `await ${trail.page({ shared: tab })}.close();`);
  await tab.page.close();
  if (seat.current === tab) seat.leaveClosedTab();
  return listed(call, `Closed tab ${number}.`);
}

export const tabs = defineOperation({
  name: 'nav_tabs',
  description: 'List, open, select or close tabs. tab: number, or part of URL or title.',
  input: {
    action: z.enum(['list', 'new', 'select', 'close']).optional(),
    tab: tabArgument.optional(),
    url: z.string().optional(),
  },
  help: { url: 'the address for a new tab' },
  effect: 'destructive',
  listed: true,
  whileTakenOver: ({ action, tab, url }) => (action ?? tab ?? url ?? 'list') === 'list',
  command: {
    name: 'tabs',
    positional: ['action', 'tab'],
    examples: ['szkrabok tabs', 'szkrabok tab new https://example.com', 'szkrabok tabs close 2'],
  },
  run(call, { tab, url, action = url !== undefined ? 'new' : tab !== undefined ? 'select' : 'list' }) {
    if (action === 'new') return openTab(call, url);
    if (action === 'list') return listed(call);
    return action === 'select' ? selectTab(call, tab ?? url) : closeTab(call, tab ?? url);
  },
});
