import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { deepmergeCustom } from 'deepmerge-ts';
import { SzkrabokError } from '../base/error.ts';
import type { Environment } from '../profile/paths.ts';
import { ownConfigFile, readConfigFiles, type SettingsOptions } from './files.ts';
import { type ConfigFile, describeMistakes, valueAt } from './mistakes.ts';
import { type Policy, policyOf } from './policy.ts';
import { BUILT_IN_PRESETS, type Preset } from './presets.ts';
import { type Config, configSchema } from './schema.ts';
import { type Secret, secretOf } from './secrets.ts';
import { isTrusted, refuseKeys } from './trust.ts';
import { keysThatNeedTrust } from './trusted-keys.ts';

type Table<Name extends keyof Config> = Required<NonNullable<Config[Name]>>;

export interface Settings {
  /** SZKRABOK_PROFILE, else the top-level `profile`. */
  profile?: string;
  /** The files that were read, weakest first. */
  files: string[];
  /** Each preset is merged over [default], and environment variables override both. */
  presets: Record<string, Preset>;
  /** A script's `path` is as written: it is relative to `baseUrl` if there is one, else to `folder`. */
  scripts: { baseUrl?: string; registry: Table<'scripts'>['registry']; folder: string };
  watch: { paths: string[]; debounce?: number };
  hooks: { preBuild?: string; postInject?: string; folder: string };
  secrets: Record<string, Secret>;
  policy: Policy;
  /** The policy of each profile that has a table of its own. */
  profilePolicies: Record<string, Policy>;
  chat: Table<'chat'>;
}

const MAX_MISTAKES = 10;
const merge = deepmergeCustom({
  mergeArrays: false,
  // An entry of [secrets] replaces a weaker file's entry whole.
  mergeRecords: (tables, _, meta) => (meta?.key === 'secrets' ? Object.assign({}, ...tables) : undefined),
  enableImplicitDefaultMerging: true,
});

const absolute = (folder: string, path: string): string => resolve(folder, path.replace(/^~(?=$|[\\/])/, homedir));
/** A bare name is looked up in PATH later. */
const program = (folder: string, path: string): string => (/[\\/]/.test(path) ? absolute(folder, path) : path);

/** A cache: settings are loaded for every call to a page, and validating them costs more than reading them. */
let checked: { texts: string; config: Config } | undefined;

function parseValues(values: unknown, files: ConfigFile[]): Config {
  const { data, error } = configSchema.safeParse(values);
  if (error)
    throw new SzkrabokError('bad_config', describeMistakes(error.issues.slice(0, MAX_MISTAKES), files).join('\n'));
  return data;
}

function validate(files: ConfigFile[]): Config {
  if (files.length === 0) return {};
  const texts = files.map(({ text }) => text).join('\0');
  if (checked?.texts !== texts) {
    const config = parseValues(merge({}, ...files.map(({ values }) => values)), files);
    // The person's policy applies even where a project sets the same key, so the merged values do not vouch for it.
    const own = files.find(({ origin }) => origin === 'own');
    if (own) parseValues({ policy: own.values.policy }, [own]);
    checked = { texts, config };
  }
  return structuredClone(checked.config);
}

export function presetFromEnvironment(env: Environment, cwd: string): Preset {
  const preset: Preset = {};
  if (env.SZKRABOK_BROWSER) preset.executablePath = program(cwd, env.SZKRABOK_BROWSER);
  const headless = env.SZKRABOK_HEADLESS?.trim();
  if (headless) {
    preset.headless = /^(true|1|yes|on)$/i.test(headless);
    if (!preset.headless && !/^(false|0|no|off)$/i.test(headless)) {
      throw new SzkrabokError('bad_config', `SZKRABOK_HEADLESS is "${headless}". Set it to true or false.`);
    }
  }
  return preset;
}

const valuesOf = (files: ConfigFile[], ...origins: ConfigFile['origin'][]): Config =>
  merge({}, ...files.filter(({ origin }) => origins.includes(origin)).map(({ values }) => values)) as Config;

/** The keys of the project's config that apply only in a trusted folder. The files must have been checked. */
export const guardedKeys = (files: ConfigFile[]): string[] =>
  keysThatNeedTrust(valuesOf(files, 'found'), valuesOf(files, 'own'));

function checkTrust(files: ConfigFile[], env: Environment): void {
  const project = files.findLast(({ origin }) => origin === 'found');
  if (project && !isTrusted(dirname(project.file), env))
    refuseKeys(dirname(project.file), 'config', guardedKeys(files));
}

/**
 * Reads and checks the config files and the environment. It throws if a project that is not trusted sets more than it may.
 * @example loadSettings({ cwd: '/my/project' }).presets.default?.locale
 */
export function loadSettings(options: SettingsOptions = {}): Settings {
  const { cwd = process.cwd(), env = process.env } = options;
  const files = readConfigFiles(options);
  const config = validate(files);
  checkTrust(files, env);
  const folderOf = (...path: string[]): string => {
    const source = files.findLast(({ values }) => valueAt(values, path) !== undefined);
    return source ? dirname(source.file) : resolve(cwd);
  };
  const presetAt = (...path: string[]): Preset => {
    const preset: Preset = { ...(valueAt(config, path) as Preset | undefined) };
    if (preset.executablePath)
      preset.executablePath = program(folderOf(...path, 'executablePath'), preset.executablePath);
    if (preset.extensions)
      preset.extensions = preset.extensions.map((each) => absolute(folderOf(...path, 'extensions'), each));
    return preset;
  };
  const builtIn: Record<string, Preset> = BUILT_IN_PRESETS;
  const presets = Object.keys({ default: {}, ...builtIn, ...config.preset }).map((name) => [
    name,
    { ...presetAt('default'), ...builtIn[name], ...presetAt('preset', name), ...presetFromEnvironment(env, cwd) },
  ]);
  const secrets = Object.entries(config.secrets ?? {}).map(([name, secret]) => [
    name,
    secretOf(secret, folderOf('secrets', name)),
  ]);
  const watched = (glob: string): string =>
    glob.startsWith('!') ? `!${watched(glob.slice(1))}` : absolute(folderOf('watch', 'paths'), glob);
  const written = { own: valuesOf(files, 'own').policy ?? {}, project: valuesOf(files, 'named', 'found').policy ?? {} };
  const policyIn = (profile?: string): Policy => {
    const policy = policyOf(written, ownConfigFile(env), profile);
    return { ...policy, folders: policy.folders.map((each) => absolute(folderOf('policy', 'folders'), each)) };
  };
  const profiles = Object.keys(config.policy?.profiles ?? {}).map((name) => name.normalize());
  return {
    profile: env.SZKRABOK_PROFILE || config.profile,
    files: files.map(({ file }) => file),
    presets: Object.fromEntries(presets),
    scripts: { registry: {}, ...config.scripts, folder: folderOf('scripts') },
    watch: { ...config.watch, paths: config.watch?.paths?.map(watched) ?? [] },
    hooks: { ...config.hooks, folder: folderOf('hooks') },
    secrets: Object.fromEntries(secrets),
    policy: policyIn(),
    profilePolicies: Object.fromEntries(profiles.map((name) => [name, policyIn(name)])),
    chat: { sites: config.chat?.sites ?? {} },
  };
}
