import {
  type Action,
  activeMocks,
  type Arguments,
  definePageOperation,
  escapePattern,
  execute,
  type Mock,
  mockChanges,
  type Result,
  type Tab,
  textValue,
  urlPattern,
} from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Page } from 'playwright-core';
import * as z from 'zod';
import { answerOf, answerRequests } from '../routes/answers.ts';
import { addHeaders, headersOf, originFor } from '../routes/headers.ts';

interface Route {
  url: string;
  mock: Mock;
  /** What it does, in words that hold no header's value. */
  answer: string;
  hitsByMethod: Record<string, number>;
  stop(): Promise<void>;
}

const routesOf = new WeakMap<Page, Set<Route>>();

const nameOf = (method: string | undefined, url: string | undefined): string => [method, url].filter(Boolean).join(' ');

function listed(all: Set<Route>): Result {
  const routes = [...all].map(({ url, mock: { method }, answer, hitsByMethod }) => {
    const hits = Object.values(hitsByMethod).reduce((sum, count) => sum + count, 0);
    return { url, method, answer, hits, hitsByMethod };
  });
  const lines = routes.map(({ url, method, answer, hits, hitsByMethod }) => {
    const counts = Object.entries(hitsByMethod).map(([each, count]) => `${count} ${each}`);
    return `${nameOf(method, url)}: ${answer}, ${hits} so far${hits > 0 && !method ? ` (${counts.join(', ')})` : ''}`;
  });
  return { text: lines.join('\n') || 'This tab has no routes.', data: { routes } };
}

const input = {
  action: z.enum(['add', 'remove', 'list']).optional(),
  url: z.string().min(1).optional(),
  method: z
    .string()
    .regex(/^[a-z-]+$/i, 'expected one method, such as GET')
    .optional(),
  status: z.number().int().min(200).max(599).optional(),
  body: z.string().max(10_000_000).optional(),
  file: z.string().min(1).optional(),
  contentType: z
    .string()
    .regex(/^[ -~]+$/, 'expected a media type such as application/json')
    .optional(),
  abort: z.boolean().optional(),
  headers: z.record(z.string(), textValue).optional(),
};

declare module '@szkrabok/driver' {
  interface Actions {
    route: Arguments<typeof input>;
  }
}

/** The arguments that each of these leaves no use for. */
const EXCLUDES = {
  headers: ['body', 'file', 'status', 'contentType', 'abort'],
  file: ['body', 'abort'],
} as const;

function refuseConflicts(given: Action<'route'>): void {
  const has = (name: keyof typeof input): boolean => given[name] !== undefined && given[name] !== false;
  for (const name of ['headers', 'file'] as const) {
    const other = has(name) && EXCLUDES[name].find(has);
    const why = name === 'headers' ? ' Headers are added to a request that goes on to the server.' : '';
    if (other) throw new SzkrabokError('usage', `browser_route: give "${name}" or "${other}", not both.${why}`);
  }
}

async function prepare(tab: Tab, url: string | undefined, given: Action<'route'>): Promise<Omit<Route, 'stop'>> {
  if (url === undefined)
    throw new SzkrabokError('usage', 'browser_route: "url" is missing. Give part of the URLs to answer.');
  refuseConflicts(given);
  const mock: Mock = { kind: 'route', pattern: urlPattern(url).source, method: given.method?.toUpperCase() };
  let answer = 'blocked';
  if (given.headers) {
    const origin = originFor(tab, url);
    mock.pattern = `^(?=${escapePattern(`${origin}/`)}).*${mock.pattern}`;
    mock.headers = await headersOf(tab, given.headers, origin);
    answer = `sent with ${Object.keys(mock.headers).join(', ')} (to ${origin} only)`;
  } else if (!given.abort) {
    mock.answer = await answerOf(tab.call, given);
    answer = `answered ${mock.answer?.status}${mock.answer?.path ? ` from ${mock.answer.path}` : ''}`;
  }
  return { url, mock, answer, hitsByMethod: {} };
}

const actionOf = ({ action, url, headers }: Omit<Action<'route'>, 'kind'>): 'add' | 'remove' | 'list' =>
  action ?? (url === undefined && !headers ? 'list' : 'add');

export async function planRoute(tab: Tab, given: Action<'route'>): Promise<Result> {
  const [action, { url }] = [actionOf(given), given];
  const method = given.method?.toUpperCase();
  const routes = routesOf.get(tab.page) ?? new Set<Route>();
  routesOf.set(tab.page, routes);
  if (action === 'list') return listed(routes);

  const added = action === 'add' ? await prepare(tab, url, given) : undefined;
  const removed = [...routes].filter(
    (each) => each.url === (url ?? each.url) && (each.mock.method === method || (!added && !method)),
  );
  if (!added && removed.length === 0 && (url ?? method))
    throw new SzkrabokError('not_found', `No route is for ${nameOf(method, url)}. ${listed(routes).text}`);

  const mocks = activeMocks(tab.page);
  const before = [...mocks];
  // The new route comes first, so that no request slips through while one replaces another.
  if (added) {
    const { mock, hitsByMethod } = added;
    const count = (hit: string): void => void (hitsByMethod[hit] = (hitsByMethod[hit] ?? 0) + 1);
    routes.add({ ...added, stop: await (mock.headers ? addHeaders : answerRequests)(tab, mock, count) });
    mocks.add(mock);
  }
  for (const each of removed) {
    await each.stop();
    routes.delete(each);
    mocks.delete(each.mock);
  }
  tab.record(...mockChanges(before, [...mocks]));
  return listed(routes);
}

export const route = definePageOperation({
  name: 'browser_route',
  description:
    "Answer, block or add headers to the tab's requests whose URL holds url (* for anything). remove without url removes all.",
  input,
  help: {
    url: 'part of the URLs to answer',
    method: 'match only this method, such as GET (default: every method)',
    status: 'the HTTP status of the answer (default: 200)',
    body: 'the body of the answer',
    file: 'a file to answer with, which is read at each request',
    contentType: 'the media type of the answer',
    abort: 'fail the requests in place of answering them',
    headers: "headers to add to the requests, which go on to the server; only for url's origin, or else the page's",
  },
  // Not a mere `write`, since it can give a site a local file.
  effect: 'destructive',
  feed: (args) =>
    ({
      list: { did: 'Listed the requests that it intercepts', tried: 'list the requests that it intercepts' },
      add: {
        did: `Began to ${args.abort ? 'block' : args.headers ? 'add headers to' : 'fake the answers to'} requests${args.url ? ` for ${args.url}` : ''}`,
        tried: 'intercept requests',
      },
      remove: {
        did: `Stopped intercepting requests${args.url ? ` for ${args.url}` : ''}`,
        tried: 'stop intercepting requests',
      },
    })[actionOf(args)],
  command: {
    name: 'route',
    positional: ['action', 'url'],
    examples: [
      `szkrabok route add /api/user --body '{"name":"Ada"}'`,
      'szkrabok route add /api/orders --method GET --file orders.json',
      'szkrabok route add /api --headers X-Debug=1',
      'szkrabok route remove',
    ],
  },
  run: (tab, args) => execute(tab, { kind: 'route', ...args }),
});
