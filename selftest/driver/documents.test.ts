// @module-tag long
import { expect, test } from 'vitest';
import { setUpAgent } from './agent.ts';

const served = (type: string, body: string) => (_, response) =>
  response.writeHead(200, { 'content-type': type }).end(body);
const { agent, site } = await setUpAgent({
  '/json': served('application/json', '{"says":"Hello"}'),
  '/text': served('text/plain', 'Hello'),
  '/xml': served('application/xml', '<feed><title>Hello</title></feed>'),
  '/svg': served(
    'image/svg+xml',
    '<svg xmlns="http://www.w3.org/2000/svg"><a href="/text"><text y="20">Hello</text></a></svg>',
  ),
  '/frameset': served('text/html', '<frameset><frame src="/hello"></frameset>'),
  '/refresh': '<meta http-equiv="refresh" content="0;url=/hello">',
  '/replace': `<script>location.replace('/hello')</script>`,
  '/rewritten': `<script>onload = () => { document.open(); document.write('<p>Hello'); document.close() }</script>`,
  '/hello': '<p>Hello</p>',
  '/loop': (_, response) => response.writeHead(302, { location: '/loop' }).end(),
  '/never': () => undefined,
});

test.each(['/json', '/text', '/xml', '/svg', '/frameset', '/refresh', '/replace', '/rewritten'])(
  '%s is read',
  async (path) => {
    expect(await agent.call('nav_goto', { url: site.url(path) })).toContain('Hello');
    expect(await agent.snapshot({ find: 'hello' })).toMatch(/\n.*Hello/);
    expect(await agent.call('extract_text')).toContain('Hello');
  },
);

test('a redirect loop is an error', async () => {
  expect((await agent.fails('nav_goto', { url: site.url('/loop') })).message).toContain('TOO_MANY_REDIRECTS');
});

test('a page that a script holds up is given as far as it has come', async () => {
  expect(await agent.show('<h1>Start</h1><script src="/never"></script><p>End</p>')).toMatch(/still loading\n# Start$/);
});

test("fields named like a form's own properties hide nothing", async () => {
  const names = 'children id name title style length elements role hidden action attributes'.split(' ');
  await agent.show(`<form aria-label="Booking" onsubmit="report('sent'); return false">
    ${names.map((name) => `<p style="height:200px"><input name="${name}" aria-label="The ${name}">`).join('')}<button>Book</button></form>`);
  expect((await agent.snapshot({ find: 'Book' })).match(/textbox/g)).toHaveLength(names.length);
  expect(await agent.call('extract_text', { target: 'form' })).toContain('Book');
  await agent.click('"Book"');
  await expect.poll(() => site.reports).toEqual(['sent']);
});
