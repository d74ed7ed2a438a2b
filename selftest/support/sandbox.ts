import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };

export const ROOT = resolve(import.meta.dirname, '../..');
export const CLI = join(ROOT, manifest.bin.szkrabok);
export const MCP_SERVER = join(ROOT, manifest.bin['szkrabok-mcp']);

/** What a first start puts in the data folder. Sandboxes share it, so that each need not. */
const CACHES = ['compiled', 'browsers'];

function isRunning(file: string) {
  try {
    const { pid } = JSON.parse(readFileSync(file, 'utf8'));
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** A keeper ends a little after a client that did not say goodbye, and its browser writes until then. */
function waitForKeepers(home: string) {
  const folder = join(home, 'profiles');
  const files = existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name, 'running.json')) : [];
  for (let look = 0; look < 400 && files.some(isRunning); look++)
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
}

/** A data folder and a working folder of a test's own, and the environment that points szkrabok at them. */
export function createSandbox({ firstStart = false } = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'szk-')));
  const [home, cwd] = [join(root, 'home'), join(root, 'cwd')];
  mkdirSync(home);
  mkdirSync(cwd);
  for (const name of firstStart ? [] : CACHES) {
    const shared = join(ROOT, 'node_modules/.cache/szkrabok', name);
    mkdirSync(shared, { recursive: true });
    symlinkSync(shared, join(home, name), 'junction');
  }
  const env: NodeJS.ProcessEnv = {
    ...process.env,
    SZKRABOK_HOME: home,
    SZKRABOK_HEADLESS: 'true',
    SZKRABOK_TRUST: '1',
  };
  for (const name of ['PROFILE', 'CONFIG', 'CLIENT', 'CDP_ENDPOINT']) env[`SZKRABOK_${name}`] = undefined;
  // Each Node process would parse these certificates as it starts, and the tests' sites need none.
  env.NODE_EXTRA_CA_CERTS = undefined;
  function remove() {
    waitForKeepers(home);
    rmSync(root, { recursive: true, force: true, maxRetries: 10 });
  }
  return { root, home, cwd, env, remove };
}

export type Sandbox = ReturnType<typeof createSandbox>;
