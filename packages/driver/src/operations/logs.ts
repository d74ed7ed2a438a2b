import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Request } from 'playwright-core';
import * as z from 'zod';
import { shorten } from '../calls/cap.ts';
import { unlessGone } from '../calls/errors.ts';
import { LATE, within } from '../calls/waiting.ts';
import { maskHeaders, maskParameters } from '../guards/credentials.ts';
import { definePageOperation, type Result } from '../operation/define.ts';
import { cursor } from '../operation/inputs.ts';
import { plain } from '../page/markup.ts';
import { pagedText } from '../snapshot/pager.ts';
import type { Tab } from '../tab/tab.ts';

const LEVELS = ['error', 'warning', 'info', 'debug'] as const;
const LEVEL_OF: Record<string, (typeof LEVELS)[number]> = {
  error: 'error',
  assert: 'error',
  warning: 'warning',
  debug: 'debug',
};
const ENTRY_BYTES = 1_000;
const BODY_BYTES = 100_000;

const filters = { find: z.string().optional(), limit: z.number().int().min(1).optional(), cursor };

/** The newest entries that hold `find`, as a reply. */
function listed<Entry>(
  tab: Tab,
  key: string,
  all: Entry[],
  write: (entry: Entry) => string,
  find = '',
  limit = 50,
): Promise<Result> {
  const matching = all.filter((entry) => write(entry).toLowerCase().includes(find.toLowerCase()));
  const kept = matching.slice(-limit);
  const heading =
    kept.length < matching.length ? [`(the last ${kept.length} of ${matching.length}: raise limit, or use find)`] : [];
  const lines = kept.map((entry) => plain(shorten(tab.session.masker.text(write(entry)), ENTRY_BYTES)));
  return pagedText(tab.client, lines.join('\n'), {
    heading,
    empty: `(no ${find ? 'matching ' : ''}${key})`,
    data: () => ({ [key]: kept }),
  });
}

export const consoleLog = definePageOperation({
  name: 'extract_console',
  description:
    "Read the tab's last 200 console messages and uncaught errors. level: the least severe to show. find: text to filter by.",
  input: { level: z.enum(LEVELS).optional(), ...filters },
  effect: 'read',
  despiteDialog: true,
  command: { name: 'console', examples: ['szkrabok console --level error'] },
  async run(tab, { level = 'debug', find, limit, cursor }) {
    if (cursor) return tab.client.cursors.follow(cursor);
    tab.call.checkUrl(tab.page.url());
    await tab.notePasswords();
    const [logged, thrown] = await Promise.all([
      tab.page.consoleMessages({ filter: 'all' }),
      tab.page.pageErrors({ filter: 'all' }),
    ]);
    const messages = [
      ...logged.map((message) => {
        const { url, lineNumber } = message.location();
        return {
          level: LEVEL_OF[message.type()] ?? 'info',
          text: message.text(),
          source: url && `${maskParameters(url)}:${lineNumber + 1}`,
        };
      }),
      ...thrown.map((error) => ({
        level: 'error' as const,
        text: `Uncaught ${error.stack || error.message}`,
        source: '',
      })),
    ].filter((message) => LEVELS.indexOf(message.level) <= LEVELS.indexOf(level));
    const write = (message: (typeof messages)[number]): string =>
      `${message.level}: ${message.text}${message.source && /error|warning/.test(message.level) ? ` (${shorten(message.source, 150)})` : ''}`;
    return listed(tab, 'messages', messages, write, find, limit);
  },
});

const numbers = new WeakMap<Request, number>();
let lastNumber = 0;

function summarise(request: Request): {
  number: number;
  method: string;
  url: string;
  type: string;
  status?: number;
  failure?: string;
} {
  const number = numbers.get(request) ?? ++lastNumber;
  numbers.set(request, number);
  const [method, type, url] = [request.method(), request.resourceType(), maskParameters(request.url())];
  return {
    number,
    method,
    url,
    type,
    status: request.existingResponse()?.status(),
    failure: request.failure()?.errorText,
  };
}

const writeSummary = ({ number, method, url, type, status, failure }: ReturnType<typeof summarise>): string =>
  `${number}. ${method} ${shorten(url, 300)} ${failure ?? status ?? 'pending'} ${type}`;

async function inDetail(tab: Tab, request: Request): Promise<Result> {
  const response = request.existingResponse();
  const ready = async <Value>(asked: Promise<Value> | undefined): Promise<Value | undefined> => {
    const value = asked && (await within(2_000, asked).catch(unlessGone));
    return value === LATE ? undefined : value;
  };
  const isText = /^text\/|json|xml|javascript|urlencoded/.test(response?.headers()['content-type'] ?? '');
  const [sent, received, text] = await Promise.all([
    ready(request.allHeaders()),
    ready(response?.allHeaders()),
    ready(isText ? response?.text() : undefined),
  ]);
  const body = (content: string | null | undefined): string =>
    shorten(maskParameters(tab.session.masker.text(content ?? '')), BODY_BYTES);
  const data = {
    ...summarise(request),
    requestHeaders: maskHeaders(sent ?? request.headers()),
    requestBody: body(request.postData()),
    responseHeaders: maskHeaders(received ?? response?.headers() ?? {}),
    responseBody: body(text),
  };
  const part = (title: string, headers: Record<string, string>, content: string): string[] => [
    title,
    ...Object.entries(headers).map(([name, value]) => ` ${name}: ${value}`),
    content,
  ];
  const lines = [
    writeSummary(data),
    ...part('Request:', data.requestHeaders, data.requestBody),
    ...part('Response:', data.responseHeaders, data.responseBody),
  ];
  return pagedText(tab.client, plain(lines.filter(Boolean).join('\n')), { data: () => data });
}

export const networkLog = definePageOperation({
  name: 'extract_network',
  description:
    "List the tab's last 100 requests. find: text to filter by, such as a path, POST or fetch. failed: only failures. request: a number, for its headers and bodies.",
  input: { failed: z.boolean().optional(), request: z.number().int().optional(), ...filters },
  effect: 'read',
  despiteDialog: true,
  command: {
    name: 'network',
    positional: ['request'],
    examples: ['szkrabok network --find /api/', 'szkrabok network 12'],
  },
  async run(tab, { failed, request: number, find, limit, cursor }) {
    if (cursor) return tab.client.cursors.follow(cursor);
    tab.call.checkUrl(tab.page.url());
    await tab.notePasswords();
    const requests = await tab.page.requests();
    // Asking for a response is what makes Playwright hand it over.
    await within(200, Promise.allSettled(requests.map((request) => request.response())));
    const summaries = requests.map(summarise).filter(({ status = 0, failure }) => !failed || failure || status >= 400);
    if (number === undefined) return listed(tab, 'requests', summaries, writeSummary, find, limit);
    const request = requests.find((each) => numbers.get(each) === number);
    if (!request)
      throw new SzkrabokError('not_found', `This tab has no request ${number} among its last 100. List them first.`);
    return inDetail(tab, request);
  },
});
