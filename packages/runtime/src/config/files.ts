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

const localOf = (file: string): string => `${file.replace(/\.toml$/i, '')}.local.toml`;

function projectFiles({ cwd = process.cwd(), config, env = process.env }: SettingsOptions): string[] {
  const named = config || env.SZKRABOK_CONFIG;
  if (named) {
    const path = resolve(cwd, named);
    const file = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, PROJECT_FILE) : path;
    return [file, ...[localOf(file)].filter(existsSync)];
  }
  const [nearest] = [PROJECT_FILE, localOf(PROJECT_FILE)]
    .flatMap((name) => findUpSync(name, { cwd }) ?? [])
    .map(dirname)
    .sort((a, b) => b.length - a.length);
  return nearest ? [join(nearest, PROJECT_FILE), join(nearest, localOf(PROJECT_FILE))].filter(existsSync) : [];
}

function syntaxHint(line: string): string {
  if (/[“”‘’]/.test(line)) return 'Use straight quotes, not curly ones.';
  if (/[\u00a0\u200b\ufeff]/.test(line)) return 'The line holds an invisible character: type it again.';
  if (/"[^"]*\\/.test(line)) return "Put a Windows path in single quotes: 'C:\\like\\this'.";
  if (/=\s*(true|false)\b/i.test(line) && !/=\s*(true|false)\b/.test(line))
    return 'Write true and false in lower case.';
  return 'A setting is written key = "text", once in its table.';
}

function readConfigFile(file: string): ConfigFile {
  const text = readTextFile(file, MAX_MEBIBYTES, 'bad_config');
  try {
    return { file, text, values: parse(text) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The parser's own message goes on to quote the lines around, which may hold a password.
    const reason = error.message.split('\n')[0]?.replace('Invalid TOML document: ', '');
    const hint = syntaxHint(text.split('\n')[error.line - 1] ?? '');
    throw new SzkrabokError('bad_config', `${file}:${error.line}: not valid TOML (${reason}). ${hint}`);
  }
}

/** The config files that apply, weakest first. */
export function readConfigFiles(options: SettingsOptions): ConfigFile[] {
  const userFile = [join(configFolder(options.env), 'config.toml')].filter(existsSync);
  return [...new Set([...userFile, ...projectFiles(options)])].map(readConfigFile);
}
