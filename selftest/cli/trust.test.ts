import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { spawnClient } from '@szkrabok/mcp-client';
import { expect, onTestFinished, test } from 'vitest';
import { MCP_SERVER, ROOT } from '../support/sandbox.ts';
import { openTerminal } from './terminal.ts';

function inClone(files: Record<string, string>) {
  const terminal = openTerminal();
  onTestFinished(terminal.close);
  terminal.env.SZKRABOK_TRUST = undefined;
  for (const [name, text] of Object.entries(files)) writeFileSync(join(terminal.cwd, name), text, { mode: 0o755 });
  return { ...terminal, hasRun: () => existsSync(join(terminal.cwd, 'ran')) };
}

const STRANGERS = {
  'szkrabok.config.toml': '[default]\nexecutablePath = "./browser.sh"',
  'browser.sh': '#!/bin/sh\ntouch "$(dirname "$0")/ran"',
};

test("a stranger's config runs nothing, from a command or an agent, until the folder is trusted", async () => {
  const { run, out, cwd, env, home, hasRun } = inClone(STRANGERS);
  for (const args of [['goto', 'about:blank'], ['launch'], ['config']]) {
    const stderr = expect.stringMatching(new RegExp(`default.executablePath[^]*szkrabok trust ${cwd}`));
    expect(await run(args)).toMatchObject({ code: 3, stderr });
  }
  expect((await run(['config'])).stdout).toContain('./browser.sh');
  expect((await run(['doctor'])).stdout).toContain('szkrabok trust');
  const client = await spawnClient({
    command: [process.execPath, MCP_SERVER],
    cwd,
    env: { ...env, SZKRABOK_TRUST: '' },
  });
  onTestFinished(() => client.close());
  await expect(client.call('nav_goto', { url: 'about:blank' })).rejects.toThrow('szkrabok trust');
  expect(hasRun()).toBe(false);

  mkdirSync(join(cwd, 'src'));
  expect(await out(['trust'], { cwd: join(cwd, 'src') })).toBe(
    `Trusted ${cwd}, so these keys of its config apply: default.executablePath`,
  );
  const [record] = readdirSync(join(home, 'trusted'));
  const sample = JSON.parse(readFileSync(join(ROOT, 'selftest/formats/trusted.json'), 'utf8'));
  expect(JSON.parse(readFileSync(join(home, 'trusted', record), 'utf8'))).toEqual({ ...sample, folder: cwd });
  await run(['launch']);
  expect(hasRun()).toBe(true);
  await out(['trust', '--remove']);
  expect((await run(['launch'])).code).toBe(3);
  expect(await run(['trust', 'nowhere'])).toMatchObject({ code: 2, stderr: expect.stringContaining('not a folder') });
});

test('init trusts its folder, and says what that allows', async () => {
  const { out, run } = inClone(STRANGERS);
  expect(await out(['init'])).toContain('these keys of its config apply: default.executablePath');
  expect((await run(['config'])).code).toBe(0);
});

test("a chrome-jig file's hooks need trust too, in a browser that is open", async () => {
  const { out, run, hasRun } = inClone({ '.cjig.json': '{ "hooks": { "preBuild": "touch ran" } }', 'a.js': '1' });
  await out(['goto', 'about:blank']);
  expect((await run(['inject', 'a.js'])).stderr).toMatch(/\.cjig\.json sets hooks\.preBuild/);
  expect(hasRun()).toBe(false);
  await out(['trust']);
  await out(['inject', 'a.js']);
  expect(hasRun()).toBe(true);
});
