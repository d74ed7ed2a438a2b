import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { killTree } from '@szkrabok/driver';
import type { Report, RunnerMessage } from './report.ts';

export interface Run {
  succeeded: boolean;
  /** Missing when Playwright gave up before it had read its config. */
  report: Report | undefined;
  /** The end of what the specs and Playwright printed. */
  output: string;
}

interface RunOptions {
  cwd: string;
  env: Record<string, string | undefined>;
  signal: AbortSignal;
  progress(message: string): void;
}

const OUTPUT_CHARACTERS = 100_000;
const HEARTBEAT_MS = 10_000;
const STOP_MS = 6000;

/** Runs `playwright test` on one worker, with the files of child/ loaded into it. */
export async function runPlaywright(runner: string, args: string[], options: RunOptions): Promise<Run> {
  const { cwd, env, signal, progress } = options;
  signal.throwIfAborted();
  const preload = join(import.meta.dirname, 'test-preload.cjs');
  const reporter = join(import.meta.dirname, 'test-reporter.cjs');
  const child = spawn(
    process.execPath,
    ['--require', preload, runner, 'test', '--workers=1', `--reporter=${reporter}`, ...args],
    {
      cwd,
      // Playwright sets FORCE_COLOR in workers, and Node warns if NO_COLOR is set too. Colours are stripped below.
      env: {
        ...env,
        NO_COLOR: undefined,
        SZKRABOK_TEST_RUNNER: runner,
        ...(process.versions.electron && { ELECTRON_RUN_AS_NODE: '1' }),
      },
      windowsHide: true,
      // With its own process group, the runner can kill its workers when it exits.
      detached: process.platform !== 'win32',
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    },
  );

  let report: Report | undefined;
  let output = '';
  let running = 'Starting Playwright Test';
  const collect = (text: string): void => {
    output += text;
    if (output.length > OUTPUT_CHARACTERS) output = output.slice(-OUTPUT_CHARACTERS / 2).replace(/^.*\n?/, '');
  };
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', collect);
  child.on('message', (message: RunnerMessage) => {
    if ('progress' in message) progress((running = message.progress));
    else if ('output' in message) collect(message.output);
    else if ('report' in message) ({ report } = message);
  });

  const started = Date.now();
  // MCP hosts time out a call that reports no progress, and a single test may take longer than that.
  const heartbeat = setInterval(
    () => progress(`${running} (${Math.round((Date.now() - started) / 1000)} s)`),
    HEARTBEAT_MS,
  );
  const stop = (): void => {
    if (child.connected) child.disconnect();
    setTimeout(() => killTree(child, 'SIGKILL'), STOP_MS).unref();
  };
  signal.addEventListener('abort', stop);
  try {
    const drained = new Promise((resolve) => child.once('close', resolve));
    const [code] = await once(child, 'exit');
    signal.throwIfAborted();
    // A server that a global set-up left running may hold the pipes open for good.
    await Promise.race([drained, sleep(2000, undefined, { ref: false })]);
    return { succeeded: code === 0 && report !== undefined, report, output: stripVTControlCharacters(output) };
  } finally {
    clearInterval(heartbeat);
    signal.removeEventListener('abort', stop);
  }
}
