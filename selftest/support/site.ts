import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

export type Route = string | ((request: IncomingMessage, response: ServerResponse) => unknown);

const PREAMBLE = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<script>window.report = (text) => void fetch('/report', { method: 'POST', body: text, keepalive: true })</script>`;

/**
 * A site on loopback. A route is a page's body or a request handler; one whose path ends in `*` takes all that starts so.
 * Pages call `report(text)` to tell the test what really happened. `url(path, 'localhost')` is the site under a second origin.
 */
export async function startSite(routes: Record<string, Route> = {}) {
  const reports: string[] = [];
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://127.0.0.1');
    requests.push(pathname);
    if (pathname === '/report') {
      reports.push(Buffer.concat(await request.toArray()).toString());
      return response.end();
    }
    const wildcard = Object.keys(routes).find((path) => path.endsWith('*') && pathname.startsWith(path.slice(0, -1)));
    const route = routes[pathname] ?? routes[wildcard ?? ''];
    if (typeof route === 'function') return route(request, response);
    response.writeHead(route === undefined ? 404 : 200, { 'content-type': 'text/html' });
    response.end(PREAMBLE + (route ?? 'Not found'));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    server,
    routes,
    reports,
    requests,
    url: (path = '/', host = '127.0.0.1') => `http://${host}:${port}${path}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export type Site = Awaited<ReturnType<typeof startSite>>;
