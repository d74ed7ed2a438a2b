import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** A real `playwright run-server` on loopback, from the Playwright that `name` is the package of. */
export async function startPlaywrightServer(args = [], name = 'playwright-core') {
  const cli = join(dirname(createRequire(import.meta.url).resolve(`${name}/package.json`)), 'cli.js');
  const child = spawn(process.execPath, [cli, 'run-server', '--host=127.0.0.1', '--port=0', ...args], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [said] = await once(child.stdout, 'data');
  return {
    remote: `playwright+${/ws:\S+/.exec(said)[0]}`,
    pid: child.pid,
    // While it has a browser, SIGTERM only closes that.
    stop: (signal = 'SIGINT') => (child.kill(signal), exited),
  };
}
