import { execFileSync, fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { launch } from '@szkrabok/runtime';
import { onTestFinished } from 'vitest';
import { createSandbox } from '../support/sandbox.ts';

/** The live processes of browsers whose data is under `folder`. */
export function browserProcesses(folder) {
  return execFileSync('ps', ['-xww', '-o', 'pid=,args='], { encoding: 'utf8', maxBuffer: Infinity })
    .split('\n')
    .filter((line) => line.includes(`--user-data-dir=${folder}`) && !/^\s*\d+ \S*\/(ba|da)?sh /.test(line))
    .map((line) => ({ pid: parseInt(line), main: !line.includes('--type='), line }));
}

export const browserPids = (folder) => browserProcesses(folder).flatMap(({ pid, main }) => (main ? pid : []));

/** A sandbox for one test, with ways to launch in this process and in others. All of it ends with the test. */
export function createStage(extraEnv = {}) {
  const sandbox = createSandbox();
  const env = { ...sandbox.env, ...extraEnv };
  const endings = [];
  onTestFinished(async () => {
    for (const end of endings.reverse()) await end();
    sandbox.remove();
  });

  /** Starts another process, which launches when `go()` is called. */
  async function prepareClient(options = {}) {
    const child = fork(join(import.meta.dirname, 'client.mjs'), { env, cwd: sandbox.cwd, execArgv: [] });
    const exited = once(child, 'exit');
    const close = () => (child.connected && child.send('close', () => {}), exited);
    endings.push(() => (child.kill('SIGTERM'), exited));
    await once(child, 'message');
    return async function go() {
      child.send(options);
      const [report] = await once(child, 'message');
      if (report.error) throw Object.assign(new Error(), report.error);
      return { ...report, child, exited, close };
    };
  }

  return {
    ...sandbox,
    env,
    prepareClient,
    startClient: async (options) => (await prepareClient(options))(),
    file: (profile, name) => join(sandbox.home, 'profiles', profile, name),
    async launch(options = {}) {
      const launched = await launch({ cwd: sandbox.cwd, env, ...options });
      endings.push(() => launched.close().catch(() => {}));
      // Reading them keeps them off stderr.
      return launched.notices && launched;
    },
  };
}

export async function startDisplay() {
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1920x1080x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(xvfb.stdout, 'data');
  return { DISPLAY: `:${parseInt(number)}`, stop: () => xvfb.kill() };
}
