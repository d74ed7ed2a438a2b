import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, relative, sep } from 'node:path';
import type { Environment } from './paths.ts';

/** System folders, which contain no projects. */
const SYSTEM = '/bin /sbin /lib /etc /boot /dev /proc /sys /usr/bin /usr/sbin /usr/lib /System /Library /Applications';
const SYSTEM_VARIABLES = /^(SystemRoot|windir|ProgramFiles|ProgramFiles\(x86\))$/i;
/** Folders that may contain projects, but are too broad to be one. */
const SHARED = '/usr /usr/local /usr/share /var /opt /srv /mnt /media /home /Users /Volumes /private';

function real(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    // It does not exist, and so is no link.
    return path;
  }
}

/** Whether `path` is the folder or lies under it, once links are followed. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(real(folder), real(path));
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Whether the folder is too broad to be a project: home, above it, or a system folder. MCP hosts start servers there. */
export function isBroadFolder(folder: string, env: Environment = process.env): boolean {
  const homes = [homedir(), env.HOME, env.USERPROFILE];
  const system = Object.entries(env).flatMap(([name, value]) => (SYSTEM_VARIABLES.test(name) && value) || []);
  return (
    dirname(real(folder)) === real(folder) ||
    [...homes, ...SHARED.split(' ')].some((each) => each && isWithin(folder, each)) ||
    [...system, ...SYSTEM.split(' ')].some((each) => isWithin(each, folder))
  );
}
