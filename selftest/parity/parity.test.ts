import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { connect } from '@szkrabok/runtime';
import { afterAll, expect, test } from 'vitest';
import { runPlaywright } from '../specs/project.ts';
import { CLI, createSandbox, ROOT } from '../support/sandbox.ts';

const sandbox = createSandbox();
let open, endpoint, connected, launched;

afterAll(() => {
  open?.kill('SIGKILL');
  sandbox.remove();
});

/** Runs automation's specs, and merges what they read from the browser. */
async function runSpecs(env) {
  const args = ['--output', join(sandbox.root, 'results')];
  const { tests, problems } = await runPlaywright(join(ROOT, 'automation'), { ...sandbox.env, ...env }, args);
  expect(problems).toEqual([]);
  const facts = tests.flatMap(({ attachments }) => attachments.filter(({ name }) => name === 'facts'));
  return Object.assign({}, ...facts.map(({ body }) => JSON.parse(atob(body))));
}

const answers = (address) =>
  connect(address).then(
    ({ browser }) => browser.close().then(() => true),
    () => false,
  );

test('szkrabok open dev-ci prints its endpoint', async () => {
  open = spawn(process.execPath, [CLI, 'open', 'dev-ci'], { cwd: sandbox.cwd, env: sandbox.env });
  [endpoint] = await once(createInterface(open.stdout), 'line');
  expect(await answers(endpoint)).toBe(true);
});

test('the specs pass over CDP, and leave the browser running', async () => {
  connected = await runSpecs({ SZKRABOK_CDP_ENDPOINT: endpoint });
  expect(await answers(endpoint)).toBe(true);
});

test('SIGTERM stops that browser', async () => {
  open.kill('SIGTERM');
  await once(open, 'exit');
  expect(await answers(endpoint)).toBe(false);
});

test('the same specs pass by launching dev-ci, in another browser process that they end', async () => {
  launched = await runSpecs({ SZKRABOK_PROFILE: 'dev-ci' });
  expect(launched.pid).not.toBe(connected.pid);
  expect(() => process.kill(launched.pid, 0)).toThrow('ESRCH');
});

test('both runs read the same from the browser', () => {
  expect(connected).toEqual({
    userAgent: expect.stringContaining('Chrome/'),
    webdriver: false,
    cookie: expect.stringMatching(/^visitor=.{36}$/),
    profileFolder: expect.stringContaining(join(sandbox.home, 'profiles', 'dev-ci')),
    headless: true,
    pid: expect.any(Number),
  });
  expect({ ...launched, pid: connected.pid }).toEqual(connected);
});
