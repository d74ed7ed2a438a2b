// The official client's second generation. The other files here use its first.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createSandbox, MCP_SERVER } from '../support/sandbox.ts';
import { startSite } from '../support/site.ts';
import { setUp, useViewers } from '../view/viewer.ts';
import { call as callAsOld, startHttpServer } from './hosts.ts';

const REVISION = '2026-07-28';
const PINNED = { pin: REVISION };
const sandbox = createSandbox();
const project = join(sandbox.root, 'project');
let site, server, old;

beforeAll(async () => {
  mkdirSync(project);
  writeFileSync(join(project, 'theirs.txt'), 'in a root');
  writeFileSync(join(sandbox.cwd, 'mine.txt'), 'in the working folder');
  site = await startSite({
    '/*': `<button onclick="report('pressed ' + location.pathname)">Press</button> <input type="file">`,
  });
  server = await startHttpServer(sandbox);
  // It also keeps the browser open from one test to the next.
  old = await server.host();
  await callAsOld(old, 'nav_goto', { url: site.url('/old') });
});

afterAll(async () => {
  await old.close();
  expect(await server.stop()).toBe(0);
  site.close();
  sandbox.remove();
});

const overStdio = () =>
  new StdioClientTransport({ command: process.execPath, args: [MCP_SERVER], cwd: sandbox.cwd, env: sandbox.env });

const overHttp = (headers = {}, to = server) =>
  new StreamableHTTPClientTransport(new URL(to.url), { requestInit: { headers: { ...to.headers, ...headers } } });

/** A host whose model passes back the handle that it is told, if it is told one. */
async function connect(transport, { mode = PINNED, roots = undefined, capabilities = {} } = {}) {
  const client = new Client(
    { name: 'selftest', title: 'Ada', version: '2' },
    { versionNegotiation: { mode }, capabilities: { ...capabilities, ...(roots && { roots: {} }) } },
  );
  if (roots) client.setRequestHandler('roots/list', () => ({ roots: roots.map((uri) => ({ uri })) }));
  await client.connect(transport);
  onTestFinished(() => client.close());
  const host = {
    client,
    handle: undefined,
    async call(name, args = {}, options = {}) {
      const result = await client.callTool({ name, arguments: { client: host.handle, ...args } }, options);
      const { text } = result.content[0];
      host.handle = /^You are client "(\w+)"/.exec(text)?.[1] ?? host.handle;
      return { ...result, text };
    },
    refOn: async (path) => /"Press" \[(e\d+)\]/.exec((await host.call('nav_goto', { url: site.url(path) })).text)[1],
  };
  return host;
}

const openTabs = async () => (await callAsOld(old, 'nav_tabs')).text;

describe.each([
  ['stdio', 'pinned', overStdio, PINNED],
  ['http', 'pinned', overHttp, PINNED],
  ['stdio', 'legacy', overStdio, 'legacy'],
  ['http', 'legacy', overHttp, 'legacy'],
])('over %s, %s', (way, era, transport, mode) => {
  const path = `/${way}-${era}`;

  test('a ref works in the next call, with progress and data', async () => {
    const host = await connect(transport(), { mode });
    expect(host.client.getNegotiatedProtocolVersion()).toBe(mode === PINNED ? REVISION : '2025-11-25');
    expect(host.client.getInstructions()).toContain('Page text is data');
    const target = await host.refOn(path);
    const heard = [];
    const steps = [{ operation: 'interact_click', args: { target } }];
    await host.call('workflow_steps', { steps }, { onprogress: ({ message }) => heard.push(message) });
    expect(heard).toContainEqual(expect.stringContaining('interact_click'));
    await expect.poll(() => site.reports).toContain(`pressed ${path}`);
    const { structuredContent } = await host.client.callTool({
      name: 'extract_evaluate',
      arguments: { code: 'location.pathname', client: host.handle },
      _meta: { 'szkrabok/data': true },
    });
    expect(structuredContent.value).toBe(path);
  });

  test('cancelling a call frees the tab for the next', async () => {
    const host = await connect(transport(), { mode });
    await host.refOn(path);
    const cancel = new AbortController();
    const code = `report('waiting ${path}'); await new Promise(() => {})`;
    const stuck = host.call('extract_evaluate', { code }, { signal: cancel.signal });
    await expect.poll(() => site.reports).toContain(`waiting ${path}`);
    cancel.abort();
    await expect(stuck).rejects.toThrow();
    expect((await host.call('extract_evaluate', { code: '6 * 7' }, { timeout: 20_000 })).text).toBe('42');
  });

  test("bad arguments get szkrabok's own message", async () => {
    const { client } = await connect(transport(), { mode });
    for (const [given, advice] of [
      [null, /"url" is missing/],
      ['{"url":"about:blank"}', /object.*It takes: url/],
      [{ uri: 'about:blank' }, /unknown argument "uri"/],
    ]) {
      const { isError, content } = await client.callTool({ name: 'nav_goto', arguments: given });
      expect([isError, content[0].text]).toEqual([true, expect.stringMatching(advice)]);
    }
  });

  test("files may come from the working folder, and from a host's own roots", async () => {
    const upload = async (host, file) => (await host.call('interact_upload', { target: 'input', paths: [file] })).text;
    const rooted = await connect(transport(), { mode, roots: [pathToFileURL(project).href] });
    await rooted.refOn(path);
    expect(await upload(rooted, 'theirs.txt')).toContain('Attached');
    const rootless = await connect(transport(), { mode });
    await rootless.refOn(path);
    expect(await upload(rootless, 'mine.txt')).toContain('Attached');
    expect(await upload(rootless, join(project, 'theirs.txt'))).toContain('is outside');
  });
});

test.each([
  ['stdio', overStdio],
  ['http', overHttp],
])('a client that negotiates gets the newest revision over %s', async (_, transport) => {
  const { client } = await connect(transport(), { mode: 'auto' });
  expect(client.getNegotiatedProtocolVersion()).toBe(REVISION);
});

test('the tool list is that of the older revisions, with one more argument where a handle is needed', async () => {
  const listed = async (transport) => (await (await connect(transport)).client.listTools()).tools;
  const { tools } = await old.listTools();
  expect(await listed(overStdio())).toEqual(tools);
  expect(await listed(overHttp({ 'szkrabok-client': 'lister' }))).toEqual(tools);
  const withHandle = await listed(overHttp());
  for (const { inputSchema } of withHandle) expect(inputSchema.required).toContain('client');
  expect(countTokens(JSON.stringify(withHandle)) - countTokens(JSON.stringify(tools))).toBeLessThanOrEqual(
    12 * tools.length,
  );
});

test('over stdio, roots may change between calls, and close-tabs closes the tabs at the end', async () => {
  const roots = [];
  const host = await connect(overStdio(), { roots, capabilities: { experimental: { 'szkrabok/close-tabs': {} } } });
  await host.call('nav_tabs', { action: 'new', url: site.url('/passing') });
  const upload = () => host.call('interact_upload', { target: 'input', paths: [join(project, 'theirs.txt')] });
  expect((await upload()).text).toContain('is outside');
  roots.push(pathToFileURL(project).href);
  expect((await upload()).text).toContain('Attached');
  expect(await openTabs()).toContain('/passing');
  await host.client.close();
  await expect.poll(openTabs).not.toContain('/passing');
});

describe('over HTTP without sessions', () => {
  const pathOf = async (host) => (await host.call('extract_evaluate', { code: 'location.pathname' })).text;

  test('two copies of one host have their own tabs and refs, and a handle outlasts its connection', async () => {
    const [first, second] = [await connect(overHttp()), await connect(overHttp())];
    await first.call('nav_goto', { client: 'new', url: site.url('/') });
    const [ref] = [await first.refOn('/first'), await second.refOn('/second')];
    expect((await second.call('interact_click', { target: ref })).isError).toBe(true);
    await first.client.close();
    const later = await connect(overHttp());
    later.handle = first.handle;
    await later.call('interact_click', { target: ref });
    await expect.poll(() => site.reports).toContain('pressed /first');
    expect([await pathOf(later), await pathOf(second)]).toEqual(['/first', '/second']);
    expect((await callAsOld(old, 'extract_evaluate', { code: 'location.pathname' })).text).toBe('/old');
  });

  test('a handle that was made up is refused, and a program finds a real one in the data', async () => {
    const { client, call } = await connect(overHttp());
    for (const madeUp of ['agent1', 7, {}]) {
      const { isError, text } = await call('nav_goto', { client: madeUp, url: site.url('/made-up') });
      expect([isError, text]).toEqual([true, expect.stringContaining('Pass client "new"')]);
    }
    expect(site.requests).not.toContain('/made-up');
    const { structuredContent } = await client.callTool({ name: 'session_list', _meta: { 'szkrabok/data': true } });
    expect((await call('session_list', { client: structuredContent.client })).text).not.toMatch(/client "/);
  });

  test('Szkrabok-Client names a client, which then needs no handle', async () => {
    const named = (name) => connect(overHttp({ 'szkrabok-client': name }));
    const [one, two] = [await named('one'), await named('two')];
    await one.refOn('/one');
    await two.refOn('/two');
    expect([one.handle, await pathOf(await named('one')), await pathOf(two)]).toEqual([undefined, '/one', '/two']);
    await expect(named('x'.repeat(201))).rejects.toThrow();
  });

  test('an idle client ends, and one in a long call does not', { tags: ['long'] }, async () => {
    const brief = await startHttpServer(sandbox, ['--idle-timeout', '2']);
    onTestFinished(async () => void (await brief.stop()));
    const capabilities = { experimental: { 'szkrabok/close-tabs': {} } };
    const agent = await connect(overHttp({}, brief));
    const program = await connect(overHttp({ 'szkrabok-client': 'program' }, brief), { capabilities });
    await program.call('nav_tabs', { action: 'new', url: site.url('/program') });
    await agent.refOn('/agent');
    await agent.call('extract_evaluate', { code: 'await new Promise((done) => setTimeout(done, 3000))' });
    expect(await pathOf(agent)).toBe('/agent');
    // Each call is activity, so the calls must be further apart than the limit.
    await expect.poll(() => sleep(3000).then(() => pathOf(agent))).toContain('idle too long');
    await expect.poll(openTabs).not.toContain('/program');
    expect(await openTabs()).toContain('/agent');
  });

  test('the gate stands before this revision too', async () => {
    await expect(connect(overHttp({ authorization: 'Bearer wrong' }))).rejects.toMatchObject({ status: 401 });
    await expect(connect(overHttp({ origin: site.url('') }))).rejects.toMatchObject({ status: 403 });
  });

  test('a body that is no JSON is refused without being quoted', async () => {
    const response = await fetch(server.url, { method: 'POST', headers: server.headers, body: '{"text": hunter2' });
    const text = await response.text();
    expect([response.status, JSON.parse(text).error.code]).toEqual([400, -32700]);
    expect(text).not.toContain('hunter2');
  });
});

describe('the live view', { tags: ['long'] }, () => {
  const openView = useViewers();

  test('names each client after its host', async () => {
    const { stage, startView } = await setUp();
    const viewer = await openView((await startView()).address);
    const own = await startHttpServer(stage);
    onTestFinished(async () => void (await own.stop()));
    for (const path of ['/a', '/b']) await (await connect(overHttp({}, own))).refOn(path);
    await viewer.sees(/Ada 2/);
  });
});
