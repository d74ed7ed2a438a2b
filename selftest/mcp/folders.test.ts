// @module-tag long
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { ListRootsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { CLI, createSandbox, ROOT } from '../support/sandbox.ts';
import { startSite } from '../support/site.ts';
import { call, newClient, stdioHost } from './hosts.ts';

const site = await startSite({ '/': '<input type="file">' });
afterAll(() => site.close());

function createUser() {
  const sandbox = createSandbox();
  const hosts = [];
  onTestFinished(async () => {
    await Promise.all(hosts.map((host) => host.close()));
    sandbox.remove();
  });
  const home = sandbox.cwd;
  const env = { ...sandbox.env, HOME: home, XDG_DATA_HOME: undefined, XDG_CONFIG_HOME: undefined };
  return {
    home,
    write(path: string, text: string) {
      mkdirSync(join(home, path, '..'), { recursive: true });
      writeFileSync(join(home, path), text);
      return join(home, path);
    },
    run: (more: object, ...args: string[]) =>
      promisify(execFile)(process.execPath, [CLI, ...args], { cwd: home, env: { ...env, ...more } }),
    async host({ cwd = home, roots = undefined, more = {} }) {
      const client = newClient(roots && { capabilities: { roots: {} } });
      if (roots) client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: roots.map((uri) => ({ uri })) }));
      hosts.push(client);
      return stdioHost({ cwd, env: { ...env, ...more } }, [], client);
    },
  };
}

test('a server that starts in the home folder works in the first root, and home stays out of reach', async () => {
  const user = createUser();
  const key = user.write('.ssh/key', 'private');
  const project = join(user.write('my shop/szkrabok.config.toml', '[policy]\ndeny = ["localhost"]'), '..');
  const other = join(user.write('other/cv.txt', 'cv'), '..');
  const roots = ['vscode-vfs://github/shop', pathToFileURL(user.home).href, project, pathToFileURL(other).href];
  const host = await user.host({ roots });
  expect((await call(host, 'nav_goto', { url: site.url('/', 'localhost') })).text).toContain('deny list');
  await call(host, 'nav_goto', { url: site.url('/') });
  expect((await call(host, 'interact_upload', { target: 'input', paths: [key] })).text).toContain('is outside');
  expect((await call(host, 'interact_upload', { target: 'input', paths: ['../other/cv.txt'] })).text).toContain(
    'Attached',
  );
  await call(host, 'extract_screenshot', { path: 'shot.png' });
  expect(existsSync(join(project, 'shot.png'))).toBe(true);

  const inside = await user.host({ cwd: other, roots });
  expect((await call(inside, 'nav_goto', { url: site.url('/', 'localhost') })).isError).toBeFalsy();
  for (const cwd of [user.home, '/usr/bin']) {
    const rootless = await user.host({ cwd });
    expect((await call(rootless, 'extract_screenshot', { path: 'shot.png' })).text).toContain('No project is open');
  }
});

test('a host that drops the XDG variables gets the profiles and config of the shell that has them', async () => {
  const user = createUser();
  const bare = { SZKRABOK_HOME: undefined };
  const shell = { ...bare, XDG_DATA_HOME: join(user.home, 'data'), XDG_CONFIG_HOME: join(user.home, 'settings') };
  user.write('settings/szkrabok/config.toml', '[policy]\ndeny = ["localhost"]');
  const cookie = { name: 'who', value: 'ada', domain: '127.0.0.1', path: '/', expires: -1 };
  const state = { cookies: [{ ...cookie, httpOnly: false, secure: false, sameSite: 'Lax' }], origins: [] };
  await user.run(shell, 'session', 'import', 'default', user.write('state.json', JSON.stringify(state)));

  const sample = readFileSync(join(ROOT, 'selftest/formats/moved.json'), 'utf8').replaceAll('/home/ada', user.home);
  expect(JSON.parse(readFileSync(join(user.home, '.local/share/szkrabok/moved.json'), 'utf8'))).toEqual(
    JSON.parse(sample),
  );

  const host = await user.host({ more: bare });
  expect((await call(host, 'nav_goto', { url: site.url('/') })).text).not.toContain('XDG_DATA_HOME');
  expect((await call(host, 'extract_evaluate', { code: 'document.cookie' })).text).toBe('who=ada');
  expect((await call(host, 'nav_goto', { url: site.url('/', 'localhost') })).text).toContain('deny list');
  await host.close();

  mkdirSync(join(user.home, '.local/share/szkrabok/profiles/default'), { recursive: true });
  const split = await user.host({ more: bare });
  expect((await call(split, 'nav_goto', { url: site.url('/') })).text).toContain(`those in ${shell.XDG_DATA_HOME}`);
});

test('session inspect shows no value of a parameter', async () => {
  const user = createUser();
  const host = await user.host({});
  await call(host, 'nav_goto', { url: site.url('/?word=c0rrect-horse#key=c0rrect') });
  expect((await user.run({}, 'session', 'inspect')).stdout).toContain(site.url('/?word=***#key=***'));
});
