import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { warn } from '../base/error.ts';
import { writePrivateFile } from '../base/stored-file.ts';
import type { SettingsOptions } from '../config/files.ts';
import { loadSettings } from '../config/settings.ts';
import { readLoginFile } from '../logins/login-file.ts';
import { overlay, type StorageState } from '../logins/storage-state.ts';
import { metaFile, stateFile } from '../profile/formats.ts';
import { dataFolder, makePrivateFolder, Profile } from '../profile/paths.ts';
import { existingProfile, whileClosed } from './profiles.ts';

async function readLogins(profile: Profile, options: SettingsOptions, notices?: string[]): Promise<StorageState> {
  const { presets } = loadSettings(options);
  const presetName = (await metaFile.read(profile.meta))?.preset ?? 'default';
  const { collectLogins } = await import('../local/collect-logins.ts');
  return collectLogins(profile, { ...presets.default, ...presets[presetName] }, options.env ?? process.env, notices);
}

/**
 * A profile's cookies, localStorage and IndexedDB in Playwright's `storageState` format, also written to `file` if given.
 * `notices` gets a sentence for each site that has something which the format cannot hold.
 * @example await exportState('work', { file: 'state.json' })
 */
export async function exportState(
  name: string,
  options: SettingsOptions & { file?: string; notices?: string[] } = {},
): Promise<StorageState> {
  const state = await readLogins(existingProfile(name, options.env), options, options.notices);
  if (options.file) await writePrivateFile(resolve(options.cwd ?? '', options.file), JSON.stringify(state, null, 2));
  return state;
}

/**
 * Puts the logins of a file into a profile, which is made if need be. Its logins to other sites stay. The file is a
 * `storageState`, a cookies.txt or a cookie extension's JSON, and `text` is its content, where the caller has read it.
 * `notices` says what was left out, if anything was.
 * @example await importState('ci', 'state.json')
 */
export async function importState(
  name: string,
  file: string,
  options: SettingsOptions & { text?: string } = {},
): Promise<{ cookies: number; origins: number; notices?: string[] }> {
  const profile = new Profile(name, dataFolder(options.env));
  const path = options.text === undefined ? resolve(options.cwd ?? '', file) : file;
  const { state: incoming, notices } = readLoginFile(path, options.text);
  await whileClosed(profile, async () => {
    const meta = await metaFile.read(profile.meta);
    const damage: string[] = [];
    let state = await stateFile.recover(profile.state, damage);
    damage.forEach(warn);
    // With no state.json, the cookies that must stay are in Chromium's own database alone.
    if (!state && existsSync(profile.chromium))
      state = overlay({ ...(await readLogins(profile, options)), origins: [] });
    const now = new Date().toISOString();
    makePrivateFolder(profile.folder);
    await stateFile.write(profile.state, overlay(incoming, state));
    await metaFile.write(profile.meta, { preset: 'default', created: now, ...meta, lastUsed: now });
  });
  return { cookies: incoming.cookies.length, origins: incoming.origins.length, ...(notices.length > 0 && { notices }) };
}
