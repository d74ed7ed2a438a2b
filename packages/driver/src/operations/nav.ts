import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { navigate, revive, travel } from '../action/navigate.ts';
import { definePageOperation, type Result } from '../client/operation.ts';
import type { Tab } from '../client/tab.ts';

export const goto = definePageOperation({
  name: 'nav_goto',
  description: 'Go to a URL. Replies with a snapshot.',
  input: { url: z.string().min(1).max(2_000_000) },
  help: { url: 'the address to open' },
  effect: 'destructive',
  listed: true,
  navigates: true,
  despiteDialog: true,
  command: { name: 'goto', positional: ['url'], examples: ['szkrabok goto https://example.com'] },
  run: (tab, { url }) => navigate(tab, url),
});

async function stepInHistory(tab: Tab, step: -1 | 1): Promise<Result> {
  const { currentIndex, entries } = await (await tab.cdp()).send('Page.getNavigationHistory');
  const entry = entries[currentIndex + step];
  if (!entry || (entry.url === 'about:blank' && currentIndex + step === 0)) {
    throw new SzkrabokError('no_history', `This tab has no ${step < 0 ? 'earlier' : 'later'} page. Use nav_goto.`);
  }
  tab.call.checkUrl(entry.url);
  const revived = await revive(tab);
  if (revived !== tab) return navigate(revived, entry.url);
  const method = step < 0 ? 'goBack' : 'goForward';
  const { trail } = tab.client;
  trail?.add(tab, `await ${trail.page(tab)}.${method}();`);
  return travel(tab, entry.url, (options) => tab.page[method](options));
}

export const back = definePageOperation({
  name: 'nav_back',
  description: 'Go back.',
  input: {},
  effect: 'destructive',
  listed: true,
  despiteDialog: true,
  run: (tab) => stepInHistory(tab, -1),
});

export const forward = definePageOperation({
  name: 'nav_forward',
  description: 'Go forward.',
  input: {},
  effect: 'destructive',
  despiteDialog: true,
  run: (tab) => stepInHistory(tab, 1),
});

export const reload = definePageOperation({
  name: 'nav_reload',
  description: 'Load the page again.',
  input: {},
  effect: 'destructive',
  despiteDialog: true,
  async run(tab) {
    const url = tab.page.url();
    tab.call.checkUrl(url);
    const revived = await revive(tab);
    if (revived !== tab) return navigate(revived, url);
    const { trail } = tab.client;
    trail?.add(tab, `await ${trail.page(tab)}.reload();`);
    return travel(tab, url, (options) => tab.page.reload(options));
  },
});
