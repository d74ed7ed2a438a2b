import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build, type Plugin } from 'esbuild';
import type { Route } from '../support/site.ts';

const HERE = import.meta.dirname;

/** Compiles single-file components as the frameworks' Vite plugins do in development. */
const components: Plugin = {
  name: 'components',
  setup(bundler) {
    bundler.onLoad({ filter: /\.svelte$/ }, async ({ path }) => {
      const { compile } = await import('svelte/compiler');
      return { contents: compile(readFileSync(path, 'utf8'), { dev: true, filename: relative(HERE, path) }).js.code };
    });
    bundler.onLoad({ filter: /\.vue$/ }, async ({ path }) => {
      const { compileScript, parse } = await import('vue/compiler-sfc');
      const { descriptor } = parse(readFileSync(path, 'utf8'), { filename: path });
      const { content } = compileScript(descriptor, { id: path, inlineTemplate: true, genDefaultAs: 'component' });
      return {
        contents: `${content}\nexport default { ...component, __file: ${JSON.stringify(relative(HERE, path))} };`,
      };
    });
  },
};

function developmentBuild(entry: string): Route {
  let built: Promise<string> | undefined;
  return async (_request, response) => {
    built ??= build({
      entryPoints: [join(HERE, 'apps', entry)],
      outdir: HERE,
      bundle: true,
      write: false,
      sourcemap: 'inline',
      jsx: 'automatic',
      jsxDev: true,
      conditions: ['development'],
      plugins: [components],
    }).then(({ outputFiles }) => outputFiles[0].text);
    response.writeHead(200, { 'content-type': 'text/javascript; charset=utf-8' }).end(await built);
  };
}

const strict: Route = (_request, response) =>
  response
    .writeHead(200, {
      'content-type': 'text/html',
      'content-security-policy':
        "default-src 'none'; require-trusted-types-for 'script'; trusted-types 'none'; report-uri /report",
    })
    .end(
      '<!doctype html><title>Bank</title><h1>Transfer</h1><form action="/paid"><button id="pay">Pay now</button></form>',
    );

export const PAGES: Record<string, Route> = {
  '/shop': `<title>Shop</title><style>${readFileSync(join(HERE, 'apps/shop.css'), 'utf8')}</style>
    <div id="app"></div><script src="/shop.js"></script>`,
  '/shop.js': developmentBuild('shop.jsx'),
  '/vue': '<div id="app"></div><script src="/vue.js"></script>',
  '/vue.js': developmentBuild('vue.js'),
  '/svelte': '<div id="app"></div><script src="/svelte.js"></script>',
  '/svelte.js': developmentBuild('svelte.js'),
  '/strict': strict,
  '/sandboxed': (_request, response) =>
    response.writeHead(200, { 'content-type': 'text/html', 'content-security-policy': 'sandbox' }).end('<h1>Raw</h1>'),
  '/plain': `<title>Plain</title><h1>Plain</h1><button id="go" onclick="report('go')">Go</button>`,
};

/** A page that listens to everything before anyone else can, traps the focus and has shortcuts of its own. */
PAGES['/greedy'] =
  `<a id="away" href="/plain">Away</a> <button id="off" disabled>Off</button> <input id="trap" aria-label="Trap">
  <script>
    window.heard = [];
    for (const type of ['pointerdown', 'mousedown', 'mouseup', 'click', 'keydown', 'keyup', 'beforeinput'])
      addEventListener(type, (event) => { if (event.isTrusted) heard.push(type); if (type === 'keydown') event.preventDefault() }, true);
    trap.focus();
    trap.onblur = () => trap.focus();
  </script>`;

PAGES['/modal'] =
  `<h1>Behind</h1><dialog style="transform: translateY(20px); overflow: hidden"><button id="inside">Confirm</button></dialog>
  <script>document.querySelector('dialog').showModal()</script>`;

PAGES['/shadow'] = `<button>Buy</button><x-card></x-card><x-card></x-card>
  <script>
    for (const [index, card] of document.querySelectorAll('x-card').entries()) {
      card.attachShadow({ mode: 'open' }).innerHTML = '<p><button>Buy</button></p>';
      card.shadowRoot.querySelector('button').onclick = () => report('card ' + index);
    }
  </script>`;

PAGES['/framed'] = `<h1>Outer</h1><iframe title="Widget" style="margin: 40px; border: 7px solid; padding: 9px"></iframe>
  <script>document.querySelector('iframe').src = 'http://localhost:' + location.port + '/widget'</script>`;
PAGES['/twins'] = '<iframe src="/plain"></iframe><iframe src="/plain"></iframe>';
PAGES['/widget'] = `<body style="margin: 30px; background: #fff">
  <button style="width: 80px; height: 40px; border: 0; background: #f00; color: #f00" onclick="report('widget')">Inner</button>`;

PAGES['/tall'] = `<body style="margin: 0; height: 3000px; background: #fff">
  <div id="green" style="margin: 300px auto 0; width: 200px; height: 100px; background: #0f0"></div>`;

PAGES['/list'] =
  `<ul>${['Ada', 'Bob', 'Cy'].map((name) => `<li>${name} <button onclick="report('${name}')">Delete</button></li>`).join('')}</ul>`;

PAGES['/spin'] =
  `<style>@keyframes spin { to { rotate: 1turn } }</style><p style="animation: spin 9s infinite">Spin</p>`;

/** What Next.js leaves on an element that a server component rendered, and the map that its dev server gives for it. */
const SERVER_CHUNK = 'file:///shop/.next/server/[root].js';
PAGES['/next'] = `<h1>From the server</h1><script>
  window.next = {};
  document.querySelector('h1').__reactFiber$x = {
    _debugOwner: { name: 'Home' },
    _debugStack: { stack: 'Error\\n at fakeJSXCallSite\\n at Home (about://React/Server/${encodeURI(SERVER_CHUNK)}?3:1:1)' },
  };
</script>`;
PAGES['/__nextjs_source-map'] = ({ url }, response) => {
  const known = new URLSearchParams(url.split('?')[1]).get('filename') === SERVER_CHUNK;
  response.end(known ? JSON.stringify({ version: 3, sources: ['file:///shop/app/page.jsx'], mappings: 'AAIA' }) : '');
};
