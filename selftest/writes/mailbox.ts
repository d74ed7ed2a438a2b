import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';
import { szkrabok } from '../annotate/studio.ts';
import { setUp } from '../view/viewer.ts';

/** Each kind of worker runs the code that it is sent. The service worker also passes on requests for `/w/via…`. */
const WORKER = `const run = ({ data }) => eval(data);
  onmessage = run;
  onconnect = ({ ports }) => (ports[0].onmessage = run);
  oninstall = () => skipWaiting();
  onactivate = (event) => event.waitUntil(clients.claim());
  onfetch = (event) => void (event.request.url.includes('/w/via') && event.respondWith(fetch(event.request)));
  if (location.search) new WebSocket('/w/first-line');`;

const post = (path: string, body = "'id=7'") => `fetch('${path}', { method: 'POST', body: ${body} })`;

const PAGES = {
  '/inbox': `<title>Inbox</title><h1>Inbox</h1><a href="/inbox?page=2">Next</a>
    <form action="/inbox"><input name="q" aria-label="Search"><button>Find</button></form>
    <form method="post" action="/w/send?action=send"><input type="hidden" name="csrf_token" value="c5rf-9f8e7d6c">
      <input name="subject" aria-label="Subject"><input type="password" name="pin" aria-label="PIN">
      <input type="submit" value="Send" name="send"><input type="submit" value="Preview" name="preview"></form>
    <form method="post" action="/w/popup" target="_blank"><button>Print</button></form>
    <a href="/w/trash?_wpnonce=a1b2c3d4e5">Trash</a>
    <button onclick="${post('/w/delete/7')}.then((r) => (this.innerText = 'Deleted ' + r.status), () => (this.innerText = 'Failed'))">Delete</button>
    <button onclick="confirm('Sure?') && ${post('/w/purge')}">Purge</button>
    <button onclick="const x = new XMLHttpRequest(); x.open('POST', '/w/sync', false); x.send('a'); this.innerText = 'Synced'">Sync</button>
    <button onclick="${post('/graphql', "JSON.stringify({ query: '{ mails { id } }' })")}.then(() => (this.innerText = 'Listed'))">List</button>
    <button onclick="navigator.sendBeacon('/w/collect', 'x'); this.innerText = 'Expanded'">Expand</button>
    <button onclick="this.innerText = 'Starred'; setTimeout(() => ${post('/w/star')}, 4000)">Star</button>`,
  '/chatty': `<title>Chatty</title><button onclick="setTimeout(() => (this.innerText = 'Opened'), 300)">Open</button>
    <script>for (const route of ['a', 'b']) fetch('/w/api?route=' + route, { method: 'POST' });
    setInterval(() => ${post('/w/alive', "'t=' + Date.now()")}, 100)</script>`,
  '/busy': `<title>Busy</title><iframe src="/inbox"></iframe><iframe id="far"></iframe><script>
    far.src = location.href.replace('127.0.0.1', 'localhost').replace('busy', 'runner');
    const [dedicated, shared] = [new Worker('/worker.js'), new SharedWorker('/worker.js')];
    const ready = navigator.serviceWorker.register('/worker.js').then(() => navigator.serviceWorker.ready);
    const loaded = new Promise((done) => (onload = done));
    window.everywhere = async (code) => {
      const [{ active }] = await Promise.all([ready, loaded]);
      const named = (name) => code.replaceAll('NAME', name);
      [eval(named('page')), frames[0].eval(named('frame')), frames[1].postMessage(named('far'), '*')];
      for (const [name, to] of Object.entries({ dedicated, shared: shared.port, service: active })) to.postMessage(named(name));
    };</script>`,
  '/compose':
    '<form method="post" action="/w/send"><input name="subject" aria-label="Subject"><button>Send</button></form>',
  '/undo': `<title>Undo</title><button onclick="this.innerText = 'Logged'; ${post('/w/time/log')}.catch(() => {})">Book</button>
    <button onclick="this.innerText = 'Remove ' + ++this.value; setTimeout(() => ${post('/w/remove')}.catch(() => {}), 1500)">Remove 0</button>`,
  '/runner': '<script>onmessage = ({ data }) => eval(data)</script>',
  '/chat': `<title>Chat</title><p id="out">Offline</p><button onclick="socket.send('hello')">Say</button><script>
    const socket = new WebSocket('/w/chat');
    socket.onopen = () => (out.innerText = socket instanceof WebSocket && socket.readyState === 1 && 'Online');
    socket.addEventListener('message', ({ data }) => (out.innerText = data));
    socket.onclose = () => (out.innerText = 'Closed');</script>`,
  '/sent': '<title>Sent</title><p role="status">Message sent</p>',
  '/graphql': '{}',
  '/worker.js': (_, response) => response.writeHead(200, { 'content-type': 'text/javascript' }).end(WORKER),
};

export const EVERYWHERE = ['dedicated', 'far', 'frame', 'page', 'service', 'shared'];

/** A site that lists in `arrived` whatever reaches it under `/w/`, and a person's own config with this [policy]. */
export async function setUpMailbox(policy: string, env = {}) {
  const arrived: string[] = [];
  const received: { body: string; headers: object }[] = [];
  const take = async (request, response) => {
    received.push({ body: Buffer.concat(await request.toArray()).toString(), headers: request.headers });
    arrived.push(request.url.slice(3).split('?')[0]);
    response.writeHead(request.headers['sec-fetch-mode'] === 'navigate' ? 303 : 200, { location: '/sent' }).end();
  };
  const all = await setUp(env, { ...PAGES, '/w/*': take });
  const { stage, site } = all;
  const sockets = new WebSocketServer({ server: site.server }).on('connection', (socket, { url }) => {
    arrived.push(url.slice(3));
    socket.on('message', (data) => (arrived.push(String(data)), socket.send(`Heard ${data}`)));
  });
  onTestFinished(() => sockets.clients.forEach((each) => each.terminate()));
  const config = join(stage.home, 'config.toml');
  const setPolicy = (lines: string) => writeFileSync(config, `# Mine\n[policy] # careful\n${lines}\n`);
  setPolicy(policy);
  mkdirSync(join(stage.cwd, 'jobs'));
  const header = `/**\n * @site ${site.url('')}\n * @param subject\n */\n`;
  writeFileSync(join(stage.cwd, 'jobs/send.js'), `${header}goto('/compose'); fill({ Subject: args.subject }, 'Send');`);
  const agent = await all.startAgent();
  return {
    ...all,
    ...{ agent, arrived, received, config, setPolicy, host: site.url('').slice('http://'.length) },
    click: (target: string) => agent.call('interact_click', { target }),
    evaluate: (code: string) => agent.call('extract_evaluate', { code }),
    journal: async (...flags: string[]) =>
      JSON.parse((await szkrabok(stage, 'journal', '--json', ...flags)).stdout).entries,
    /** What has arrived, once anything that was on its way has had time to. */
    settled: () => sleep(700).then(() => arrived.splice(0).sort()),
  };
}

export const lineIn = (text: string) => /harmless = \[".*?"\]/.exec(text)[0];
