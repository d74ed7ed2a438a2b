import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { killTree, SzkrabokError, type Call } from '@szkrabok/driver';
import type { HookName, Project } from '../project/project.ts';

const KEPT_OUTPUT = 6000;
const DRAIN_MS = 200;
const CONSEQUENCE = { preBuild: 'so nothing was injected', postInject: 'after the script was injected' };

/** Runs a hook, if set, in a shell in its config file's folder. Returns the end of its output, or throws if it fails. */
export async function runHook(name: HookName, { hooks }: Project, { env, signal }: Call): Promise<string> {
  if (!hooks[name]) return '';
  const { command, folder } = hooks[name];
  signal.throwIfAborted();
  const child = spawn(command, {
    shell: true,
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text: string) => (output = (output + text).slice(-KEPT_OUTPUT)));
  const drained = new Promise((resolve) => child.once('close', resolve));

  try {
    await once(child, 'exit', { signal });
  } catch (error) {
    // The shell would not pass a signal on to the build that it started.
    killTree(child, 'SIGTERM');
    throw signal.aborted ? signal.reason : error;
  }
  // A process that the hook left in the background holds the pipes open for as long as it lives.
  await Promise.race([drained, sleep(DRAIN_MS)]);

  const shown = stripVTControlCharacters(output).trim();
  if (child.exitCode === 0) return shown;
  const ending = child.signalCode ?? `exit code ${child.exitCode}`;
  throw new SzkrabokError('failed', `${name} failed (${ending}), ${CONSEQUENCE[name]}.\n$ ${command}\n${shown}`.trim());
}
