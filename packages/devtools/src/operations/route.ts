import {
  type Action,
  activeMocks,
  type Arguments,
  definePageOperation,
  execute,
  type Gesture,
  logFailure,
  type Result,
  type Tab,
  urlPattern,
} from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Page, Route } from 'playwright-core';
import * as z from 'zod';

interface Mock {
  answer: string;
  pattern: RegExp;
  handler: (route: Route) => Promise<void>;
  hits: number;
}

const mocksOf = new WeakMap<Page, Map<string, Mock>>();

function listed(mocks: Map<string, Mock>): Result {
  const routes = [...mocks].map(([url, { answer, hits }]) => ({ url, answer, hits }));
  return {
    text:
      routes.map(({ url, answer, hits }) => `${url}: ${answer}, ${hits} so far`).join('\n') ||
      'This tab has no routes.',
    data: { routes },
  };
}

const input = {
  action: z.enum(['add', 'remove', 'list']).optional(),
  url: z.string().min(1).optional(),
  status: z.number().int().min(200).max(599).optional(),
  body: z.string().max(10_000_000).optional(),
  contentType: z
    .string()
    .regex(/^[ -~]+$/, 'expected a media type such as application/json')
    .optional(),
  abort: z.boolean().optional(),
};

declare module '@szkrabok/driver' {
  interface Actions {
    route: Arguments<typeof input>;
  }
}

export async function planRoute(tab: Tab, given: Action<'route'>): Promise<Result> {
  const { url, action = url === undefined ? 'list' : 'add', status = 200, body = '', contentType, abort } = given;
  const { page } = tab;
  const mocks = mocksOf.get(page) ?? new Map<string, Mock>();
  mocksOf.set(page, mocks);
  if (action === 'list') return listed(mocks);
  if (action === 'add' && url === undefined)
    throw new SzkrabokError('usage', 'browser_route: "url" is missing. Give part of the URLs to answer.');
  if (action === 'remove' && url !== undefined && !mocks.has(url))
    throw new SzkrabokError('not_found', `No route is for ${url}. ${listed(mocks).text}`);
  for (const [each, { pattern, handler }] of mocks) {
    if (url !== undefined && each !== url) continue;
    await page.unroute(pattern, handler);
    mocks.delete(each);
    activeMocks(page).delete(pattern.source);
    tab.record({ kind: 'unroute', pattern: pattern.source });
  }
  if (action === 'remove' || url === undefined) return listed(mocks);

  const type =
    contentType ??
    (/^\s*[[{]/.test(body)
      ? 'application/json'
      : /^\s*</.test(body)
        ? 'text/html; charset=utf-8'
        : 'text/plain; charset=utf-8');
  const mock: Mock = {
    answer: abort ? 'blocked' : `answered ${status}`,
    pattern: urlPattern(url),
    hits: 0,
    async handler(request) {
      mock.hits++;
      await (abort ? request.abort() : request.fulfill({ status, body, contentType: type })).catch(logFailure);
    },
  };
  // A mock can put a page of the agent's at the origin of another profile's live view.
  await tab.browser.gate.blockViews();
  await page.route(mock.pattern, mock.handler);
  mocks.set(url, mock);
  const gesture: Gesture = {
    kind: 'route',
    pattern: mock.pattern.source,
    answer: abort ? undefined : { status, contentType: type, body },
  };
  activeMocks(page).set(gesture.pattern, gesture);
  tab.record(gesture);
  return listed(mocks);
}

export const route = definePageOperation({
  name: 'browser_route',
  description:
    "Answer or block the tab's requests whose URL holds url (* for anything). remove without url removes all.",

  input,
  help: {
    url: 'part of the URLs to answer',
    status: 'the HTTP status of the answer (default: 200)',
    body: 'the body of the answer',
    contentType: 'the media type of the answer',
    abort: 'fail the requests in place of answering them',
  },
  effect: 'write',
  command: {
    name: 'route',
    positional: ['action', 'url'],
    examples: [`szkrabok route add /api/user --body '{"name":"Ada"}'`, 'szkrabok route remove'],
  },
  run: (tab, args) => execute(tab, { kind: 'route', ...args }),
});
