/** What a client chose for a file picker, as the copies that the page is to get. */
import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Call } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';

const MOST = { entries: 1_000, megabytes: 100 };

export interface Entry {
  /** Its name, after those of the chosen folders above it. */
  path: string[];
  /** Undefined for a folder. */
  file?: string;
}

/** Every entry passes the file guards, since a link in a folder may lead anywhere. */
export function entriesOf(call: Call, paths: string[], kind: 'file' | 'folder'): Entry[] {
  const entries: Entry[] = [];
  let bytes = 0;
  const add = (given: string, above: string[]): void => {
    const file = call.readable(given);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (above.length === 0 && !(kind === 'file' ? stats?.isFile() : stats?.isDirectory()))
      throw new SzkrabokError('not_found', `There is no ${kind} ${file}. Relative paths start from ${call.cwd}.`);
    const path = [...above, basename(file)];
    if (stats?.isFile()) bytes += stats.size;
    if (entries.length >= MOST.entries || bytes > MOST.megabytes * 1e6)
      throw new SzkrabokError(
        'usage',
        `A file picker takes at most ${MOST.entries} files and ${MOST.megabytes} MB. Choose less.`,
      );
    if (stats?.isFile()) entries.push({ path, file });
    if (!stats?.isDirectory()) return;
    entries.push({ path });
    for (const name of readdirSync(file)) add(join(file, name), path);
  };
  for (const path of paths) add(path, []);
  const names = entries.filter(({ path }) => path.length === 1).map(({ path }) => path[0]);
  if (new Set(names).size < names.length)
    throw new SzkrabokError('usage', 'Two of those files have the same name. Give them one at a time.');
  return entries;
}
