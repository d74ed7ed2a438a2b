/** What the programs that run agents, and package managers, do to szkrabok. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { openTerminal } from '../cli/terminal.ts';
import { call, newClient } from '../mcp/hosts.ts';
import { ROOT } from '../support/sandbox.ts';
import { startSite } from '../support/site.ts';

const site = await startSite({ '/': '<h1>Shop</h1>' });
afterAll(site.close);

function newTerminal() {
  const terminal = openTerminal();
  onTestFinished(terminal.close);
  return terminal;
}

test('a sandbox that forbids local sockets is named, with the way out', async () => {
  const { run } = newTerminal();
  const env = { NODE_OPTIONS: `--require "${join(import.meta.dirname, 'forbid-sockets.cjs')}"` };
  const explained = expect.stringMatching(/local sockets.*outside the sandbox.*szkrabok-mcp/);
  expect(await run(['goto', site.url()], { env })).toMatchObject({ code: 6, stderr: explained });
  const { checks } = JSON.parse((await run(['doctor', '--json'], { env })).stdout);
  expect(checks.filter(({ ok }) => !ok)).toEqual([{ name: 'locks', ok: false, detail: explained }]);
});

test('a display that refuses the browser is blamed, and XAUTHORITY named', { tags: ['long'] }, async () => {
  const { root, run } = newTerminal();
  const authority = join(root, 'authority');
  execFileSync('xauth', ['-f', authority, 'add', ':0', '.', 'ab'.repeat(16)], { stdio: 'ignore' });
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-auth', authority], { stdio: ['ignore', 'pipe', 'ignore'] });
  onTestFinished(() => void xvfb.kill());
  const DISPLAY = `:${parseInt((await once(xvfb.stdout, 'data'))[0])}`;
  const env = { DISPLAY, XAUTHORITY: undefined, WAYLAND_DISPLAY: undefined, SZKRABOK_HEADLESS: 'false' };
  const { stderr } = await run(['goto', site.url()], { env });
  expect(stderr).toMatch(/did not start: the display :\d+ refused it.*\n.*XAUTHORITY/);
});

/** A copy of the package. Each release that is installed over it names its shared files differently, as a real build does. */
function installation(root: string) {
  const dist = join(root, 'dist');
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'));
  cpSync(join(ROOT, 'package.json'), join(root, 'package.json'));
  const remove = () => rmSync(dist, { recursive: true, force: true });
  function install(release: string) {
    remove();
    const renamed = (text: string) => text.replace(/-[A-Z\d]{8}(?=\.js)/g, `$&${release}`);
    const source = join(ROOT, 'dist');
    cpSync(join(source, 'build.txt'), join(dist, 'build.txt'));
    for (const name of readdirSync(source).filter((each) => /\.c?js$/.test(each)))
      writeFileSync(join(dist, renamed(name)), renamed(readFileSync(join(source, name), 'utf8')));
    writeFileSync(join(dist, 'build.txt'), release);
  }
  return { dist, install, remove };
}

test('after an upgrade a running server says to restart it, and a new one works', { tags: ['long'] }, async () => {
  const { root, cwd, env } = newTerminal();
  const { dist, install, remove } = installation(root);
  async function startHost() {
    const [host, args] = [newClient(), [join(dist, 'szkrabok-mcp.js'), '--tools', 'all']];
    await host.connect(new StdioClientTransport({ command: process.execPath, args, cwd, env }));
    onTestFinished(() => host.close());
    return host;
  }
  const restart = { isError: true, text: expect.stringMatching(/^szkrabok was upgraded or removed.*restart the MCP/) };
  install('one');
  const old = await startHost();
  await call(old, 'nav_goto', { url: site.url() });

  install('two');
  expect((await call(old, 'extract_snapshot')).text).toContain('Shop');
  expect(await call(old, 'workflow_run', { code: 'print(url())' })).toMatchObject(restart);
  const fresh = await startHost();
  expect((await call(fresh, 'workflow_run', { code: 'print(text("h1"))' })).text).toContain('Shop');

  remove();
  expect(await call(old, 'browser_run_code', { code: 'async () => 1' })).toMatchObject(restart);
  expect(await call(old, 'nav_goto', { url: site.url(), profile: 'other' })).toMatchObject(restart);
});
