import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, relative, sep } from 'node:path';
import picomatch from 'picomatch';

/** Swap, backup and temporary files of Vim, Emacs, JetBrains and others that a `*` would match. */
const EDITOR_FILE = /~$|^#.*#$|^4913$|\.sw[a-px]$|\.tmp(\.[\w.]+)?$|___jb_\w+___$/;
const UNWATCHED_FOLDERS = ['node_modules', '.git'];

export interface Pattern {
  /** The longest part of the pattern that exists. */
  base: string;
  matches(file: string): boolean;
  /** Whether a file that matches could lie in this folder or below it. */
  reaches(folder: string): boolean;
}

export function isWithin(folder: string, path: string): boolean {
  const rest = relative(folder, path);
  return rest.split(sep)[0] !== '..' && !isAbsolute(rest);
}

/** An absolute file, folder or glob. What exists is taken literally, so a project may live in `app (old)` or `[id]`. */
export function parsePattern(pattern: string): Pattern {
  let base = pattern;
  while (!existsSync(base) && base !== dirname(base)) base = dirname(base);
  const glob = relative(base, pattern).split(sep).join('/');
  const { isGlob, base: fixed } = picomatch.scan(glob);
  const globs = isGlob ? [glob] : glob === '' ? ['**'] : [glob, `${glob}/**`];
  const isMatch = picomatch(globs, { windows: sep === '\\' });
  const depth = isGlob && !glob.includes('**') ? glob.split('/').length - 1 : Infinity;

  return {
    base,
    matches: (file) =>
      file === pattern || (isWithin(base, file) && !EDITOR_FILE.test(basename(file)) && isMatch(relative(base, file))),
    reaches(folder) {
      if (isWithin(folder, base)) return true;
      if (!isWithin(base, folder)) return false;
      const below = relative(base, folder);
      const parts = below.split(sep);
      return (
        parts.length <= depth &&
        (isWithin(fixed, below) || isWithin(below, fixed)) &&
        !parts.some((part) => UNWATCHED_FOLDERS.includes(part) && !glob.includes(part))
      );
    },
  };
}
