import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { setUpAgent } from './agent.ts';

const { agent, sandbox, configure } = await setUpAgent();
const LONG = { tags: ['long'] };
const [key, cert] = [join(sandbox.cwd, 'key.pem'), join(sandbox.cwd, 'cert.pem')];
const newKey = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', key];
execFileSync('openssl', ['req', '-x509', ...newKey, '-subj', '/CN=localhost', '-out', cert], { stdio: 'ignore' });

const stops: (() => unknown)[] = [];
afterAll(() => stops.forEach((stop) => stop()));

/** A server with a self-signed certificate, and what it received. Each request needs a connection of its own. */
async function startServer(html = '<h1>Dev server</h1>') {
  const received: string[] = [];
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (request, response) => {
    received.push(`${request.headers.host?.split(':')[0]}${request.url}`);
    response.writeHead(200, { 'content-type': 'text/html', connection: 'close' }).end(html);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  stops.push(() => server.close());
  return { received, origin: `https://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

const allow = (origin: string) => configure(`[policy]\nallowUntrusted = ["${origin}"]`);

test('the refusal names the setting, which allows that origin and no other', async () => {
  const other = await startServer();
  const { origin, received } = await startServer(
    `<h1>Dev server</h1><img src="/own"><img src="${other.origin}/image">`,
  );
  const { message } = await agent.fails('nav_goto', { url: origin });
  expect(received).toEqual([]);
  configure(`[policy]\n${/allowUntrusted = \[.*?\]/.exec(message)?.[0]}`);
  expect(await agent.call('nav_goto', { url: origin })).toContain('# Dev server');
  await expect.poll(() => received).toContain('127.0.0.1/own');
  for (const url of [other.origin, origin.replace('127.0.0.1', 'localhost')])
    expect((await agent.fails('nav_goto', { url })).message).toContain(`allowUntrusted = ["${url}"]`);
  expect([...other.received, ...received.filter((each) => each.startsWith('localhost'))]).toEqual([]);
});

test('a link gets the same advice, and may then open in a new tab', LONG, async () => {
  const { origin } = await startServer();
  const links = `<a href="${origin}">Here</a> <a href="${origin}" target=_blank>There</a>`;
  await agent.show(links);
  const { message } = await agent.fails('interact_click', { target: await agent.ref('Here') });
  expect(message).toContain(`allowUntrusted = ["${origin}"]`);
  allow(origin);
  await agent.show(links);
  expect(await agent.click('There')).toContain('# Dev server');
});

test("it holds neither in the person's tabs nor once it is taken out", LONG, async () => {
  const { origin, received } = await startServer('<link rel=icon href="data:,">');
  allow(origin);
  await agent.call('nav_goto', { url: origin });
  const persons = await (await agent.page()).context().newPage();
  await expect(persons.goto(`${origin}/person`)).rejects.toThrow('ERR_CERT_');
  configure();
  expect((await agent.fails('nav_goto', { url: `${origin}/later` })).code).toBe('navigation_failed');
  expect(received).toEqual(['127.0.0.1/']);
});

test.for(['https://*.example.com', 'example.com', 'https://example.com/path'])('%s is no origin', async (origin) => {
  allow(origin);
  expect((await agent.fails('extract_snapshot')).message).toContain('one https origin');
});
