// @module-tag long
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { createTwoFactorSite, PASSWORD, QUICK_SEED } from '../programs/two-factors.ts';
import { startSite } from '../support/site.ts';
import { openTerminal } from './terminal.ts';

const { state, routes } = createTwoFactorSite();
const site = await startSite(routes);
const terminal = openTerminal();
const store = { GNUPGHOME: join(terminal.root, 'gpg'), PASSWORD_STORE_DIR: join(terminal.root, 'store') };
Object.assign(terminal.env, store);

/** stderr is not read, because gpg-agent may keep it open. */
const run = (program: string, args: string[], input = '') =>
  spawnSync(program, args, { env: terminal.env, input, stdio: ['pipe', 'ignore', 'ignore'] }).status;

afterAll(async () => {
  await terminal.close();
  site.close();
});

test("a login takes its password and its seed from Debian's pass", async ({ skip, onTestFinished }) => {
  skip(run('pass', ['version']) !== 0, 'pass is not installed');
  mkdirSync(store.GNUPGHOME, { mode: 0o700 });
  onTestFinished(() => void run('gpgconf', ['--kill', 'all']));
  expect([
    run('gpg', ['--batch', '--passphrase', '', '--quick-generate-key', 'ada@example.com', 'future-default']),
    run('pass', ['init', 'ada@example.com']),
    run('pass', ['insert', '--multiline', 'shop'], `${PASSWORD}\nuser: ada\n`),
    run('pass', ['insert', '--multiline', 'shop-seed'], `${QUICK_SEED}\n`),
  ]).toEqual([0, 0, 0, 0]);
  writeFileSync(
    join(terminal.cwd, 'szkrabok.config.toml'),
    `[secrets]
PASSWORD = { command = ["pass", "show", "shop"] }
MISSING = { command = ["pass", "show", "nothing"] }
OTP = { totp = { command = ["pass", "show", "shop-seed"] }, origins = ["${site.url('')}"] }`,
  );
  const logIn = (name: string) => terminal.run(['login', 'ada', `{{${name}}}`, '--url', site.url('/login')]);

  expect((await logIn('MISSING')).stderr).toContain(
    'exited with 1. It said: Error: nothing is not in the password store.',
  );
  expect(await logIn('PASSWORD')).toMatchObject({ code: 0, stdout: expect.stringContaining('Welcome back') });

  // A new keeper knows which code the last one has used.
  await terminal.out(['close']);
  state.isIn = false;
  expect(await logIn('PASSWORD')).toMatchObject({ code: 0 });
  expect(state.codes).toHaveLength(2);
});
