import { existsSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { SzkrabokError } from '@szkrabok/driver';

/** Where and what Playwright Test is to run. */
export interface Project {
  cwd: string;
  configFile: string | undefined;
  /** The config's folder, or without a config the one that is searched for specs. */
  folder: string;
  /** Playwright's file arguments, which are regular expressions. */
  filters: string[];
}

const CONFIG_NAMES = ['ts', 'js', 'mts', 'mjs', 'cts', 'cjs'].map((extension) => `playwright.config.${extension}`);

const isFolder = (path: string): boolean => statSync(path).isDirectory();
const configIn = (folder: string): string | undefined =>
  CONFIG_NAMES.map((name) => join(folder, name)).find(existsSync);
const ancestors = (folder: string): string[] => [
  folder,
  ...(dirname(folder) === folder ? [] : ancestors(dirname(folder))),
];
// Hyphens are escaped as \x2d, so that no filter looks like a flag.
const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replaceAll('-', '\\x2d');

function existing(path: string, argument: string): string {
  if (existsSync(path)) return realpathSync(path);
  throw new SzkrabokError('not_found', `${path} does not exist. Check ${argument}.`);
}

/** `file` is a path with an optional `:line`, or a part of a name as in `playwright test login`. */
function readFileArgument(file: string, base: string): { filter: string; folder?: string } {
  const [, name = '', line = ''] = /^(.*?)((?::\d+){0,2})$/s.exec(file) ?? [];
  const isPath = existsSync(resolve(base, name)) || /[\\/].*\.[cm]?[jt]sx?$/.test(name);
  if (!isPath) return { filter: literal(name) + line };
  const path = existing(resolve(base, name), 'files');
  return isFolder(path)
    ? { filter: `^${literal(path + sep)}`, folder: path }
    : { filter: `^${literal(path)}$${line}`, folder: dirname(path) };
}

/** The nearest config at or above a folder, within its package. */
function nearestConfig(start: string): string | undefined {
  const top = ancestors(start).find((folder) => configIn(folder) ?? existsSync(join(folder, 'package.json')));
  return top && configIn(top);
}

export function findProject(callerCwd: string, args: { files?: string[]; cwd?: string; config?: string }): Project {
  const base = existing(resolve(callerCwd, args.cwd ?? '.'), 'cwd');
  if (!isFolder(base))
    throw new SzkrabokError('usage', `cwd must be a folder, and ${base} is not. Put specs in files.`);
  const files = (args.files ?? []).map((file) => readFileArgument(file, base));
  const filters = files.map(({ filter }) => filter);
  const folders = files.map(({ folder }) => folder ?? base);
  const common =
    ancestors(folders[0] ?? base).find((above) => folders.every((folder) => ancestors(folder).includes(above))) ?? base;

  const named = args.config === undefined ? undefined : existing(resolve(base, args.config), 'config');
  let configFile = named && isFolder(named) ? configIn(named) : named;
  if (!named)
    configFile = (args.cwd ? configIn(base) : undefined) ?? (files.length ? nearestConfig(common) : configIn(base));
  const folder = configFile ? dirname(configFile) : (named ?? common);
  if (!configFile && [homedir(), dirname(folder)].includes(folder) && files.every((file) => !file.folder)) {
    throw new SzkrabokError('usage', `${folder} is not a test project. Give files, or the project's folder as cwd.`);
  }
  const inBase = args.cwd !== undefined || (ancestors(folder).includes(base) && dirname(base) !== base);
  return { cwd: inBase ? base : folder, configFile, folder, filters };
}

/** The project's own Playwright Test, else the one installed beside szkrabok. */
export function findRunner(folder: string): string {
  for (const from of [join(folder, 'package.json'), import.meta.url]) {
    try {
      return createRequire(from).resolve('@playwright/test/cli');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'MODULE_NOT_FOUND') throw error;
    }
  }
  throw new SzkrabokError(
    'not_found',
    `Specs are run by Playwright Test, which is not installed. In ${folder}, run: npm install -D @playwright/test (it needs no browser download).`,
  );
}
