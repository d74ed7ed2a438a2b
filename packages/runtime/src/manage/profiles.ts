import { existsSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { SzkrabokError } from '../base/error.ts';
import { suggest } from '../base/suggest.ts';
import { clearLeftovers } from '../browser/leftovers.ts';
import { copyChromium, currentState, filesIn } from '../local/copy.ts';
import { ProfileLease } from '../ownership/profile-lease.ts';
import { metaFile, stateFile } from '../profile/formats.ts';
import { dataFolder, makePrivateFolder, Profile, type Environment, profilesIn } from '../profile/paths.ts';
import { summarize, type ProfileSummary } from './list.ts';

const DAY_MS = 86_400_000;

export interface ProfileDetails extends ProfileSummary {
  folder: string;
  created?: string;
  bytes: number;
  /** Without their values. A session cookie has no `expires`. */
  cookies: { name: string; domain: string; path: string; expires?: string; httpOnly: boolean; secure: boolean }[];
  /** The origins that have used localStorage. */
  origins: string[];
  /** Their addresses, without the values of parameters: a form may have put a password there. */
  tabs: string[];
}

export function existingProfile(name: string, env?: Environment): Profile {
  const profile = new Profile(name, dataFolder(env));
  if (existsSync(profile.folder)) return profile;
  const names = profilesIn(profile.data).map((each) => each.name);
  const hint = names.length > 0 ? suggest(name, names) : `There are none yet: \`szkrabok open ${name}\` makes it.`;
  throw new SzkrabokError('bad_name', `There is no profile "${name}". ${hint}`);
}

/** Runs `change` while no browser is on the profile and none can start. */
export async function whileClosed<Result>(profile: Profile, change: () => Promise<Result>): Promise<Result> {
  const lease = await ProfileLease.acquire(profile);
  if (!lease)
    throw new SzkrabokError(
      'locked',
      `Profile "${profile.name}" is open. Close it first: szkrabok close --profile ${profile.name}`,
    );
  try {
    await clearLeftovers(profile, lease.inherited);
    return await change();
  } finally {
    await lease.release();
  }
}

const withoutValues = (url: string): string =>
  url.replace(/^([\w+.-]+:\/\/)[^/?#]*@/, '$1***@').replace(/([?&#;][^=&#]*=)[^&#]+/g, '$1***');

/** @example (await inspectProfile('work')).cookies.length */
export async function inspectProfile(name: string, env?: Environment): Promise<ProfileDetails> {
  const profile = existingProfile(name, env);
  const [summary, meta, state, files] = await Promise.all([
    summarize(profile),
    metaFile.read(profile.meta),
    currentState(profile),
    filesIn(profile.folder),
  ]);
  const cookies = (state?.cookies ?? []).map(({ name, domain, path, expires, httpOnly, secure }) => ({
    name,
    domain,
    path,
    ...(expires >= 0 && { expires: new Date(expires * 1000).toISOString() }),
    httpOnly,
    secure,
  }));
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  return {
    ...summary,
    folder: profile.folder,
    created: meta?.created,
    bytes,
    cookies,
    origins: state?.origins ?? [],
    tabs: state?.tabs.map(withoutValues) ?? [],
  };
}

/** @example await deleteProfile('old') */
export async function deleteProfile(name: string, env?: Environment): Promise<void> {
  const profile = existingProfile(name, env);
  await whileClosed(profile, () => rm(profile.folder, { recursive: true, force: true, maxRetries: 5 }));
}

/**
 * Deletes the profiles that have not been used for `days`. Those that are as old but open are left, and named.
 * @example await cleanupProfiles({ days: 30 })
 */
export async function cleanupProfiles(
  { days }: { days: number },
  env?: Environment,
): Promise<{ deleted: string[]; open: string[] }> {
  if (!(days >= 0)) throw new SzkrabokError('usage', 'The number of days must be 0 or more.');
  const result = { deleted: [] as string[], open: [] as string[] };
  for (const profile of profilesIn(dataFolder(env))) {
    const { lastUsed, open } = await summarize(profile);
    // A killed owner updated `lastUsed` only on opening, so use the folder's time, which each save updates.
    const killed = !open && existsSync(profile.running);
    const used = lastUsed && !killed ? Date.parse(lastUsed) : statSync(profile.folder).mtimeMs;
    if (Date.now() - used < days * DAY_MS) continue;
    if (!open) await deleteProfile(profile.name, env);
    result[open ? 'open' : 'deleted'].push(profile.name);
  }
  return result;
}

/**
 * Copies a profile, open or not, to a new name. Downloads and caches stay behind.
 * @example await cloneProfile('work', 'work-copy')
 */
export async function cloneProfile(from: string, to: string, env?: Environment): Promise<void> {
  const source = existingProfile(from, env);
  const target = new Profile(to, source.data);
  const refuseExisting = (): void => {
    if (existsSync(target.folder))
      throw new SzkrabokError('bad_name', `Profile "${to}" exists already. Choose another name, or delete it first.`);
  };
  refuseExisting();
  await whileClosed(target, async () => {
    refuseExisting();
    const [state, meta] = await Promise.all([currentState(source), metaFile.read(source.meta)]);
    const now = new Date().toISOString();
    try {
      makePrivateFolder(target.folder);
      await copyChromium(source, target);
      if (state) await stateFile.write(target.state, { ...state, tabs: [] });
      await metaFile.write(target.meta, { preset: meta?.preset ?? 'default', created: now, lastUsed: now });
    } catch (error) {
      await rm(target.folder, { recursive: true, force: true });
      throw error;
    }
  });
}
