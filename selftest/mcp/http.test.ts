import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createSandbox } from '../support/sandbox.ts';
import { startSite } from '../support/site.ts';
import { call, startHttpServer, startProcess } from './hosts.ts';

const sandbox = createSandbox();
const TOO_MUCH = Buffer.alloc(10 * 1024 * 1024 + 1, ' ');
const MCP_HEADERS = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' };
let site, server;

beforeAll(async () => {
  site = await startSite({
    '/a': `<title>Page A</title><button onclick="report('A')">Press</button><input type="file">`,
    '/b': `<title>Page B</title><button onclick="report('B')">Press</button>`,
  });
  server = await startHttpServer(sandbox, ['--tools', 'workflow_steps']);
});

afterAll(async () => {
  expect(await server.stop()).toBe(0);
  site.close();
  sandbox.remove();
});

/** Not fetch, which will not send another Host. */
async function send(path, { method = 'POST', headers = {}, body = undefined, signal = undefined, to = server } = {}) {
  const request = httpRequest(new URL(path, to.url), { method, signal, headers: { ...to.headers, ...headers } });
  const [response] = await once(request.end(body), 'response');
  const text = Buffer.concat(await response.toArray()).toString();
  return { status: response.statusCode, headers: response.headers, text };
}

async function operate(client, name, args = {}, { headers = {}, ...options } = {}) {
  const body = JSON.stringify(args);
  const { status, text } = await send(`/browser/${name}`, {
    body,
    headers: { 'szkrabok-client': client, ...headers },
    ...options,
  });
  return { status, ...JSON.parse(text) };
}

describe.each(['/mcp', '/browser/session_list'])('%s', (path) => {
  test('refuses a missing or wrong token', async () => {
    for (const authorization of ['', 'Bearer wrong', server.token]) {
      expect((await send(path, { headers: { authorization } })).status).toBe(401);
    }
  });

  test('refuses a foreign Host or Origin, even with the token', async () => {
    const { port } = new URL(server.url);
    const foreign = [
      { host: `rebound.test:${port}` },
      { origin: 'https://site.test' },
      { origin: 'null' },
      { origin: site.url('') },
    ];
    for (const headers of foreign) expect((await send(path, { headers })).status).toBe(403);
  });

  test.each([{}, { 'transfer-encoding': 'chunked' }])(
    'refuses a body over the limit, sent with %j',
    async (headers) => {
      expect((await send(path, { headers: { ...MCP_HEADERS, ...headers }, body: TOO_MUCH })).status).toBe(413);
    },
  );
});

describe('/mcp', () => {
  test('gives each client its own tab and refs', async () => {
    const [first, second] = [await server.host(), await server.host()];
    const refOn = async (host, path) =>
      /"Press" \[(e\d+)\]/.exec((await call(host, 'nav_goto', { url: site.url(path) })).text)[1];
    const [a, b] = [await refOn(first, '/a'), await refOn(second, '/b')];
    expect((await call(second, 'interact_click', { target: a })).isError).toBe(true);
    await call(first, 'interact_click', { target: a });
    await call(second, 'interact_click', { target: b });
    await expect.poll(() => site.reports).toEqual(['A', 'B']);
    await Promise.all([first.close(), second.close()]);
  });

  test('releases a client that has gone, and keeps one that is only quiet', async () => {
    const brief = await startHttpServer(sandbox, ['--idle-timeout', '1']);
    try {
      const [quiet, gone] = [await brief.host(), await brief.host()];
      const headers = { ...MCP_HEADERS, 'mcp-session-id': gone.transport.sessionId };
      const ping = () => send('/mcp', { to: brief, headers, body: '{"jsonrpc":"2.0","id":1,"method":"ping"}' });
      expect((await ping()).status).toBe(200);
      await gone.close();
      // Each ping is activity, so the pings must be further apart than the limit.
      await expect.poll(() => sleep(1500).then(async () => (await ping()).status)).toBe(404);
      await expect(quiet.ping()).resolves.toEqual({});
      await quiet.close();
    } finally {
      await brief.stop();
    }
  });
});

describe('/browser', () => {
  test('answers with text and whole data, and keeps named clients apart', async () => {
    await operate('one', 'nav_goto', { url: site.url('/a') });
    await operate('two', 'nav.goto', { url: site.url('/b') });
    const title = { code: 'document.title' };
    expect(await operate('one', 'extract_evaluate', title)).toMatchObject({ status: 200, data: { value: 'Page A' } });
    expect((await operate('two', 'extract_evaluate', title)).text).toContain('Page B');
    expect((await operate('two', 'extract_evaluate', { code: `'x'.repeat(50000)` })).data.value).toHaveLength(50_000);
  });

  test('queues the calls on one tab', async () => {
    const code = `window.inside = (window.inside ?? 0) + 1; await new Promise((done) => setTimeout(done, 50)); window.inside--`;
    const replies = await Promise.all([1, 2, 3].map(() => operate('one', 'extract_evaluate', { code })));
    expect(replies.map(({ data }) => data.value)).toEqual([1, 1, 1]);
  });

  test('lists profiles and tabs in the state snapshot', async () => {
    const { profiles } = JSON.parse((await send('/browser/state-snapshot', { method: 'GET' })).text);
    expect(profiles).toMatchObject([
      { name: 'default', tabs: expect.arrayContaining([expect.objectContaining({ title: 'Page B' })]) },
    ]);
  });

  test.each([
    ['POST', '/browser/session_list', '{"password": "hunter2', 400, 'malformed_json'],
    ['POST', '/browser/session_list', '[]', 400, 'usage'],
    ['POST', '/browser/nav_goto', '', 400, 'usage'],
    ['POST', '/browser/browser_run_code', '{"code":"1"}', 403, 'denied'],
    ['GET', '/browser/session_list', undefined, 405, 'bad_method'],
    ['POST', '/elsewhere', '{}', 404, 'no_route'],
    ['POST', '/browser/nav_gotoo', '{}', 404, 'usage'],
  ])('%s %s with %s is %i', async (method, path, body, status, code) => {
    const reply = await send(path, { method, body });
    expect([reply.status, JSON.parse(reply.text).error.code]).toEqual([status, code]);
    expect(reply.text).not.toContain('hunter2');
  });

  test('takes a body with a byte order mark', async () => {
    expect((await send('/browser/session_list', { body: '\uFEFF{}\r\n' })).status).toBe(200);
  });

  test('streams progress before the outcome when asked to', async () => {
    const body = JSON.stringify({ steps: [{ operation: 'extract_snapshot' }] });
    const { text } = await send('/browser/workflow_steps', { body, headers: { accept: 'application/x-ndjson' } });
    const lines = text
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines[0]).toEqual({ progress: expect.stringContaining('extract_snapshot') });
    expect(lines.at(-1).text).toContain('Press');
  });

  test('cancels a call whose caller hangs up', async () => {
    const cancel = new AbortController();
    const code = `report('waiting'); await new Promise(() => {})`;
    const stuck = operate('one', 'extract_evaluate', { code }, { signal: cancel.signal });
    await expect.poll(() => site.reports).toContain('waiting');
    cancel.abort();
    await expect(stuck).rejects.toThrow();
    expect(
      (await operate('one', 'extract_evaluate', { code: '1' }, { signal: AbortSignal.timeout(20_000) })).status,
    ).toBe(200);
  });

  test("does not give a shell's rights to a caller that claims them", async () => {
    const outside = join(sandbox.root, 'outside.txt');
    writeFileSync(outside, 'private');
    const headers = { 'szkrabok-caller': Buffer.from(JSON.stringify({ cwd: sandbox.root })).toString('base64') };
    const reply = await operate('one', 'interact_upload', { target: 'input', paths: [outside] }, { headers });
    expect(reply).toMatchObject({ status: 403, error: { code: 'denied' } });
  });
});

describe('starting', () => {
  test('takes the token from SZKRABOK_TOKEN, and does not print it', async () => {
    const own = startProcess({ ...sandbox, env: { ...sandbox.env, SZKRABOK_TOKEN: 'chosen-token\n' } }, [
      '--http',
      '0',
    ]);
    await expect.poll(() => own.output.lines).toEqual([expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/)]);
    const to = { url: own.output.lines[0], headers: { authorization: 'Bearer chosen-token' } };
    const reply = await send('/browser/session_list', { to }).finally(() => own.child.kill());
    expect(reply.status).toBe(200);
    await own.exited;
  });

  test('says what to do when the port is taken', async () => {
    const late = startProcess(sandbox, ['--http', new URL(server.url).port]);
    expect(await late.exited).toBe(1);
    expect(late.output.stderr).toMatch(/cannot use port \d+.*--http 0/);
  });
});
