/** Ubuntu's Chromium is a snap, which is kept out of most of the disk. */
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, relative } from 'node:path';

const LAUNCHER_BYTES = 16_384;

export function isSnap(executable: string): boolean {
  if (process.platform !== 'linux') return false;
  const real = realpathSync(executable);
  // /snap/bin/chromium links to the snap command, and Ubuntu's chromium-browser is a script that runs it.
  return (
    basename(real) === 'snap' ||
    (statSync(real).size < LAUNCHER_BYTES && /^\s*exec "?\/snap\/bin\//m.test(readFileSync(real, 'latin1')))
  );
}

/** A snap may write to removable disks, and to the home folder except its hidden entries. Its /tmp is private. */
export const snapCanWrite = (folder: string): boolean =>
  /^\/(media|mnt|run\/media)\//.test(folder) || !relative(homedir(), folder).startsWith('.');
