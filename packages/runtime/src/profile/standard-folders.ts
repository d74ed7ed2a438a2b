/**
 * The platform's folders for data and config. On Linux, XDG variables may move them, and several MCP hosts do not pass
 * those on. So a process that has them leaves a note in the usual place, for the processes that do not.
 */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import envPaths from 'env-paths';

interface Folders {
  data: string;
  config: string;
}

const VERSION = 1;
const followsXdg = !['darwin', 'win32'].includes(process.platform);

const usualData = (): string => join(homedir(), '.local/share/szkrabok');
const noteFile = (): string => join(usualData(), 'moved.json');
const fromEnvironment = (): Folders => envPaths('szkrabok', { suffix: '' });

const hasProfiles = (data: string): boolean =>
  existsSync(join(data, 'profiles')) && readdirSync(join(data, 'profiles')).length > 0;

function readNote(): Partial<Folders> {
  try {
    const { version, data, config } = JSON.parse(readFileSync(noteFile(), 'utf8'));
    return version === VERSION ? { data: data && String(data), config: config && String(config) } : {};
  } catch {
    // The note is missing or damaged. The next process that has the XDG variables rewrites it.
    return {};
  }
}

/** Cached once profiles are found, so that a later note cannot change this process's data folder. */
let settled: string | undefined;

export function standardData(): string {
  const { data } = fromEnvironment();
  if (!followsXdg || process.env.XDG_DATA_HOME) return data;
  return (
    (settled ??= hasProfiles(data) ? data : [readNote().data].find((moved) => moved && hasProfiles(moved))) ?? data
  );
}

export function standardConfig(): string {
  const { config } = fromEnvironment();
  if (!followsXdg || process.env.XDG_CONFIG_HOME || existsSync(join(config, 'config.toml'))) return config;
  return readNote().config ?? config;
}

/** The note that this process should leave, unless it is there already. */
export function missingNote(): { file: string; folders: Partial<Folders> } | undefined {
  const { XDG_DATA_HOME, XDG_CONFIG_HOME } = process.env;
  if (!followsXdg || !(XDG_DATA_HOME || XDG_CONFIG_HOME)) return undefined;
  const [before, own] = [readNote(), fromEnvironment()];
  const [data, config] = [XDG_DATA_HOME ? own.data : before.data, XDG_CONFIG_HOME ? own.config : before.config];
  return data === before.data && config === before.config ? undefined : { file: noteFile(), folders: { data, config } };
}

/** What to tell a user who has profiles in both places. */
export function otherProfilesNotice(): string | undefined {
  const own = standardData();
  const other = followsXdg && [usualData(), readNote().data].find((data) => data && data !== own && hasProfiles(data));
  if (!other) return undefined;
  return `These are the profiles in ${own}. A program with another XDG_DATA_HOME uses those in ${other}, with other logins. To share them, set SZKRABOK_HOME to one of the two for both.`;
}
