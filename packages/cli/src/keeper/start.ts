import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import { profilePaths, SzkrabokError } from '@szkrabok/runtime/admin';
import { cliFolder } from '../warm/hint.ts';
import type { Hello, KeeperOptions } from './protocol.ts';
import { greet } from './request.ts';

async function spawnKeeper(options: KeeperOptions, env: NodeJS.ProcessEnv): Promise<void> {
  mkdirSync(cliFolder(), { recursive: true, mode: 0o700 });
  const logFile = join(cliFolder(), 'keepers.log');
  const log = openSync(logFile, 'a', 0o600);
  const child = spawn(process.execPath, [fileURLToPath(new URL('./keeper.js', import.meta.url))], {
    // It must not keep the caller's folder or pipes busy.
    cwd: parse(logFile).root,
    stdio: ['ignore', 'ignore', log, 'ipc'],
    env,
    detached: true,
    windowsHide: true,
  });
  closeSync(log);
  child.send(options);
  const died = { code: 'unreachable', message: `The process that holds the browser could not start. See ${logFile}.` };
  const [{ error }] = (await Promise.race([
    once(child, 'message'),
    once(child, 'disconnect').then(() => [{ error: died }]),
  ])) as [{ error?: typeof died }];
  if (child.connected) child.disconnect();
  child.unref();
  if (error) throw new SzkrabokError(error.code, error.message);
}

/** What a new keeper takes over from the one that runs now. Refuses a `--remote` which that one would ignore. */
export function succeeding(running: Hello | undefined, options: KeeperOptions): KeeperOptions {
  if (!running) return options;
  if (options.remote !== undefined && options.remote !== running.remote) {
    const advice = `Leave --remote out, or run \`szkrabok close ${options.profile}\` first.`;
    throw new SzkrabokError('bad_state', `Profile "${options.profile}" was opened without this --remote. ${advice}`);
  }
  return { ...options, remote: running.remote, tender: options.tender ?? running.tender };
}

/** Gives the profile's socket, once a keeper of this build serves it. */
export async function ensureKeeper(wanted: KeeperOptions, env: NodeJS.ProcessEnv): Promise<string> {
  const { socket } = profilePaths(wanted.profile);
  const running = await greet(socket);
  const options = succeeding(running, wanted);
  if (running?.build !== options.build) await spawnKeeper(options, env);
  return socket;
}
