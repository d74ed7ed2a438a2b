/** Real widgets, apps and documents, as routes of the test site. */
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { build } from 'esbuild';

const MODULES = join(import.meta.dirname, '../../node_modules');
const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.html': 'text/html', '.svg': 'image/svg+xml' };

const folder = (root: string) => async (request, response) => {
  const path = join(root, ...new URL(request.url, 'http://site').pathname.split('/').slice(2));
  const body = await readFile(path).catch(() => undefined);
  response.writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(path)] ?? 'text/plain' }).end(body);
};

/** Built at its first request. */
export function bundle(name: string) {
  let built;
  return async (_, response) => {
    built ??= build({ entryPoints: [join(import.meta.dirname, name)], bundle: true, write: false });
    const { outputFiles } = await built;
    response.writeHead(200, { 'content-type': 'text/javascript' }).end(outputFiles[0].text);
  };
}

const json = (value: (request) => unknown) => (request, response) =>
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(value(request)));

const answers = { 200: { description: 'The pet' } };
const byId = [{ name: 'id', in: 'path', required: true, schema: { type: 'integer' } }];

export const APPS = {
  '/npm/*': folder(MODULES),
  '/python/*': folder('/usr/share/doc/python3/html'),
  '/react.js': bundle('react.ts'),
  '/editors.js': bundle('editors.ts'),
  '/react': '<body><script src="/react.js"></script>',
  '/editors': '<body><script src="/editors.js"></script>',
  '/bootstrap': `<link rel="stylesheet" href="/npm/bootstrap/dist/css/bootstrap.min.css">
    <div class="dropdown"><button class="btn dropdown-toggle" data-bs-toggle="dropdown" aria-expanded="false">Actions</button>
      <ul class="dropdown-menu"><li><a class="dropdown-item" href="#" data-bs-toggle="modal" data-bs-target="#rename">Rename</a>
      <li><a class="dropdown-item disabled" aria-disabled="true" href="#">Delete</a></ul></div>
    <input type="checkbox" class="btn-check" id="star"><label class="btn" for="star">Starred</label>
    <div class="modal fade" id="rename" tabindex="-1" aria-labelledby="title"><div class="modal-dialog"><div class="modal-content">
      <h2 id="title">Rename file</h2><label>New name <input id="field" class="form-control"></label>
      <button class="btn" data-bs-dismiss="modal" onclick="report(field.value)">Save</button></div></div></div>
    <script src="/npm/bootstrap/dist/js/bootstrap.bundle.min.js"></script>`,
  '/shoelace': `<link rel="stylesheet" href="/npm/@shoelace-style/shoelace/cdn/themes/light.css">
    <script type="module">${[
      'input',
      'select',
      'option',
      'checkbox',
      'switch',
      'button',
      'dialog',
      'radio-group',
      'radio',
    ]
      .map((name) => `import '/npm/@shoelace-style/shoelace/cdn/components/${name}/${name}.js';`)
      .join('')}</script>
    <form onsubmit="report(String(new URLSearchParams(new FormData(this)))); done.show(); return false">
      <sl-input name="city" label="City"></sl-input>
      <sl-select name="size" label="Size"><sl-option value="s">Small</sl-option><sl-option value="l">Large</sl-option></sl-select>
      <sl-checkbox name="terms">Accept terms</sl-checkbox><sl-switch name="news" checked>Newsletter</sl-switch>
      <sl-radio-group name="pay" label="Payment"><sl-radio value="card">Card</sl-radio><sl-radio value="cash">Cash</sl-radio></sl-radio-group>
      <sl-button type="submit">Order</sl-button></form>
    <sl-dialog id="done" label="Ordered">It ships today. <sl-button slot="footer" onclick="done.hide()">Fine</sl-button></sl-dialog>`,
  '/swagger': `<link rel="stylesheet" href="/npm/swagger-ui-dist/swagger-ui.css"><div id="ui"></div>
    <script src="/npm/swagger-ui-dist/swagger-ui-bundle.js"></script><script>SwaggerUIBundle({ url: '/openapi.json', dom_id: '#ui' })</script>`,
  '/openapi.json': json(() => ({
    openapi: '3.0.0',
    info: { title: 'Pets', version: '1' },
    paths: {
      '/pets/{id}': {
        get: { summary: 'Find a pet', parameters: byId, responses: answers },
        delete: { summary: 'Remove a pet', parameters: byId, responses: answers },
      },
    },
  })),
  '/pets/*': json(({ url }) => ({ name: `Rex the ${url.split('/').at(-1)}th` })),
};
