import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { findUpSync } from 'find-up-simple';
import { parse, TomlError } from 'smol-toml';
import { SzkrabokError } from '../base/error.ts';
import { readTextFile } from '../base/text-file.ts';
import { configFolder, type Environment } from '../profile/paths.ts';
import type { ConfigFile } from './mistakes.ts';

const PROJECT_FILE = 'szkrabok.config.toml';
const MAX_MEBIBYTES = 1;

export interface SettingsOptions {
  /** Where the search for szkrabok.config.toml starts. Default: the working folder. */
  cwd?: string;
  /** A config file to use in place of that search. */
  config?: string;
  /** Default: `process.env`. */
  env?: Environment;
}

export const ownConfigFile = (env: Environment): string => join(configFolder(env), 'config.toml');

const localOf = (file: string): string => `${file.replace(/\.toml$/i, '')}.local.toml`;

function namedFiles(path: string): string[] {
  const file = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, PROJECT_FILE) : path;
  return [file, ...[localOf(file)].filter(existsSync)];
}

/** The nearest folder at or above `cwd` that has a project's config. */
export function projectFolder(cwd: string): string | undefined {
  return [PROJECT_FILE, localOf(PROJECT_FILE)]
    .flatMap((name) => findUpSync(name, { cwd }) ?? [])
    .map(dirname)
    .sort((a, b) => b.length - a.length)[0];
}

function foundFiles(cwd: string): string[] {
  const folder = projectFolder(cwd);
  return folder ? namedFiles(folder).filter(existsSync) : [];
}

function syntaxHint(line: string): string {
  if (/[“”‘’]/.test(line)) return 'Use straight quotes, not curly ones.';
  if (/[\u00a0\u200b\ufeff]/.test(line)) return 'The line holds an invisible character: type it again.';
  if (/"[^"]*\\/.test(line)) return "Put a Windows path in single quotes: 'C:\\like\\this'.";
  if (/=\s*(true|false)\b/i.test(line) && !/=\s*(true|false)\b/.test(line))
    return 'Write true and false in lower case.';
  return 'A setting is written key = "text", once in its table.';
}

function readConfigFile(file: string, origin: ConfigFile['origin']): ConfigFile {
  const text = readTextFile(file, MAX_MEBIBYTES, 'bad_config');
  try {
    return { file, text, origin, values: parse(text) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The parser's own message goes on to quote the lines around, which may hold a password.
    const reason = error.message.split('\n')[0]?.replace('Invalid TOML document: ', '');
    const hint = syntaxHint(text.split('\n')[error.line - 1] ?? '');
    throw new SzkrabokError('bad_config', `${file}:${error.line}: not valid TOML (${reason}). ${hint}`);
  }
}

/** The config files that apply, weakest first. */
export function readConfigFiles({ cwd = process.cwd(), config, env = process.env }: SettingsOptions): ConfigFile[] {
  const own = [ownConfigFile(env)].filter(existsSync);
  const named = config || env.SZKRABOK_CONFIG;
  const project = named ? namedFiles(resolve(cwd, named)) : foundFiles(cwd);
  return [...new Set([...own, ...project])].map((file) =>
    readConfigFile(file, own.includes(file) ? 'own' : named ? 'named' : 'found'),
  );
}
