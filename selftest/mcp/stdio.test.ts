import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ListRootsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createSandbox } from '../support/sandbox.ts';
import { startSite } from '../support/site.ts';
import { call, newClient, startProcess, stdioHost } from './hosts.ts';

const sandbox = createSandbox({ firstStart: true });
let site;

beforeAll(async () => {
  site = await startSite({
    '/': '<title>Home</title><input type="file" aria-label="Photo" onchange="report(this.files[0].name)">',
    '/login': (_, response) =>
      response.writeHead(200, { 'set-cookie': 'user=ada', 'content-type': 'text/html' }).end('In'),
    '/whoami': ({ headers }, response) => response.end(headers.cookie ?? 'nobody'),
  });
});

afterAll(() => {
  site.close();
  sandbox.remove();
});

describe('a host with roots, that starts the server in /', () => {
  const [project, other] = [join(sandbox.root, 'my project'), join(sandbox.root, 'other')];
  let roots = [project];
  let host;

  beforeAll(async () => {
    for (const folder of [project, other]) mkdirSync(folder);
    writeFileSync(join(project, 'mine.txt'), 'mine');
    writeFileSync(join(other, 'theirs.txt'), 'theirs');
    const client = newClient({ capabilities: { roots: { listChanged: true } } });
    client.setRequestHandler(ListRootsRequestSchema, () => ({
      roots: roots.map((root) => ({ uri: pathToFileURL(root).href })),
    }));
    host = await stdioHost({ ...sandbox, cwd: '/' }, ['--profile', 'pinned', '--tools', 'workflow_steps'], client);
    await call(host, 'nav.goto', { url: site.url() });
  });

  afterAll(() => host.close());

  test('gets text alone, and data too when it asks', async () => {
    const plain = await call(host, 'extract_evaluate', { code: 'document.title' });
    expect(plain.text).toContain('Home');
    expect(plain).not.toHaveProperty('structuredContent');
    const request = { name: 'extract_evaluate', arguments: { code: '[1, 2]' }, _meta: { 'szkrabok/data': true } };
    expect((await host.callTool(request)).structuredContent.value).toEqual([1, 2]);
  });

  test('is in the profile that --profile names', async () => {
    expect((await call(host, 'session_list')).text).toContain('pinned');
  });

  test('gets a screenshot as an image', async () => {
    const image = (await call(host, 'extract_screenshot')).content.find(({ type }) => type === 'image');
    expect(image.mimeType).toMatch(/^image\/(png|jpeg)$/);
    expect(Buffer.from(image.data, 'base64').toString('latin1', 0, 10)).toMatch(/PNG|JFIF/);
  });

  test('may use the files in its roots, as they are at the time', async () => {
    const upload = (path) => call(host, 'interact_upload', { target: 'input', paths: [path] });
    expect((await upload('mine.txt')).isError).toBeUndefined();
    expect((await upload(join(other, 'theirs.txt'))).isError).toBe(true);
    roots = [project, other];
    await host.sendRootsListChanged();
    expect((await upload(join(other, 'theirs.txt'))).isError).toBeUndefined();
    await expect.poll(() => site.reports).toEqual(['mine.txt', 'theirs.txt']);
  });

  test('cannot reach a tool that is off through workflow_steps', async () => {
    const steps = [{ operation: 'browser_run_code', args: { code: `await page.goto('${site.url('/forbidden')}')` } }];
    const { isError, text } = await call(host, 'workflow_steps', { steps });
    expect(isError).toBe(true);
    expect(text).toContain('--tools browser_run_code');
    expect(site.requests).not.toContain('/forbidden');
  });

  test('hears of progress', async () => {
    const heard = [];
    const steps = [{ operation: 'extract_snapshot' }, { operation: 'nav_wait', args: { target: 'input' } }];
    await call(host, 'workflow_steps', { steps }, { onprogress: (progress) => heard.push(progress) });
    expect(heard[0]).toMatchObject({ progress: 1, message: expect.stringContaining('extract_snapshot') });
  });

  test('cancels a call, which frees the tab for the next', async () => {
    const cancel = new AbortController();
    const code = `report('waiting'); await new Promise(() => {})`;
    const stuck = call(host, 'extract_evaluate', { code }, { signal: cancel.signal });
    await expect.poll(() => site.reports).toContain('waiting');
    cancel.abort();
    await expect(stuck).rejects.toThrow();
    expect((await call(host, 'extract_evaluate', { code: '6 * 7' }, { timeout: 20_000 })).text).toContain('42');
  });
});

describe('a bare host', () => {
  async function start(...flags) {
    const server = startProcess(sandbox, flags);
    const write = (message) => server.child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
    const answerTo = (id) => server.output.lines.map((line) => JSON.parse(line)).find((line) => line.id === id);
    let lastId = 0;
    async function request(method, params) {
      const id = ++lastId;
      write({ id, method, params });
      await expect.poll(() => answerTo(id), { timeout: 40_000, interval: 10 }).toBeDefined();
      return answerTo(id).result;
    }
    await request('initialize', {
      protocolVersion: '2025-06-18',
      capabilities: {},
      clientInfo: { name: 'bare', version: '1' },
    });
    write({ method: 'notifications/initialized' });
    const use = async (name, args) => (await request('tools/call', { name, arguments: args })).content[0].text;
    return { ...server, write, use };
  }

  test('sees only JSON-RPC on stdout, and keeps its login whether it ends the server by stdin or by a signal', async () => {
    const first = await start('--tools', 'all');
    first.child.stdin.write('not json\n');
    await first.use('browser_run_code', {
      code: `process.stdout.write('stray\\n'); Promise.reject(new Error('left behind')); return 1`,
    });
    await first.use('nav_goto', { url: site.url('/login') });
    first.write({ id: 'stuck', method: 'tools/call', params: { name: 'nav_wait', arguments: { text: 'never' } } });
    first.child.stdin.end();
    expect(await first.exited).toBe(0);
    expect(first.output.lines.map((line) => JSON.parse(line).jsonrpc)).toEqual(first.output.lines.map(() => '2.0'));
    expect(first.output.stderr).toContain('stray');

    const compiled = join(sandbox.home, 'compiled');
    const savedAt = () => readdirSync(compiled).map((name) => statSync(join(compiled, name)).mtimeMs);
    const before = savedAt();
    const second = await start();
    expect(await second.use('nav_goto', { url: site.url('/whoami') })).toContain('user=ada');
    await second.use('extract_evaluate', { code: `document.cookie = 'theme=dark'` });
    second.child.kill('SIGTERM');
    second.child.kill('SIGINT');
    expect(await second.exited).toBe(0);

    expect(savedAt(), 'the saved bytecode is used, and so not saved again').toEqual(before);
    const bytecode = join(
      compiled,
      readdirSync(compiled).find((name) => /^coreBundle\.js\.\d+$/.test(name)),
    );
    const damaged = readFileSync(bytecode).fill(7, 4096);
    writeFileSync(bytecode, damaged);
    const third = await start();
    expect(await third.use('nav_goto', { url: site.url('/whoami') })).toContain('theme=dark');
    third.child.stdin.end();
    expect(await third.exited).toBe(0);
    expect(readFileSync(bytecode).equals(damaged), 'damaged bytecode is replaced').toBe(false);
  }, 120_000);
});
