import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { SettingsOptions } from '../config/files.ts';
import { loadSettings } from '../config/settings.ts';
import { warn } from '../launch/lifetime.ts';
import { overlay, readStorageState, type StorageState } from '../logins/storage-state.ts';
import { metaFile, stateFile } from './formats.ts';
import { existingProfile, whileClosed } from './manage.ts';
import { dataFolder, makePrivateFolder, Profile } from './paths.ts';
import { writePrivateFile } from './stored-file.ts';

async function readLogins(profile: Profile, options: SettingsOptions): Promise<StorageState> {
  const { presets } = loadSettings(options);
  const presetName = (await metaFile.read(profile.meta))?.preset ?? 'default';
  const { collectLogins } = await import('../logins/collect.ts');
  return collectLogins(profile, { ...presets.default, ...presets[presetName] }, options.env ?? process.env);
}

/**
 * A profile's cookies, localStorage and IndexedDB in Playwright's `storageState` format, also written to `file` if given.
 * @example await exportState('work', { file: 'state.json' })
 */
export async function exportState(
  name: string,
  options: SettingsOptions & { file?: string } = {},
): Promise<StorageState> {
  const state = await readLogins(existingProfile(name, options.env), options);
  if (options.file) await writePrivateFile(resolve(options.cwd ?? '', options.file), JSON.stringify(state, null, 2));
  return state;
}

/**
 * Puts the logins of a `storageState` file into a profile, which is made if need be. Its logins to other sites stay.
 * `text` is the file's content, where the caller has read it already.
 * @example await importState('ci', 'state.json')
 */
export async function importState(
  name: string,
  file: string,
  options: SettingsOptions & { text?: string } = {},
): Promise<{ cookies: number; origins: number }> {
  const profile = new Profile(name, dataFolder(options.env));
  const incoming = readStorageState(options.text === undefined ? resolve(options.cwd ?? '', file) : file, options.text);
  await whileClosed(profile, async () => {
    const meta = await metaFile.read(profile.meta);
    const notices: string[] = [];
    let state = await stateFile.recover(profile.state, notices);
    notices.forEach(warn);
    // With no state.json, the cookies that must stay are in Chromium's own database alone.
    if (!state && existsSync(profile.chromium))
      state = overlay({ ...(await readLogins(profile, options)), origins: [] });
    const now = new Date().toISOString();
    makePrivateFolder(profile.folder);
    await stateFile.write(profile.state, overlay(incoming, state));
    await metaFile.write(profile.meta, { preset: 'default', created: now, ...meta, lastUsed: now });
  });
  return { cookies: incoming.cookies.length, origins: incoming.origins.length };
}
