import { appendFileSync, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { dataFolder } from '@szkrabok/runtime/admin';

/** Appends to keepers.log, because a keeper has no terminal. */
export function logError(profile: string, error: unknown): void {
  const folder = join(dataFolder(), 'cli');
  try {
    // Not recursively, which would bring back a data folder that has just been removed.
    if (!existsSync(folder)) mkdirSync(folder, { mode: 0o700 });
    appendFileSync(join(folder, 'keepers.log'), `${new Date().toISOString()} ${profile}: ${inspect(error)}\n`, {
      mode: 0o600,
    });
  } catch {
    // The disk is full or the folder is gone, and there is nowhere else to say so.
  }
}
