import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, vi } from 'vitest';
import { startSite } from '../support/site.ts';

export const WORKERS = ['dedicated worker', 'shared worker', 'service worker'];
export const PLACES = ['page', 'popup', 'frame', 'cross-origin frame', 'srcdoc frame', ...WORKERS];

const HINTS = 'Sec-CH-UA-Arch, Sec-CH-UA-Full-Version-List, Sec-CH-UA-Model, Sec-CH-UA-Platform-Version';
const BOTD = join(dirname(createRequire(import.meta.url).resolve('@fingerprintjs/botd')), 'botd.esm.js');

/** Runs as the first script of each place, and sends what it sees there. */
async function probe(place) {
  const { userAgent, appVersion, platform, languages, webdriver, hardwareConcurrency } = navigator;
  // Any client's Playwright may start these two before the owner's commands reach them: docs/reference/identity.md has that limit.
  if (/^(shared|service)/.test(place)) await new Promise((resolve) => setTimeout(resolve, 500));
  const { timeZone, locale } = Intl.DateTimeFormat().resolvedOptions();
  const seen = { userAgent, appVersion, platform, languages, webdriver, hardwareConcurrency, timeZone, locale };
  if (globalThis.document) {
    Object.assign(seen, {
      plugins: [...navigator.plugins].map(({ name }) => name),
      pdf: navigator.pdfViewerEnabled,
      touchPoints: navigator.maxTouchPoints,
      chrome: Object.keys(globalThis.chrome ?? {}),
      screen: [screen.width, screen.height, screen.colorDepth, devicePixelRatio],
      notifications: Notification.permission,
      media: ['(hover: hover)', '(pointer: fine)', '(prefers-color-scheme: dark)'].map(
        (query) => matchMedia(query).matches,
      ),
    });
  }
  const wanted = [
    'architecture',
    'bitness',
    'formFactors',
    'fullVersionList',
    'model',
    'platformVersion',
    'uaFullVersion',
    'wow64',
  ];
  seen.hints = await navigator.userAgentData.getHighEntropyValues(wanted);
  await fetch('/seen', { method: 'POST', body: JSON.stringify({ place, ...seen }) });
}

const identifying = (headers) =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => /^(user-agent|accept-language|sec-ch-)/.test(name)));

/** A site that records what a browser says of itself in every place, in script and in headers. */
export async function startIdentitySite() {
  const visits = {};
  /** A visit has a host of its own, `NAME.localhost`, and its frame is at `NAME-frame.localhost`. */
  const visitOf = ({ headers }) => (visits[/^[a-z]+/.exec(headers.host)[0]] ??= { seen: {}, requests: {} });
  const serve = (type, body) => (request, response) => {
    visitOf(request).requests[request.url] = identifying(request.headers);
    response.writeHead(200, { 'content-type': `text/${type}`, 'accept-ch': HINTS }).end(body);
  };
  const run = (place) => `(${probe})(${JSON.stringify(place)})`;
  const site = await startSite({
    '/': serve(
      'html',
      `<!doctype html><link rel="icon" href="data:,"><body><script>
        ${run('page')};
        open('/popup');
        const add = (properties) => document.body.append(Object.assign(document.createElement('iframe'), properties));
        add({ src: location.origin.replace('.localhost', '-frame.localhost') + '/frame' });
        add({ src: '/own-frame' });
        add({ srcdoc: '<script src="/srcdoc.js"></' + 'script>' });
        new Worker('/dedicated.js');
        new SharedWorker('/shared.js');
        navigator.serviceWorker.register('/service.js');
      </script>`,
    ),
    '/popup': serve('html', `<script>${run('popup')}</script>`),
    '/frame': serve('html', `<script>${run('cross-origin frame')}</script>`),
    '/own-frame': serve('html', `<script>${run('frame')}</script>`),
    '/srcdoc.js': serve('javascript', run('srcdoc frame')),
    ...Object.fromEntries(WORKERS.map((place) => [`/${place.split(' ')[0]}.js`, serve('javascript', run(place))])),
    '/seen': async (request, response) => {
      const { place, ...seen } = JSON.parse(Buffer.concat(await request.toArray()));
      visitOf(request).seen[place] = { ...seen, headers: identifying(request.headers) };
      response.end();
    },
    '/botd.js': (request, response) =>
      response.writeHead(200, { 'content-type': 'text/javascript' }).end(readFileSync(BOTD)),
    '/botd': `<script type="module">
      import { load } from '/botd.js';
      const detector = await load({ monitoring: false });
      detector.detect();
      report(JSON.stringify(Object.entries(detector.getDetections()).filter(([, { bot }]) => bot).map(([name]) => name)));
    </script>`,
  });
  return {
    ...site,
    /** Has `open` show the visit's address, and gives what was seen in each place and the headers of each request. */
    async visit(name, open) {
      await open(site.url('/', `${name}.localhost`));
      await vi.waitFor(() => expect(Object.keys(visits[name]?.seen ?? {}).sort()).toEqual(PLACES.toSorted()), 60_000);
      return visits[name];
    },
  };
}
