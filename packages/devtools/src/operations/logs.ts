import {
  cursor,
  definePageOperation,
  maskCredentials,
  output,
  overwrite,
  OWNER_ONLY,
  type Tab,
} from '@szkrabok/driver';
import * as z from 'zod';
import { LEVELS } from '../debug/levels.ts';
import { listed } from '../debug/listing.ts';
import { counted } from '../debug/units.ts';
import { logOf } from '../log/tab-log.ts';

const filters = { find: z.string().optional(), limit: z.number().int().min(1).optional(), cursor };

async function beginReading(tab: Tab): Promise<void> {
  tab.call.checkUrl(tab.page.url());
  await tab.notePasswords();
}

export const consoleLog = definePageOperation({
  name: 'extract_console',
  description: 'Read console messages and errors, with source lines. level: the least severe. all: earlier loads too.',
  input: { level: z.enum(LEVELS).optional(), all: z.boolean().optional(), ...filters },
  help: {
    level: 'the least severe level to show',
    all: 'include earlier loads of the tab',
    find: 'show only the messages that hold this text',
    limit: 'show at most this many, the newest (default: 50)',
  },
  effect: 'read',
  feed: { did: 'Read the console', tried: 'read the console' },
  reads: true,
  standard: true,
  despiteDialog: true,
  command: { name: 'console', examples: ['szkrabok console --level error', 'szkrabok console --all'] },
  async run(tab, { level = 'debug', all = false, find, limit, cursor }) {
    if (cursor) return tab.client.cursors.follow(cursor);
    await beginReading(tab);
    const { readConsole } = await import('../debug/console.ts');
    const { entries, earlier } = await readConsole(tab, level, all);
    const { masker } = tab.browser;
    // A message may hold any password that a field has ever held.
    for (const entry of entries) entry.text = maskCredentials(masker.text(entry.text, { held: masker.values }));
    return listed(tab, entries, {
      key: 'messages',
      write({ level, text, source, count }) {
        const place = source && /error|warning/.test(level) && !text.includes(source) ? ` (${source})` : '';
        return `${level}${count > 1 ? ` ×${count}` : ''}: ${text.replace(/$/m, () => place).replace(/\n(?! )/g, '\n ')}`;
      },
      data: ({ load, ...entry }) => ({ ...entry, current: load === logOf(tab.shared).load }),
      note: earlier > 0 ? `(${earlier} from earlier loads: the option "all" shows them)` : undefined,
      find,
      limit,
    });
  },
});

export const networkLog = definePageOperation({
  name: 'extract_network',
  description:
    'List recent requests. type: fetch|xhr, websocket, … request: a number, for its headers, bodies and messages.',
  input: {
    failed: z.boolean().optional(),
    type: z.string().min(1).max(200).optional(),
    slowerThan: z.number().min(0).optional(),
    request: z.number().int().optional(),
    ...filters,
  },
  help: {
    request: "a request's number in the list, to show it in full",
    failed: 'show only requests that failed, or were answered with 400 or above',
    type: 'show only these types, such as fetch,xhr or websocket',
    slowerThan: 'show only requests that took at least this many milliseconds',
    find: 'show only the lines that hold this text',
    limit: 'show at most this many, the newest (default: 50)',
  },
  unlisted: ['slowerThan'],
  effect: 'read',
  feed: { did: 'Read the network log', tried: 'read the network log' },
  reads: true,
  standard: true,
  despiteDialog: true,
  command: {
    name: 'network',
    positional: ['request'],
    examples: [
      'szkrabok network --find /api/',
      'szkrabok network --type fetch --slower-than 500',
      'szkrabok network 12',
    ],
  },
  async run(tab, { request, cursor, ...wanted }) {
    if (cursor) return tab.client.cursors.follow(cursor);
    await beginReading(tab);
    const { listRequests, showRequest } = await import('../debug/network.ts');
    return request === undefined ? listRequests(tab, wanted) : showRequest(tab, request);
  },
});

export const har = definePageOperation({
  name: 'extract_har',
  description:
    "Save the tab's recent requests as a HAR file, with credentials masked. It goes to path, or else among the profile's downloads.",
  input: { path: z.string().min(1).optional(), overwrite },
  help: { path: "the file to write (default: a new one among the profile's downloads)" },
  effect: 'destructive',
  feed: { did: 'Saved the network log to a file', tried: 'save the network log' },
  reads: true,
  onlyLooks: true,
  despiteDialog: true,
  command: { name: 'har', positional: ['path'], examples: ['szkrabok har checkout.har'] },
  async run(tab, destination, call) {
    const { path, save } = await output(call, destination, 'requests', '.har');
    await beginReading(tab);
    const archive = await (await import('../debug/har.ts')).harOf(tab);
    await save(JSON.stringify(archive, null, 1), OWNER_ONLY);
    const requests = archive.log.entries.length;
    return {
      text: `Saved ${path}\nIt holds ${counted(requests, 'request')}. Credentials are masked, but bodies may hold other private data.`,
      data: { path, requests },
    };
  },
});
