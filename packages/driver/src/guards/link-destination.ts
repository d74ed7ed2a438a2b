import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

const LINKS_FOLLOWED = 40;

/** Where the path leads once links are followed, whether or not it exists yet. */
export function destination(path: string, links = 0): string {
  const parent = dirname(path);
  if (parent === path) return path;
  const real = join(destination(parent, links), basename(path));
  const entry = lstatSync(real, { throwIfNoEntry: false });
  if (!entry?.isSymbolicLink()) return real;
  return links < LINKS_FOLLOWED
    ? destination(resolve(dirname(real), readlinkSync(real)), links + 1)
    : realpathSync(real);
}
