// @module-tag long
/** What has to work on every system. CI runs this on Windows and macOS too, so it uses nothing that only Linux has. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { OLD_CHROMIUM } from '../../scripts/system-packages.ts';
import { openTerminal } from '../cli/terminal.ts';
import { call, stdioHost } from '../mcp/hosts.ts';
import { isAlive } from '../runtime/processes.ts';
import { startSite } from '../support/site.ts';

const site = await startSite({
  '/login': (_, response) => response.writeHead(200, { 'set-cookie': 'user=ada' }).end('in'),
  '/whoami': (request, response) => response.end(request.headers.cookie ?? 'nobody'),
});
afterAll(site.close);

describe.for([
  ['the usual browser', undefined],
  ['the oldest Chromium that Debian serves', OLD_CHROMIUM],
])('with %s', ([, browser]) => {
  const terminal = openTerminal();
  if (browser) terminal.env.SZKRABOK_BROWSER = browser;
  beforeEach(({ skip }) =>
    skip(!!browser && !existsSync(browser), `${browser} is missing. On x64 Debian, \`npm run test:long\` unpacks it.`),
  );
  afterAll(terminal.close);
  const whoIs = (profile: string) => terminal.out(['goto', site.url('/whoami'), '--profile', profile]);

  test('doctor finds the browser new enough', async () => {
    const { checks } = JSON.parse((await terminal.run(['doctor', '--json'])).stdout);
    expect(checks).toContainEqual(expect.objectContaining({ name: 'version', ok: true }));
    if (browser) expect(checks).toContainEqual({ name: 'browser', ok: true, detail: browser });
  });

  test('a login is shared with an agent, cloned and exported while open, and outlasts the browser', async () => {
    await terminal.out(['goto', site.url('/login'), '--profile', 'work']);
    const host = await stdioHost(terminal, ['--profile', 'work']);
    expect((await call(host, 'nav_goto', { url: site.url('/whoami') })).text).toContain('user=ada');
    await host.close();
    await terminal.out(['session', 'clone', 'work', 'copy']);
    expect((await terminal.json(['session', 'export', 'work'])).cookies).toMatchObject([{ value: 'ada' }]);
    expect((await terminal.run(['session', 'delete', 'WORK'])).code).toBe(3);
    await terminal.out(['close', '--all']);
    for (const profile of ['work', 'copy']) expect(await whoIs(profile)).toContain('user=ada');
    await terminal.out(['close', '--all']);
  });

  test("a hook's own children end when its call is given up", async () => {
    const file = (name: string) => join(terminal.cwd, name);
    writeFileSync(
      file('build.cjs'),
      `require('fs').writeFileSync('pid', String(process.pid)); setTimeout(() => {}, 60000)`,
    );
    writeFileSync(file('szkrabok.config.toml'), '[hooks]\npreBuild = "node build.cjs && echo built"');
    writeFileSync(file('a.js'), '1');
    const { child } = terminal.start(['inject', 'a.js']);
    await expect
      .poll(() => existsSync(file('pid')) && readFileSync(file('pid'), 'utf8'), { timeout: 60_000 })
      .toBeTruthy();
    child.kill();
    await expect.poll(() => isAlive(Number(readFileSync(file('pid'), 'utf8')))).toBe(false);
  });
});
