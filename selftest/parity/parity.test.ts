import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { connect } from '@szkrabok/runtime';
import { expect, onTestFinished, test } from 'vitest';
import { runPlaywright } from '../specs/project.ts';
import { CLI, createSandbox, ROOT } from '../support/sandbox.ts';

function setUp() {
  const sandbox = createSandbox();
  onTestFinished(() => sandbox.remove());
  return sandbox;
}

/** Runs automation's specs, and merges what they read from the browser. */
async function runSpecs(sandbox, env) {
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

async function open({ cwd, env }) {
  const command = spawn(process.execPath, [CLI, 'open', 'dev-ci'], { cwd, env });
  onTestFinished(() => void command.kill('SIGKILL'));
  const [endpoint] = await once(createInterface(command.stdout), 'line');
  const stop = () => (command.kill('SIGTERM'), once(command, 'exit'));
  return { endpoint, stop };
}

test('szkrabok open dev-ci prints its endpoint, and SIGTERM stops that browser', async () => {
  const { endpoint, stop } = await open(setUp());
  expect(await answers(endpoint)).toBe(true);
  await stop();
  expect(await answers(endpoint)).toBe(false);
});

test('the specs read the same over CDP as from a browser that they launch', async () => {
  const sandbox = setUp();
  const { endpoint, stop } = await open(sandbox);
  const connected = await runSpecs(sandbox, { SZKRABOK_CDP_ENDPOINT: endpoint });
  expect(await answers(endpoint), 'the specs leave that browser running').toBe(true);
  await stop();

  const launched = await runSpecs(sandbox, { SZKRABOK_PROFILE: 'dev-ci' });
  expect(launched.pid).not.toBe(connected.pid);
  expect(() => process.kill(launched.pid, 0), 'the specs end the browser that they launched').toThrow('ESRCH');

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
