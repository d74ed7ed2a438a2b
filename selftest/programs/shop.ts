import { setUpAgent } from '../driver/agent.ts';

const page = (response, body: string, status = 200) =>
  response
    .writeHead(status, { 'content-type': 'text/html; charset=utf-8' })
    .end(`<!doctype html><title>Orders</title>${body}`);

/** An agent, and a site with 25 orders on pages of ten. Archiving one takes it off the list, and order 113 cannot be. */
export async function setUpShop(routes = {}) {
  const archived: number[] = [];
  const row = (
    id: number,
  ) => `<tr><td><input type="checkbox" aria-label="Choose"><td><a href="/order?id=${id}">Order ${id}</a>
    <td>${id % 4 === 1 ? 'stale' : 'paid'}<td>${id}.50
    <td><form method="post" action="/archive?id=${id}"><button>Archive</button></form>`;
  const setUp = await setUpAgent({
    '/orders'(request, response) {
      const at = Number(new URL(request.url, 'http://x').searchParams.get('p') ?? 0);
      const ids = Array.from({ length: 25 }, (_, index) => 101 + index).filter((id) => !archived.includes(id));
      const pager = [
        at > 0 && `<a href="?p=${at - 1}">‹</a>`,
        ids.length > at * 10 + 10 && `<a href="?p=${at + 1}">›</a>`,
      ];
      page(
        response,
        `<nav><a href="/orders">Home</a></nav><h1>Orders</h1><table><tr><th><th>Order<th>Status<th>Total<th>
        ${ids
          .slice(at * 10, at * 10 + 10)
          .map(row)
          .join('')}</table><p>${pager.filter(Boolean).join(' ')}`,
      );
    },
    '/order': (request, response) => page(response, `<h1>Order ${request.url.slice(-3)}</h1>`),
    '/archive'(request, response) {
      const id = Number(request.url.slice(-3));
      if (id === 113) return page(response, '<p role="alert">It is being shipped.', 409);
      archived.push(id);
      response.writeHead(303, { location: request.headers.referer }).end();
    },
    ...routes,
  });
  const { agent, site } = setUp;
  return {
    ...setUp,
    archived,
    orders: () => ((archived.length = 0), agent.call('nav_goto', { url: site.url('/orders') })),
    run: (code: string) => agent.call('workflow_run', { code }),
    value: async (code: string) => (await agent.result('workflow_run', { code })).data.value,
    failure: (code: string) => agent.fails('workflow_run', { code }),
  };
}
