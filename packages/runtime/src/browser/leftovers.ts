import { execFileSync } from 'node:child_process';
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SzkrabokError } from '../base/error.ts';
import type { Profile } from '../profile/paths.ts';

const GRACE_MS = 8000;

function commandLines(): { pid: number; command: string }[] {
  if (process.platform === 'win32') return [];
  if (process.platform !== 'linux') {
    const lines = execFileSync('ps', ['-xww', '-o', 'pid=,args='], {
      encoding: 'utf8',
      maxBuffer: Infinity,
      windowsHide: true,
    });
    return lines.split('\n').map((command) => ({ pid: parseInt(command), command }));
  }
  return readdirSync('/proc')
    .filter(Number)
    .flatMap((pid) => {
      try {
        return { pid: Number(pid), command: readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ') };
      } catch {
        // It has ended since the listing.
        return [];
      }
    });
}

/** Waits for a dead owner's browser to exit. Its processes are found by their arguments, because pids are reused. */
async function awaitExit(profile: Profile): Promise<void> {
  const deadline = Date.now() + GRACE_MS;
  for (;;) {
    const users = commandLines().filter(({ command }) =>
      `${command} `.includes(` --user-data-dir=${profile.chromium} `),
    );
    if (users.length === 0) return;
    if (Date.now() > deadline) {
      const foreign = users.find(({ command }) => !/ --(type=|remote-debugging-pipe)/.test(command));
      if (foreign || Date.now() > deadline + GRACE_MS) {
        const { pid } = foreign ?? users[0] ?? {};
        throw new SzkrabokError(
          'locked',
          `Process ${pid}, which szkrabok does not control, is using ${profile.chromium}. Close it.`,
        );
      }
      for (const { pid } of users) {
        try {
          process.kill(pid, 'SIGKILL');
        } catch {
          // It has ended by itself after all.
        }
      }
    }
    await sleep(50);
  }
}

export function isLocked(profile: Profile): boolean {
  return lstatSync(join(profile.chromium, 'SingletonLock'), { throwIfNoEntry: false }) !== undefined;
}

/** Prepares Chromium's folder for a new start. The caller holds the lease. `ownerDied` means that its last holder died. */
export async function clearLeftovers(profile: Profile, ownerDied: boolean): Promise<void> {
  if (ownerDied || isLocked(profile)) await awaitExit(profile);
  // With its Sessions folders there, --restore-last-session would reopen old tabs as well as keep session cookies.
  const stale = [
    'SingletonLock',
    'SingletonSocket',
    'SingletonCookie',
    'Default/Sessions',
    'Default/Sessions_Encrypted',
  ];
  const paths = [...stale.map((name) => join(profile.chromium, name)), profile.scratch];
  await Promise.all(paths.map((path) => rm(path, { recursive: true, force: true })));
}
