import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import { profilePaths, SzkrabokError } from '@szkrabok/runtime/admin';
import { cliFolder } from '../warm/hint.ts';
import type { Hello, KeeperOptions } from './protocol.ts';
import { dismiss, greet } from './request.ts';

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

/**
 * The keeper that runs now, and the options of one that would take over from it.
 * Refuses a `--remote` that would be ignored.
 */
export async function succession(wanted: KeeperOptions): Promise<{ running?: Hello; options: KeeperOptions }> {
  const { socket } = profilePaths(wanted.profile);
  const running = await greet(socket);
  if (!running) return { options: wanted };
  if (running.vacant && wanted.remote !== running.remote) {
    await dismiss(socket);
    return { options: wanted };
  }
  if (wanted.remote !== undefined && wanted.remote !== running.remote) {
    const advice = `Leave --remote out, name another --profile, or run \`szkrabok close ${wanted.profile}\` first.`;
    throw new SzkrabokError('bad_state', `Profile "${wanted.profile}" was opened without this --remote. ${advice}`);
  }
  return { running, options: { ...wanted, remote: running.remote, tender: wanted.tender ?? running.tender } };
}

/** Gives the profile's socket, once a keeper of this build serves it. */
export async function ensureKeeper(wanted: KeeperOptions, env: NodeJS.ProcessEnv): Promise<string> {
  const { running, options } = await succession(wanted);
  if (running?.build !== options.build) await spawnKeeper(options, env);
  return profilePaths(wanted.profile).socket;
}
