import type { Settings } from '../config/settings.ts';
import { isOwned } from '../ownership/owner-connection.ts';
import { metaFile, runningFile } from '../profile/formats.ts';
import { dataFolder, type Environment, type Profile, profilesIn } from '../profile/paths.ts';

export interface ProfileSummary {
  name: string;
  open: boolean;
  preset: string;
  /** An ISO date. */
  lastUsed?: string;
  headless?: boolean;
  cdpEndpoint?: string;
  /** The process that owns the browser. */
  pid?: number;
}

export async function summarize(profile: Profile): Promise<ProfileSummary> {
  // A profile that a newer release wrote is still listed; opening it says what is wrong.
  const unreadable = (): undefined => undefined;
  const [open, meta] = await Promise.all([isOwned(profile), metaFile.read(profile.meta).catch(unreadable)]);
  const running = open ? await runningFile.read(profile.running).catch(unreadable) : undefined;
  return {
    name: profile.name,
    open,
    preset: running?.preset ?? meta?.preset ?? 'default',
    ...(meta && { lastUsed: meta.lastUsed }),
    ...(running && { headless: running.headless, cdpEndpoint: running.cdpEndpoint, pid: running.pid }),
  };
}

/**
 * Every profile, by name.
 * @example (await listProfiles()).filter((profile) => profile.open)
 */
export function listProfiles(env?: Environment): Promise<ProfileSummary[]> {
  return Promise.all(profilesIn(dataFolder(env)).map(summarize));
}

/**
 * The configured profile, else the only one running, else `default`.
 * @example await defaultProfile(loadSettings())
 */
export async function defaultProfile(settings: Pick<Settings, 'profile'>, env?: Environment): Promise<string> {
  if (settings.profile) return settings.profile;
  const profiles = profilesIn(dataFolder(env));
  const owned = await Promise.all(profiles.map(isOwned));
  const [only, ...others] = profiles.filter((_, index) => owned[index]);
  return only && others.length === 0 ? only.name : 'default';
}
