import { execFile } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { mcpConnect, spawnClient } from '@szkrabok/mcp-client';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createSandbox, MCP_SERVER, ROOT } from '../support/sandbox.ts';
import { startSite } from '../support/site.ts';
import { startHttpServer } from './hosts.ts';

const sandbox = createSandbox();
const spawning = { cwd: sandbox.cwd, env: sandbox.env, command: [process.execPath, MCP_SERVER] };
const isRunning = (pid) => () => process.kill(pid, 0);
let site;

beforeAll(async () => {
  site = await startSite({ '/': '<title>Sign in</title><input id="pass" type="password" aria-label="Password">' });
});

afterAll(() => {
  site.close();
  sandbox.remove();
});

describe('over stdio', () => {
  const log = join(sandbox.cwd, 'logs/calls.jsonl');
  let client, mcp;

  beforeAll(async () => {
    client = await spawnClient(spawning);
    mcp = await mcpConnect('work', { client, log });
    await mcp.nav.goto({ url: site.url() });
  });

  afterAll(() => client.close());

  test('the handle fills in its profile, and gives whole data and images', async () => {
    expect((await mcp.session.list()).text).toMatch(/work/);
    const { text, data } = await mcp.extract.evaluate({ code: `'x'.repeat(50000)` });
    expect(data.value).toHaveLength(50_000);
    expect(text.length).toBeLessThanOrEqual(10_240);
    expect((await mcp.extract.screenshot()).images).toHaveLength(1);
  });

  test('a failed or cancelled call does not spoil the next', async () => {
    await expect(mcp.interact.click({ target: 'e99999' })).rejects.toMatchObject({
      name: 'McpCallError',
      code: 'dead_ref',
    });
    await expect(mcp.nav.goto({})).rejects.toMatchObject({ code: 'usage', message: expect.stringContaining('url') });
    await expect(mcp.nav.wait({ text: 'never' }, { signal: AbortSignal.timeout(100) })).rejects.toMatchObject({
      code: 'cancelled',
    });
    expect((await mcp.extract.evaluate({ code: 'document.title' })).data.value).toBe('Sign in');
  });

  test('the call log has a line for each call, and nothing that was typed', async () => {
    await mcp.interact.type({ target: '#pass', text: 'hunter2' });
    await mcp.workflow.fillForm({ fields: [{ target: '#pass', value: 'hunter3' }] });
    await mcp.call('no_such_tool').catch((error) => expect(error.message).toContain('no_such_tool'));
    const text = readFileSync(log, 'utf8');
    expect(text).not.toContain('hunter');
    expect(
      text
        .trimEnd()
        .split('\n')
        .slice(-3)
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { version: 1, tool: 'interact_type', args: { profile: 'work', target: '#pass', text: '[hidden]' }, ok: true },
      { tool: 'workflow_fill_form', ok: true },
      { tool: 'no_such_tool', ok: false, error: { code: expect.any(String) } },
    ]);
    expect(statSync(log).mode & 0o077).toBe(0);
  });

  test('the call log keeps the fields of its first version', () => {
    const shapesIn = (file) =>
      readFileSync(file, 'utf8')
        .trimEnd()
        .split('\n')
        .map((line) => Object.entries(JSON.parse(line)).map(([key, value]) => `${key}: ${typeof value}`));
    const released = shapesIn(join(ROOT, 'selftest/formats/call-log.jsonl'));
    expect(shapesIn(log)).toEqual(expect.arrayContaining(released.map((shape) => expect.arrayContaining(shape))));
  });

  test('closing a handle leaves a lent client open, and closing the client ends its process', async () => {
    await mcp.close();
    await expect(client.call('session_list')).resolves.toHaveProperty('text');
    await client.close();
    expect(isRunning(client.pid)).toThrow('ESRCH');
    await expect(client.call('session_list')).rejects.toThrow('closed');
  });
});

describe('when the server is not there', () => {
  test.each([
    [{ tools: 'extrct' }, /no tool or family "extrct"/],
    [{ command: [join(sandbox.root, 'missing')] }, /ENOENT/],
  ])('spawning with %j says why', async (options, reason) => {
    await expect(spawnClient({ ...spawning, ...options })).rejects.toThrow(reason);
  });

  test('a server that died is reported', async () => {
    const client = await spawnClient(spawning);
    process.kill(client.pid, 'SIGKILL');
    await expect(client.call('session_list')).rejects.toMatchObject({
      code: 'unreachable',
      message: expect.stringContaining('SIGKILL'),
    });
    await client.close();
  });
});

test('over HTTP: the same handle, advice on a wrong token, and no call left waiting when the server goes', async () => {
  const server = await startHttpServer(sandbox);
  try {
    await expect(mcpConnect('work', { url: server.url, token: 'wrong' })).rejects.toThrow(/refused the token/);
    const passing = await mcpConnect('work', { url: new URL(server.url).origin, token: server.token });
    await passing.close();
    const mcp = await mcpConnect('work', { url: server.url, token: server.token });
    expect((await mcp.nav.goto({ url: site.url() })).text).toContain('Sign in');
    const stuck = mcp.extract
      .evaluate({ code: `report('waiting'); await new Promise(() => {})` })
      .catch((error) => error);
    await expect.poll(() => site.reports).toContain('waiting');
    await server.stop();
    expect(await stuck).toMatchObject({ name: 'McpCallError' });
    await expect(mcp.session.list()).rejects.toMatchObject({ code: 'unreachable' });
    await mcp.close();
  } finally {
    await server.stop();
  }
});

test('the spec in automation/ passes, through the built entry', { tags: ['long'] }, async () => {
  const cwd = join(ROOT, 'automation/mcp-client');
  const playwright = createRequire(join(cwd, '/')).resolve('@playwright/test/cli');
  const args = [playwright, 'test', '--reporter=json', `--output=${join(sandbox.root, 'results')}`];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd, env: sandbox.env }).catch((run) => run);
  expect(JSON.parse(stdout).stats, stdout).toMatchObject({ expected: 1, unexpected: 0 });
});
