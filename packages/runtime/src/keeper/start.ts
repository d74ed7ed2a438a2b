import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { parse } from 'node:path';
import { distFile } from '../base/dist-file.ts';
import { copyEnvironment } from '../base/environment.ts';
import { SzkrabokError } from '../base/error.ts';
import { requireFreeSpace } from '../base/free-space.ts';
import { dataFolder, type Environment, home } from '../profile/paths.ts';
import { markedKeepers } from './address.ts';

const SPARE_MS = 5000;

interface KeeperProcess {
  child: ChildProcess;
  /** Resolves with the process's stderr when it exits. */
  died: Promise<string>;
}

let spare: KeeperProcess | undefined;

const homeFor = (env: Environment): string | undefined => home(env) ?? home(process.env);

function spawnKeeper(env: Environment): KeeperProcess {
  const child = spawn(process.execPath, [distFile('keeper.js')], {
    // The keeper outlives this process, so it must not hold this process's folder or output open.
    cwd: parse(process.execPath).root,
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    env: copyEnvironment(process.env, env, {
      SZKRABOK_HOME: homeFor(env),
      NODE_OPTIONS: '',
      ELECTRON_RUN_AS_NODE: '1',
    }),
    detached: true,
    windowsHide: true,
  });
  let printed = '';
  child.stderr?.on('data', (text) => (printed += text));
  const died = new Promise<string>((resolve) => {
    child.on('error', ({ message }) => resolve(message)).once('close', () => resolve(printed));
  });
  return { child, died };
}

/**
 * Starts a process that loads a keeper's code while the caller loads its own, in case a keeper is needed at once.
 * Unused, it ends within seconds and has written nothing.
 */
export function prestartKeeper(): void {
  if (markedKeepers().length > 0) return;
  const started = (spare = spawnKeeper(process.env));
  const discard = (): void => void (spare === started && (started.child.kill('SIGKILL'), (spare = undefined)));
  setTimeout(discard, SPARE_MS).unref();
  void started.died.then(discard);
}

/** Starts a keeper, and keeps it alive until `use` is done. If several start at once, all but one exit. */
export async function withNewKeeper<Result>(
  assignment: { profile: string; build: string },
  env: Environment,
  use: () => Promise<Result>,
): Promise<Result> {
  requireFreeSpace(dataFolder(env));
  const { child, died } = (homeFor(env) === homeFor(process.env) && spare) || spawnKeeper(env);
  if (child === spare?.child) spare = undefined;
  try {
    // A failed send means that the process died, which `died` reports.
    child.send(assignment, () => {});
    const crash = died.then((printed) => ({
      error: {
        code: 'unreachable' as const,
        message: `The process that holds the browser could not start. ${printed}`.trim(),
      },
    }));
    const ready = once(child, 'message').then(
      ([message]) => message as Partial<Awaited<typeof crash>>,
      () => crash,
    );
    const { error } = await Promise.race([ready, crash]);
    if (error) throw new SzkrabokError(error.code, error.message);
    return await use();
  } finally {
    if (child.connected) child.disconnect();
    child.stderr?.destroy();
    child.unref();
  }
}
