import * as z from 'zod';
import { execute } from '../action/execute.ts';
import { definePageOperation } from '../client/operation.ts';

export const goto = definePageOperation({
  name: 'nav_goto',
  description: 'Go to a URL. Replies with a snapshot.',
  input: { url: z.string().min(1).max(2_000_000) },
  help: { url: 'the address to open' },
  effect: 'destructive',
  feed: ({ url }, address) => ({ did: `Went to ${address}`, tried: `open ${url}` }),
  showsScreen: true,
  standard: true,
  navigates: true,
  despiteDialog: true,
  command: { name: 'goto', positional: ['url'], examples: ['szkrabok goto https://example.com'] },
  run: (tab, { url }) => execute(tab, { kind: 'goto', url }),
});

export const back = definePageOperation({
  name: 'nav_back',
  description: 'Go back.',
  input: {},
  effect: 'destructive',
  feed: (_, address) => ({ did: `Went back to ${address}`, tried: 'go back' }),
  showsScreen: true,
  suitsAnyPage: true,
  standard: true,
  despiteDialog: true,
  run: (tab) => execute(tab, { kind: 'traverse', by: -1 }),
});

export const forward = definePageOperation({
  name: 'nav_forward',
  description: 'Go forward.',
  input: {},
  effect: 'destructive',
  feed: (_, address) => ({ did: `Went forward to ${address}`, tried: 'go forward' }),
  showsScreen: true,
  suitsAnyPage: true,
  despiteDialog: true,
  run: (tab) => execute(tab, { kind: 'traverse', by: 1 }),
});

export const reload = definePageOperation({
  name: 'nav_reload',
  description: 'Load the page again.',
  input: {},
  effect: 'destructive',
  feed: { did: 'Reloaded the page', tried: 'reload the page' },
  showsScreen: true,
  suitsAnyPage: true,
  despiteDialog: true,
  run: (tab) => execute(tab, { kind: 'reload' }),
});
