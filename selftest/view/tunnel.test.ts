// @module-tag long
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { condaProgram } from '../support/conda-program.ts';
import { freePort } from '../support/free-port.ts';
import { setUp, useViewers } from './viewer.ts';

// As root, sshd needs a system account and a folder of its own. As another user it needs neither, but it refuses `nobody`.
const account = userInfo().uid === 0 ? { username: 'daemon', uid: 1, gid: 1 } : userInfo();
const openView = useViewers();

/** Starts a program, and waits until it has logged that it is ready. Gives the function that ends it. */
async function start(program: string, args: string[], ready: string, user = {}) {
  const child = spawn(program, args, { ...user, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'exit');
  const stop = async () => void (child.kill(), await exited);
  onTestFinished(stop);
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  await expect.poll(() => log).toContain(ready);
  return stop;
}

/** An SSH server on loopback with keys of its own, which reads nothing of the user's or the system's. */
async function startSshd(installed: string) {
  const folder = mkdtempSync(join(tmpdir(), 'szk-ssh-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [host, key, known, copy] = ['host', 'key', 'known', 'openssh'].map((name) => join(folder, name));
  // The account may be unable to read the checkout.
  cpSync(join(installed, '../..'), copy, { recursive: true, verbatimSymlinks: true });
  for (const file of [host, key]) execFileSync(`${copy}/bin/ssh-keygen`, ['-q', '-t', 'ed25519', '-N', '', '-f', file]);
  for (const path of [folder, host]) chownSync(path, account.uid, account.gid);
  const port = await freePort();
  writeFileSync(known, `[127.0.0.1]:${port} ${readFileSync(`${host}.pub`, 'utf8')}`);

  const options = (...all: string[]) => all.map((each) => `-o${each}`);
  const server = options(
    `ListenAddress=127.0.0.1:${port}`,
    `HostKey=${host}`,
    `AuthorizedKeysFile=${key}.pub`,
    'StrictModes=no',
    'PidFile=none',
    `SshdSessionPath=${copy}/libexec/sshd-session`,
    `SshdAuthPath=${copy}/libexec/sshd-auth`,
    'AuthenticationMethods=publickey',
  );
  await start(`${copy}/bin/sshd`, ['-D', '-e', '-f', '/dev/null', ...server], 'Server listening', {
    uid: account.uid,
    gid: account.gid,
  });
  const client = options(
    `UserKnownHostsFile=${known}`,
    'IdentitiesOnly=yes',
    'IdentityAgent=none',
    'BatchMode=yes',
    'ExitOnForwardFailure=yes',
  );
  return {
    port,
    ssh: (args: string[]) =>
      start(
        `${copy}/bin/ssh`,
        ['-v', '-F', '/dev/null', '-i', key, ...client, ...args],
        'Entering interactive session',
      ),
  };
}

test('works through the ssh line that it prints, and outlasts a break in the tunnel', async (context) => {
  const { port, ssh } = await startSshd(condaProgram('openssh', context));
  const { site, startAgent, startView, reported } = await setUp();

  const agent = await startAgent();
  await agent.goto('/controls');
  const view = await startView([], {
    SSH_CONNECTION: `127.0.0.1 50000 127.0.0.1 ${port}`,
    USER: account.username,
  });
  await expect.poll(view.stderr).toContain(': ssh ');
  // Both ends are one machine here, so the near end needs a port of its own.
  const near = await freePort();
  const args = /: ssh (.*)/
    .exec(view.stderr())[1]
    .replace(/-L \d+/, `-L ${near}`)
    .split(' ');
  const cut = await ssh(args);
  const viewer = await openView(Object.assign(new URL(view.address), { port: near }).href);
  const { page } = viewer;
  await viewer.seesTab('Controls');

  await viewer.clickRow(3);
  await page
    .getByLabel('File', { exact: true })
    .setInputFiles({ name: 'far.txt', mimeType: 'text/plain', buffer: Buffer.from('hi') });
  await reported('far.txt holds hi');
  await viewer.clickRow(5);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'faktura' }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toBe('12 PLN');

  const asked = agent.call('session_ask', { text: 'Leave a note' });
  await viewer.sees('Leave a note');
  await cut();
  await viewer.sees('The connection is lost');
  await ssh(args);
  await viewer.button('Done').waitFor();
  await viewer.go(site.url('/note'));
  await viewer.seesTab('Note');
  await viewer.clickRow(0);
  await page.keyboard.type('From afar');
  await reported('text From afar');
  await viewer.button('Done').click();
  expect((await asked).text).toMatch(/pressed Done[^]*From afar/);

  await (await startAgent({ SZKRABOK_PROFILE: 'shop' })).goto('/login');
  await viewer.button('shop').click();
  await viewer.seesTab('Sign in');
});
