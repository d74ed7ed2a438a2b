import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, createSandbox } from '../support/sandbox.ts';

interface Options {
  input?: string | Buffer;
  /** Leave stdin open, for the test to write to. */
  interactive?: boolean;
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  /** The script to run in place of the built bin. */
  bin?: string;
}

/** A user's shell, in a sandbox of its own. */
export function openTerminal({ longHome = false } = {}) {
  const sandbox = createSandbox();
  const home = longHome ? join(sandbox.home, 'zażółć gęślą jaźń '.repeat(6).trim()) : sandbox.home;
  mkdirSync(home, { recursive: true });
  const env = { ...sandbox.env, SZKRABOK_HOME: home };
  const children: { child: ChildProcess; ended: Promise<unknown> }[] = [];

  function start(args: string[], options: Options = {}) {
    const child = spawn(process.execPath, [options.bin ?? CLI, ...args], {
      cwd: options.cwd ?? sandbox.cwd,
      env: { ...env, ...options.env },
    });
    const seen = { stdout: '', stderr: '' };
    child.stdout.setEncoding('utf8').on('data', (text) => (seen.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (seen.stderr += text));
    // A command that refuses its input closes the pipe early.
    child.stdin.on('error', () => {});
    if (!options.interactive) child.stdin.end(options.input);
    const ended = once(child, 'close').then(([code]) => ({ code, ...seen }));
    children.push({ child, ended });
    return { child, seen, ended };
  }

  const run = (args: string[], options?: Options) => start(args, options).ended;

  /** The stdout of a command that must succeed. */
  async function out(args: string[], options?: Options) {
    const { code, stdout, stderr } = await run(args, options);
    if (code !== 0) throw new Error(`szkrabok ${args.join(' ')} exited ${code}: ${stderr}`);
    return stdout.trimEnd();
  }

  const json = async (args: string[], options?: Options) => JSON.parse(await out(['--json', ...args], options));

  async function close() {
    if (existsSync(join(home, 'run'))) await run(['close', '--all']);
    for (const { child } of children) child.kill();
    await Promise.all(children.map(({ ended }) => ended));
    sandbox.remove();
  }

  return { ...sandbox, home, env, start, run, out, json, close };
}

export type Terminal = ReturnType<typeof openTerminal>;

/** The first ref after `name` in a reply. */
export function refOf(text: string, name: string) {
  const ref = /\[(e\d+)\]/.exec(text.slice(text.indexOf(`"${name}"`)))?.[1];
  if (!ref) throw new Error(`No ref for "${name}" in: ${text}`);
  return ref;
}
