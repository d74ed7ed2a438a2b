import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { installed } from '../workspace.ts';
import * as markup from './markup.ts';
import { PYDOC } from './pages.ts';

const DOCUMENTS: Record<string, (query: URLSearchParams, request: IncomingMessage) => string> = {
  '/blank': () => markup.notice('Ready'),
  '/login': markup.login,
  '/account': (_, { headers }) => markup.notice(headers.cookie?.includes('session=') ? 'Welcome back' : 'Signed out'),
  '/note': markup.note,
  '/shop': markup.shop,
  '/cart': () => markup.notice('Added'),
  '/table': (query) => markup.table(Number(query.get('rows') ?? 5000)),
  '/orders': (query, { method }) =>
    method === 'POST' ? markup.notice('Saved') : markup.table(Number(query.get('rows')), markup.NEW_ORDER),
  '/frames': (query) => markup.frames(Number(query.get('count'))),
  '/sign-up': markup.signUp,
  '/joined': () => markup.notice('Account created'),
  '/swagger': markup.swagger,
};

const FOLDERS = new Map(
  Object.entries({
    assets: join(import.meta.dirname, 'assets'),
    'swagger-ui': installed('swagger-ui-dist'),
    pydoc: PYDOC,
  }).map(([name, folder]) => [name, sirv(folder, { dev: true })]),
);

export interface Site {
  url(path: string): string;
  /** The last query that each path was sent, which shows whether a task really happened. */
  queries: Map<string, URLSearchParams>;
  close(): void;
}

export async function startSite(): Promise<Site> {
  const queries = new Map<string, URLSearchParams>();

  function answer(request: IncomingMessage, response: ServerResponse): unknown {
    const { pathname, searchParams } = new URL(request.url ?? '/', 'http://127.0.0.1');
    queries.set(pathname, searchParams);
    if (pathname === '/session')
      return response.writeHead(303, { location: '/account', 'set-cookie': 'session=1; HttpOnly' }).end();
    if (pathname === '/openapi.json')
      return response.setHeader('content-type', 'application/json').end(JSON.stringify(markup.openApi()));
    const document = DOCUMENTS[pathname];
    if (document) return response.setHeader('content-type', 'text/html').end(document(searchParams, request));
    const [, mount = '', ...rest] = pathname.split('/');
    const serveFile = FOLDERS.get(mount);
    request.url = `/${rest.join('/')}`;
    return serveFile ? serveFile(request, response) : response.writeHead(404).end();
  }

  const server = createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    queries,
    url: (path) => `http://127.0.0.1:${port}${path}`,
    close: () => server.close().closeAllConnections(),
  };
}
