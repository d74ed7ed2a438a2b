import { copyEnvironment } from '../base/environment.ts';
import { SzkrabokError } from '../base/error.ts';
import { findPreset, type Preset } from '../config/presets.ts';
import { isRemote, REMOTE_FORMS } from '../config/schema.ts';
import { loadSettings, presetFromEnvironment } from '../config/settings.ts';
import { metaFile } from '../profile/formats.ts';
import { dataFolder, Profile, type Environment } from '../profile/paths.ts';
import type { LaunchOptions } from './launched.ts';

/** What the caller asked for, before the profile's remembered preset is applied. */
export interface Request {
  profile: Profile;
  presets: Record<string, Preset>;
  env: Environment;
  preset?: string;
  headless?: boolean;
  remote?: string;
  reopenTabs?: boolean;
  /** Whether this process was using the profile's last browser when that was lost. */
  tookOver?: boolean;
  /** For a browser that this process owns. */
  keeper?: KeeperHooks;
}

export interface KeeperHooks {
  /** Whether a client is still using the browser. If so, closing saves the tabs for reopening. */
  isInUse(): boolean;
  warn(message: string): void;
}

/** Everything that decides how a browser starts. */
export interface Plan {
  profile: Profile;
  env: Environment;
  presetName: string;
  preset: Preset;
  headless: boolean;
}

export function hasDisplay(env: Environment): boolean {
  return ['darwin', 'win32'].includes(process.platform) || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

export function readRequest(options: LaunchOptions): Request {
  const { cwd = process.cwd(), preset, remote, reopenTabs } = options;
  const env = copyEnvironment(options.env ?? process.env);
  const { profile, presets } = loadSettings({ ...options, env });
  if (preset !== undefined) findPreset(presets, preset);
  if (remote !== undefined && !isRemote(remote)) throw new SzkrabokError('usage', `remote must be ${REMOTE_FORMS}.`);
  return {
    profile: new Profile(options.profile ?? profile ?? 'default', dataFolder(env)),
    headless: options.headless ?? presetFromEnvironment(env, cwd).headless,
    presets,
    env,
    preset,
    remote,
    reopenTabs,
  };
}

export async function makePlan(request: Request): Promise<Plan> {
  const { profile, presets, env, remote } = request;
  const presetName = request.preset ?? (await metaFile.read(profile.meta))?.preset ?? 'default';
  if (!Object.hasOwn(presets, presetName)) {
    // Falling back would show the profile's sites another identity, or bypass its proxy.
    throw new SzkrabokError(
      'bad_config',
      `Profile "${profile.name}" remembers preset "${presetName}", which no config file here defines. ` +
        `Point SZKRABOK_CONFIG at the file that does, or name another preset: ${Object.keys(presets).join(', ')}.`,
    );
  }
  const preset = { ...presets[presetName], ...(remote && { remote }) };
  return {
    profile,
    env,
    presetName,
    preset,
    headless: request.headless ?? preset.headless ?? (preset.remote !== undefined || !hasDisplay(env)),
  };
}
