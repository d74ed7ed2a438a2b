import { printable } from '../cdp/address.ts';
import { readConfigFiles, type SettingsOptions } from './files.ts';
import { lineOf } from './mistakes.ts';
import { guardedKeys, loadSettings, type Settings } from './settings.ts';

export interface ExplainedSetting {
  key: string;
  value: unknown;
  /** A file and line, an environment variable, or `built in`. */
  source: string;
}

const BUILT_IN = {
  profile: 'default',
  'default.headless': 'true where there is no display',
  'default.executablePath': 'the first browser found',
};

const FLOOR = /^policy\.(.*\.)?(allow|deny|writes|harmless|fileUrls|showLogins)$/;

function leaves(value: unknown, path: string[] = []): [string[], unknown][] {
  const isSecret = path[0] === 'secrets' && path.length === 2;
  if (typeof value !== 'object' || value === null || Array.isArray(value) || isSecret) return [[path, value]];
  return Object.entries(value).flatMap(([key, child]) => leaves(child, [...path, key]));
}

function masked(path: string[], value: unknown): unknown {
  if (!['default', 'preset'].includes(path[0] ?? '') || typeof value !== 'string') return value;
  const key = path.at(-1) ?? '';
  if (key === 'password' || key === 'username') return '***';
  return ['remote', 'proxy', 'server'].includes(key) ? printable(value) : value;
}

/**
 * The settings as they would be in a trusted folder, for showing and never for use.
 * @example readSettings().files
 */
export function readSettings(options: SettingsOptions = {}): Settings {
  return loadSettings({ ...options, env: { ...(options.env ?? process.env), SZKRABOK_TRUST: '1' } });
}

/**
 * The keys of the project's config that need trust. A config with a mistake is refused first.
 * @example readGuardedKeys({ cwd: '/my/project' })
 */
export function readGuardedKeys(options: SettingsOptions): string[] {
  readSettings(options);
  return guardedKeys(readConfigFiles(options));
}

/**
 * Each value in force, as it was written, and where it came from. Credentials are masked.
 * @example explainSettings().find(({ key }) => key === 'default.locale')?.source
 */
export function explainSettings(options: SettingsOptions = {}): ExplainedSetting[] {
  const { env = process.env } = options;
  const { profile, presets, policy } = readSettings(options);
  const found = new Map<string, ExplainedSetting>();
  const set = (key: string, value: unknown, source: string): void => void found.set(key, { key, value, source });
  for (const [key, value] of Object.entries(BUILT_IN)) set(key, value, 'built in');
  for (const file of readConfigFiles(options)) {
    for (const [path, value] of leaves(file.values)) {
      const [key, source] = [path.join('.'), `${file.file}:${lineOf(file, path)}`];
      const floor = FLOOR.test(key) && found.get(key);
      if (floor && file.origin !== 'own' && floor.source.startsWith(policy.own.file))
        set(`${key} (your own, which a project cannot lower)`, floor.value, floor.source);
      set(key, masked(path, value), source);
    }
  }
  if (env.SZKRABOK_PROFILE) set('profile', profile, 'SZKRABOK_PROFILE');
  for (const [name, variable] of [
    ['headless', 'SZKRABOK_HEADLESS'],
    ['executablePath', 'SZKRABOK_BROWSER'],
  ] as const) {
    if (!env[variable]) continue;
    const keys = [...found.keys()].filter((key) => /^(default|preset)\./.test(key) && key.endsWith(`.${name}`));
    for (const key of keys) set(key, presets.default?.[name], variable);
  }
  return [...found.values()];
}
