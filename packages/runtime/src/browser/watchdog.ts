import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import type { Cleanup } from './page/watchdog.ts';
import script from './page/watchdog.ts?script';

/** Starts a small process that does `cleanup` if this one dies, even by SIGKILL. Returns a function that cancels it. */
export function startWatchdog(cleanup: Cleanup): () => void {
  const child = spawn(process.execPath, ['--eval', `${script}.watch()`], {
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { ...process.env, NODE_OPTIONS: '', ELECTRON_RUN_AS_NODE: '1' },
  });
  // Errors are ignored: the next launch also removes clones, and a Grid times out abandoned browsers.
  for (const emitter of [child, child.stdin]) emitter.on('error', () => {});
  // Sent on stdin, because other users can read arguments, and `cleanup` may hold credentials.
  child.stdin.write(JSON.stringify(cleanup));
  child.unref();
  (child.stdin as Socket).unref();
  return () => void child.kill();
}
