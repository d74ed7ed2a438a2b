import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { connect as dial, createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { connect } from '@szkrabok/runtime';
import { chromium } from 'playwright-core';
import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { askLsof } from '../../packages/nrepl/src/server/peer.ts';
import { openTerminal } from '../cli/terminal.ts';
import { connectEditor } from '../nrepl/editor.ts';
import { startSite } from '../support/site.ts';
import { browserProcesses, keeperPid } from './processes.ts';

const NOBODY = 65_534;
const DEVTOOLS_MCP = join(
  import.meta.dirname,
  '../node_modules/chrome-devtools-mcp/out/Default/gen/src/bin/chrome-devtools-mcp.js',
);

const terminal = openTerminal();
const site = await startSite({
  '/': (_, response) => response.writeHead(200, { 'set-cookie': 'sid=s3ss10n; HttpOnly' }).end('Logged in'),
  '/whoami': (request, response) => response.end(request.headers.cookie ?? 'nobody'),
});
let endpoint: string;

beforeAll(async () => {
  await terminal.out(['goto', site.url('/')]);
  endpoint = await terminal.out(['endpoint']);
});
afterAll(async () => (await terminal.close(), site.close()));

test('the browser listens on no port, and the keeper on one', () => {
  const pids = [keeperPid(terminal.home), ...browserProcesses(terminal.home).map(({ pid }) => pid)];
  const listed = execFileSync('sh', ['-c', `lsof -nPw -a -p ${pids} -iTCP -sTCP:LISTEN -Fpn; true`], {
    encoding: 'utf8',
  });
  expect(listed.match(/^[pn].*/gm)).toEqual([`p${pids[0]}`, `n${new URL(endpoint).host}`]);
});

test('connect(), Playwright and Puppeteer attach at what `endpoint` prints, and leave the browser open', async () => {
  const others = [
    async () => (await connect(endpoint)).browser,
    () => chromium.connectOverCDP(endpoint),
    () => puppeteer.connect({ browserWSEndpoint: endpoint }),
  ];
  for (const attach of others) {
    const browser = await attach();
    const page = await (browser.contexts?.()[0] ?? browser).newPage();
    await page.goto(site.url('/whoami'));
    expect(await page.evaluate(() => document.body.innerText)).toBe('sid=s3ss10n');
    await page.close();
    await (browser.disconnect?.() ?? browser.close());
  }
  expect(await terminal.out(['endpoint'])).toBe(endpoint);
});

test('a command that is too large for the browser fails, and the browser lives', { tags: ['long'] }, async () => {
  const { browser, context } = await connect(endpoint);
  onTestFinished(() => browser.close());
  const [page] = context.pages();
  const cdp = await context.newCDPSession(page);
  await expect(cdp.send('Runtime.evaluate', { expression: ' '.repeat(105e6) })).rejects.toThrow('over 99 MiB');
  expect(await page.evaluate(() => 'x'.repeat(105e6))).toHaveLength(105e6);
});

test('Chrome DevTools MCP attaches too', { tags: ['long'] }, async () => {
  const client = new Client({ name: 'test', version: '1' });
  const config = join(terminal.home, 'devtools.json');
  writeFileSync(config, JSON.stringify({ wsEndpoint: endpoint }));
  const args = [DEVTOOLS_MCP, '--config', config, '--no-usage-statistics', '--no-performance-crux'];
  const env = { HOME: terminal.root, CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1' };
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env, stderr: 'ignore' }));
  onTestFinished(() => client.close());
  expect(JSON.stringify(await client.callTool({ name: 'list_pages', arguments: {} }))).toContain(site.url('/'));
});

describe.runIf(process.getuid?.() === 0)('a second user, whom only root can become,', () => {
  // Root's own Node may be in a folder that nobody else can enter.
  const node = join(terminal.root, 'node');
  beforeAll(() => {
    copyFileSync(process.execPath, node);
    chmodSync(terminal.root, 0o755);
  });
  const asNobody = async (code: string) =>
    (await promisify(execFile)(node, ['-e', code], { uid: NOBODY, gid: NOBODY, cwd: '/', env: {} })).stdout;

  /** What the port answers before it closes. */
  const send = (port, text: string, then = '') =>
    asNobody(`const socket = require('net').connect(${port}, '127.0.0.1', () => socket.write(${JSON.stringify(text)}, () => { ${then} }));
      socket.on('data', (data) => (console.log(String(data)), socket.destroy())).on('error', () => {})`);

  test("learns nothing from the endpoint's port, a command line or a file", async () => {
    const { port, pathname } = new URL(endpoint);
    const upgrade =
      'Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n';
    for (const [path, headers] of [
      ['/json/version', ''],
      ['/json/list', ''],
      ['/', upgrade],
      ['/devtools/browser', upgrade],
    ]) {
      const answer = await send(port, `GET ${path} HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\n${headers}\r\n`);
      expect(answer).toMatch(/^HTTP\/1.1 4\d\d/);
      expect(answer).not.toContain(pathname);
    }
    for (const { pid } of [{ pid: keeperPid(terminal.home) }, ...browserProcesses(terminal.home)])
      expect(readFileSync(`/proc/${pid}/cmdline`, 'utf8')).not.toContain(pathname);
    const file = JSON.stringify(join(terminal.home, 'profiles/default/running.json'));
    expect(await asNobody(`require('fs').readFile(${file}, (error) => console.log(error.code))`)).toBe('EACCES\n');
  });

  test('is refused by nREPL, even one who sends and hangs up, and an editor is not', async () => {
    const server = terminal.start(['nrepl']);
    const port = await vi.waitFor(() => Number(/port (\d+)/.exec(server.seen.stdout)[1]), 50_000);
    const code = '(js/fetch "/report" #js {:method "POST" :body "ran"})';
    const request = `d4:code${code.length}:${code}2:id1:12:op4:evale`;
    expect(await send(port, request)).toBe('');
    // The server is held up, so the system has forgotten the socket's owner by the time that it asks.
    server.child.kill('SIGSTOP');
    await send(port, request, 'socket.destroy()').finally(() => server.child.kill('SIGCONT'));
    await expect.poll(() => server.seen.stderr.match(/Refused a connection: it is not from/g)).toHaveLength(2);

    const editor = await connectEditor(port);
    onTestFinished(editor.close);
    expect(site.reports).toEqual([]);
    await editor.evaluate(code);
    expect(site.reports).toEqual(['ran']);
  });

  test('is told from us by lsof, which macOS is asked through', async () => {
    const server = createServer();
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const { port } = server.address();
    async function isOwn(start: () => unknown) {
      const [[socket]] = await Promise.all([once(server, 'connection'), void start()]);
      return askLsof({ client: socket.remotePort, server: port }).finally(() => socket.destroy());
    }
    expect([await isOwn(() => dial(port, '127.0.0.1').resume()), await isOwn(() => send(port, ''))]).toEqual([
      true,
      false,
    ]);
  });
});
