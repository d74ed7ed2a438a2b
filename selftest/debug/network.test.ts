// @module-tag long
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { setUpAgent } from '../driver/agent.ts';

const json = { 'content-type': 'application/json' };
const chats: ServerResponse[] = [];
const { agent, site } = await setUpAgent({
  '/slow': (_, response) => setTimeout(() => response.writeHead(200, json).end(`"${'x'.repeat(5000)}"`), 300),
  '/echo': async (request, response) =>
    response.writeHead(200, { ...json, 'set-cookie': 'sid=c00kie' }).end(Buffer.concat(await request.toArray())),
  '/saved': (_, response) => response.writeHead(204).end(),
  '/moved': (_, response) => response.writeHead(302, { location: '/echo?access_token=r3direct' }).end(),
  '/events': (_, response) =>
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write('event: price\ndata: 42\n\ndata: done\n\n'),
  '/chat': (request, response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: first\n\n');
    if (request.url.endsWith('?short')) response.end();
    else chats.push(response);
  },
  '/worker.js': (_, response) =>
    response.writeHead(200, { 'content-type': 'text/javascript' }).end('fetch("/echo?by=worker")'),
  '/frame': '<script>fetch("/echo?by=frame")</script>',
});
const sockets = new WebSocketServer({ host: '127.0.0.1', port: 0 });
sockets.on('connection', (socket) => socket.on('message', (data, binary) => socket.send(data, { binary })));
await once(sockets, 'listening');
afterAll(() => sockets.close());
const SOCKET = `ws://127.0.0.1:${sockets.address().port}/live`;

const list = (args = {}) => agent.call('extract_network', args);
const detail = async (find: string) => agent.result('extract_network', { request: parseInt(await list({ find })) });

test(
  'a request has its time, its size and the line that made it, and filters choose among them',
  { tags: ['main'] },
  async () => {
    await agent.show(
      '<script>\nfetch("/slow").then((answer) => answer.text()).then(report);\nfetch("OTHER/echo")</script>',
    );
    await expect.poll(() => site.reports.length).toBe(1);
    expect(await list({ slowerThan: 290, type: 'xhr|fetch', find: site.url('/slow') })).toMatch(
      /^\d+\. GET \/slow 200 fetch \d+ms 5\.\dkB from \/page-\d+:3$/,
    );
    expect(await list({ slowerThan: 600_000 })).toBe('(no requests)');
    expect(await list({ type: 'document' })).toMatch(/^\d+\. GET \/page-\d+ 200 document \S+ \S+$/);
    expect(await list({ failed: true })).toContain('CORS: MissingAllowOriginHeader');
    expect((await detail('/slow')).data.timing.wait).toBeGreaterThanOrEqual(290);
    expect((await agent.fails('extract_network', { type: 'fetch,css' })).message).toMatch(/^"css" is not .*stylesheet/);
    expect(await agent.fails('extract_network', { request: 9999 })).toMatchObject({ code: 'not_found' });
  },
);

test('an answer with no body is not a failure', async () => {
  await agent.show('<h1>App</h1>');
  await agent.evaluate(`await fetch('/saved', { method: 'PUT' })`);
  await expect.poll(() => list({ find: '/saved' })).toContain('PUT /saved 204');
  expect(await list({ failed: true, find: '/saved' })).toBe('(no matching requests)');
});

test('a binary message shows the JSON that it wraps, masked', async () => {
  await agent.show(`<script>const socket = new WebSocket('${SOCKET}?binary');
    socket.onopen = () => socket.send(new TextEncoder().encode('\\0\\x07shell{"token":"t0k3n","say":"żółw"}\\0rest'))</script>`);
  await expect.poll(() => list({ find: '?binary' })).toContain('2 messages');
  expect((await detail('?binary')).text).toMatch(/received: \(\d+ bytes\) \{"token":"\*\*\*","say":"żółw"\}$/);
});

test('each of several requests to one address has its own bodies', async () => {
  await agent.show('<h1>App</h1>');
  await agent.evaluate(`for (const body of '123') await (await fetch('/echo', { method: 'POST', body })).text();
    await Promise.all([...'456789'].map(async (body) => (await fetch('/echo', { method: 'POST', body })).text()))`);
  const { requests } = (await agent.result('extract_network', { find: 'POST' })).data;
  const bodies = [];
  for (const { number } of requests)
    bodies.push((await agent.result('extract_network', { request: number })).data.responseBody);
  expect(bodies.join('')).toBe('123456789');
});

test('the requests of workers and of frames in other processes are listed once', async () => {
  await agent.show('<iframe src="OTHER/frame"></iframe><script>new Worker("/worker.js")</script>');
  await expect.poll(() => list({ find: 'by=worker' })).toMatch(/^\d+\. GET \S+ 200 fetch[^\n]*$/);
  await expect.poll(() => list({ find: 'by=frame' })).toMatch(/^\d+\. GET \S+ 200 fetch[^\n]*$/);
  expect(await list({ find: '/worker.js' })).toMatch(/^\d+\. GET \S+ 200 [^\n]*$/);
});

test("a WebSocket's and an event stream's messages are shown, and an open one outlasts many requests", async () => {
  await agent.show(`<script>const socket = new WebSocket('${SOCKET}'); new EventSource('/events');
    socket.onopen = () => { socket.send('{"token":"t0k3n","say":"hi"}'); socket.send(new Uint8Array(3)) }</script>`);
  await expect.poll(() => list({ type: 'websocket' })).toMatch(/101 websocket \d+ms 4 messages/);
  await expect.poll(() => list({ type: 'eventsource' })).toContain('2 messages');
  await agent.evaluate(`await Promise.all(Array.from({ length: 520 }, (_, n) => fetch('/echo?n=' + n)))`);
  expect((await agent.result('extract_network', { limit: 1000 })).data.requests.length).toBeLessThanOrEqual(500);
  const { text, data } = await detail('/live 101');
  expect(text).toMatch(/sent: \{"token":"\*\*\*","say":"hi"\}[^]*received: \(3 bytes\)/);
  expect(JSON.stringify(data)).not.toContain('t0k3n');
  expect((await detail('/events')).text).toMatch(/received price: 42\n \S+ received: done$/);
});

test('an event stream that is read with fetch has its messages too, open or ended', async () => {
  await agent.show(`<script>for (const kind of ['short', 'long'])
    fetch('/chat?' + kind).then(({ body }) => body.pipeTo(new WritableStream()))</script>`);
  await expect.poll(() => list({ find: '/chat' })).toMatch(/1 message[^]*1 message/);
  expect((await detail('?short')).text).toMatch(/received: first$/);
  const rest = Buffer.from('event: word\ndata: żółw\n\n');
  // Cut in the middle of a letter.
  chats[0].write(rest.subarray(0, 19));
  await list();
  chats[0].write(rest.subarray(19));
  await expect.poll(async () => (await detail('?long')).text).toMatch(/received: first\n \S+ received word: żółw$/);
});

test('a HAR file holds the requests and none of their credentials', async () => {
  await agent.show(
    `<input type="password" id="p"><script>const socket = new WebSocket('${SOCKET}?api_key=k3y')</script>`,
  );
  await agent.call('interact_type', { target: '#p', text: 'c0rrect-horse' });
  await agent.evaluate(`const body = JSON.stringify({ x: p.value, refresh_token: 'r3fresh', city: 'Gdynia' });
    await (await fetch('/echo', { method: 'POST', body, headers: { authorization: 'Bearer b3arer', 'x-own': p.value } })).text();
    await fetch('/moved'); socket.send(body)`);
  await expect.poll(() => list({ type: 'websocket' })).toContain('2 messages');
  const text = readFileSync((await agent.result('extract_har', { path: 'run.har' })).data.path, 'utf8');
  expect(text).not.toMatch(/c0rrect|r3fresh|b3arer|c00kie|k3y|r3direct/);
  const { entries } = JSON.parse(text).log;
  expect(entries.find(({ request }) => request.method === 'POST').response.content.text).toContain('Gdynia');
  expect(entries.map(({ response }) => response.status)).toEqual([200, 101, 200, 302, 200]);
  expect(entries[1]._webSocketMessages).toHaveLength(2);
  expect(await agent.fails('extract_har', { path: 'run.txt' })).toMatchObject({ code: 'usage' });
});
