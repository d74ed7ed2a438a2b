import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { execute } from '../action/execute.ts';
import { goto, toUrl } from '../action/navigate.ts';
import type { Call } from '../client/call.ts';
import { defineOperation, tabArgument } from '../client/operation.ts';
import { Tab } from '../client/tab.ts';
import type { Result } from '../lines/result.ts';
import { snapshot } from '../screen/snapshot.ts';
import { listTabs } from '../tab/tab-list.ts';

async function summaries(call: Call): Promise<Parameters<typeof listTabs>[0]> {
  const member = await call.member();
  return Promise.all(
    member.browser.tabs().map(async (tab) => ({ ...(await tab.summary()), current: member.owns(tab) })),
  );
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
  const member = await call.member();
  const { number } = member.adopt(await member.browser.newTab());
  return url === undefined ? listed(call, `Opened tab ${number}.`) : withTabs(call, await goto(call, url));
}

async function selectTab(call: Call, wanted: string | number | undefined): Promise<Result> {
  if (wanted === undefined)
    throw new SzkrabokError('usage', 'nav_tabs: "tab" is missing. Give its number, or part of its URL or title.');
  const member = await call.member();
  const shared = member.choose(await member.browser.findTab(wanted));
  if (shared.dialog) return listed(call, shared.dialog.describe());
  const tab = await call.tab();
  member.seesPage();
  tab.refuseIfUnusable();
  await shared.answered(shared.page.bringToFront());
  member.browser.front.note();
  return withTabs(call, await shared.inTurn(call.signal, () => snapshot(tab)));
}

async function closeTab(call: Call, wanted: string | number | undefined): Promise<Result> {
  const member = await call.member();
  const tab = wanted === undefined ? member.current : await member.browser.findTab(wanted);
  if (!tab || tab.page.isClosed())
    throw new SzkrabokError('usage', 'You have no current tab. Say which to close with "tab".');
  return execute(new Tab(tab, call), { kind: 'close' });
}

export async function planClose(tab: Tab): Promise<Result> {
  const { number, browser, call } = tab;
  const member = await call.member();
  // The browser would end with its last window.
  if (browser.tabs().length === 1) await browser.newTab();
  tab.record({ kind: 'close' });
  await tab.shared.close();
  if (member.current === tab.shared) member.leaveClosedTab();
  return listed(call, `Closed tab ${number}.`);
}

const actionOf = <Action>({
  action,
  tab,
  url,
}: {
  action?: Action;
  tab?: unknown;
  url?: string;
}): Action | 'new' | 'select' | 'list' => action ?? (url !== undefined ? 'new' : tab !== undefined ? 'select' : 'list');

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
  feed: (args, address) =>
    ({
      list: { did: 'Listed the tabs', tried: 'list the tabs' },
      new: { did: `Opened a tab${args.url ? ` at ${address}` : ''}`, tried: 'open a tab' },
      select: { did: `Switched to the tab at ${address}`, tried: 'switch to another tab' },
      close: { did: `Closed the tab at ${address}`, tried: 'close a tab' },
    })[actionOf(args)],
  standard: true,
  whileTakenOver: (args) => actionOf(args) === 'list',
  command: {
    name: 'tabs',
    aliases: ['tab'],
    positional: ['action', 'tab'],
    // In `tab new URL`, the address stands where the other actions have their tab.
    adjust(args) {
      if (args.action === 'new') [args.url, args.tab] = [args.url ?? args.tab, undefined];
    },
    examples: ['szkrabok tabs', 'szkrabok tab new https://example.com', 'szkrabok tabs close 2'],
  },
  run(call, args) {
    const [action, { tab, url }] = [actionOf(args), args];
    if (action === 'new') return openTab(call, url);
    if (action === 'list') return listed(call);
    return action === 'select' ? selectTab(call, tab ?? url) : closeTab(call, tab ?? url);
  },
});
