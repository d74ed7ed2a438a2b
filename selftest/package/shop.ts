import { createReadStream } from 'node:fs';
import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { startSite } from '../support/site.ts';

const SWAGGER_UI = join(import.meta.dirname, '../node_modules/swagger-ui-dist');

const API = {
  openapi: '3.0.3',
  info: { title: 'Shop', version: '1' },
  paths: {
    '/orders/{orderId}': {
      get: {
        summary: 'Find an order',
        parameters: [{ name: 'orderId', in: 'path', required: true, schema: { type: 'integer' } }],
        responses: { 200: { description: 'The order' } },
      },
    },
  },
};

const DOCS = `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="/ui/swagger-ui.css"><div id="ui"></div>
  <script src="/ui/swagger-ui-bundle.js"></script>
  <script>SwaggerUIBundle({ dom_id: '#ui', spec: ${JSON.stringify(API)} })</script>`;

/** An API and its Swagger UI, behind a login that sets a session cookie. */
export async function startShop() {
  const forAda = (type, answer) => (request, response) =>
    request.headers.cookie === 'session=ada'
      ? response.writeHead(200, { 'content-type': type }).end(answer(request))
      : response.writeHead(302, { location: '/login' }).end();
  const site = await startSite({
    '/login': `<form method="post" action="/session"><label>Name <input name="name"></label>
      <label>Password <input name="password" type="password"></label><button>Log in</button></form>`,
    async '/session'(request, response) {
      if ((await text(request)) === 'name=ada&password=lovelace')
        response.setHeader('set-cookie', 'session=ada; HttpOnly');
      response.writeHead(303, { location: '/docs' }).end();
    },
    '/docs': forAda('text/html', () => DOCS),
    '/orders/*': forAda('application/json', ({ url }) => JSON.stringify({ found: `order ${basename(url)} of ada` })),
    '/ui/*'({ url }, response) {
      response.setHeader('content-type', url.endsWith('.css') ? 'text/css' : 'text/javascript');
      createReadStream(join(SWAGGER_UI, basename(url))).pipe(response);
    },
  });
  return { ...site, [Symbol.dispose]: site.close };
}
