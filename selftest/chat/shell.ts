import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect } from 'vitest';
import { CLI } from '../support/sandbox.ts';

const KILLER = new URL('./kill-at.js', import.meta.url).href;

/** Runs the built CLI in a sandbox. `ok` insists on success and gives stdout without its last newline. */
export function shellIn(sandbox, baseEnv = {}) {
  async function szkrabok(args, { env = {}, stdin = '', killAt } = {}) {
    const child = spawn(process.execPath, [...(killAt ? ['--import', KILLER] : []), CLI, ...args], {
      cwd: sandbox.cwd,
      env: { ...sandbox.env, ...baseEnv, ...env, KILL_AT: killAt },
    });
    child.stdin.end(stdin);
    const [stdout, stderr, [code, signal]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { code: code ?? signal, stdout, stderr };
  }
  const run = (args, options?) => szkrabok(['chat', ...args], options);
  async function ok(args, options?) {
    const result = await run(args, options);
    expect(result.code, result.stderr).toBe(0);
    return result.stdout.replace(/\n$/, '');
  }
  return { szkrabok, run, ok, json: async (args, options?) => JSON.parse(await ok([...args, '--json'], options)) };
}

export const failed = (code, message) => ({ code, stdout: '', stderr: expect.stringContaining(message) });
