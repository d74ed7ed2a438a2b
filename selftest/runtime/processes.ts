import { execFileSync, fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from '@szkrabok/runtime';
import { findBrowser } from '@szkrabok/runtime/admin';
import { onTestFinished, vi } from 'vitest';
import { createSandbox } from '../support/sandbox.ts';

/** The live processes of browsers whose data is under `folder`. */
export function browserProcesses(folder) {
  return execFileSync('ps', ['-xww', '-o', 'pid=,args='], { encoding: 'utf8', maxBuffer: Infinity })
    .split('\n')
    .filter((line) => line.includes(`--user-data-dir=${folder}`) && !/^\s*\d+ \S*\/(ba|da)?sh /.test(line))
    .map((line) => ({ pid: parseInt(line), main: !line.includes('--type='), line }));
}

export const browserPids = (folder) => browserProcesses(folder).flatMap(({ pid, main }) => (main ? pid : []));

/** The process that has a profile's browser. */
export const keeperPid = (home, profile = 'default') =>
  JSON.parse(readFileSync(join(home, 'profiles', profile, 'running.json'), 'utf8')).pid;

/** A process that has ended and that nothing has reaped yet counts as gone. */
export function isAlive(pid: number) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
  } catch {
    return false;
  }
}

/** A sandbox for one test, with ways to launch in this process and in others. All of it ends with the test. */
export function createStage(extraEnv = {}, options = {}) {
  const sandbox = createSandbox(options);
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
    configure: (toml) => writeFileSync(join(sandbox.cwd, 'szkrabok.config.toml'), toml),
    async launch(options = {}) {
      const launched = await launch({ cwd: sandbox.cwd, env, ...options });
      endings.push(() => launched.close().catch(() => {}));
      // Reading them keeps them off stderr.
      return launched.notices && launched;
    },
  };
}

export async function startDisplay(size = '1920x1080') {
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', `${size}x24`, '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(xvfb.stdout, 'data');
  return { DISPLAY: `:${parseInt(number)}`, stop: () => xvfb.kill() };
}

/** A Chromium that nothing drives, as a person starts it. `prepare` may put files in its data folder first. */
export async function startOrdinaryBrowser(args, env = {}, prepare = () => {}) {
  const folder = mkdtempSync(join(tmpdir(), 'szk-ordinary-'));
  await prepare(folder);
  const offline = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE *localhost, EXCLUDE 127.0.0.1';
  const flags = [`--user-data-dir=${folder}`, '--no-first-run', '--no-sandbox', '--password-store=basic', offline];
  const child = spawn(await findBrowser(process.env.SZKRABOK_BROWSER), [...flags, ...args], {
    env: { ...process.env, ...env },
    stdio: 'ignore',
    detached: true,
  });
  const exited = once(child, 'exit');
  return {
    folder,
    isRunning: () => child.exitCode === null && child.signalCode === null,
    async stop() {
      if (this.isRunning()) process.kill(-child.pid, 'SIGKILL');
      await exited;
      rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}

export const startHeadlessBrowser = (prepare?) =>
  startOrdinaryBrowser(['--headless', '--remote-debugging-port=0', 'about:blank'], {}, prepare);

export async function cdpUrlOf({ folder }) {
  const file = join(folder, 'DevToolsActivePort');
  const port = await vi.waitFor(() => /^(\d+)\n/.exec(readFileSync(file, 'utf8'))[1], 60_000);
  return `http://127.0.0.1:${port}`;
}

/** A headless one that `remote` can name. It ends with the test. */
export async function startBrowserAtUrl(prepare?) {
  const browser = await startHeadlessBrowser(prepare);
  onTestFinished(() => browser.stop());
  return { browser, remote: await cdpUrlOf(browser) };
}
