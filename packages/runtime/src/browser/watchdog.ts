import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import type { Cleanup } from './page/watchdog.ts';
import script from './page/watchdog.ts?script';

/** Has a small process do `cleanup` if this one dies first, even by SIGKILL. Gives the function that calls it off. */
export function startWatchdog(cleanup: Cleanup): () => void {
  const child = spawn(process.execPath, ['--eval', `${script}.watch()`], {
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { ...process.env, NODE_OPTIONS: '', ELECTRON_RUN_AS_NODE: '1' },
  });
  // It is a second line of defence: the next launch sweeps up clones, and a Grid times its sessions out.
  for (const emitter of [child, child.stdin]) emitter.on('error', () => {});
  // On its input, because arguments are public and the cleanup may hold credentials.
  child.stdin.write(JSON.stringify(cleanup));
  child.unref();
  (child.stdin as Socket).unref();
  return () => void child.kill();
}
