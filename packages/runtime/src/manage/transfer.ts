import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { warn } from '../base/error.ts';
import { writePrivateFile } from '../base/stored-file.ts';
import type { SettingsOptions } from '../config/files.ts';
import { loadSettings } from '../config/settings.ts';
import { readLoginFile } from '../logins/login-file.ts';
import { hostOf, overlay, type StorageState } from '../logins/storage-state.ts';
import { type Cookie, cookieKey, metaFile, stateFile } from '../profile/formats.ts';
import { dataFolder, makePrivateFolder, Profile } from '../profile/paths.ts';
import { existingProfile, whileClosed } from './profiles.ts';

const HOSTS_NAMED = 5;

interface Imported {
  cookies: number;
  origins: number;
  notices?: string[];
}

const summary = ({ cookies, origins }: StorageState, notices: string[]): Imported => ({
  cookies: cookies.length,
  origins: origins.length,
  ...(notices.length > 0 && { notices }),
});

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

/** A site's old cookies go, because they may belong to another session. Several applications may share one host, though. */
function tellOfRemoved(before: Cookie[], after: Cookie[]): string[] {
  const kept = new Set(after.map(cookieKey));
  const removed = before.filter((cookie) => !kept.has(cookieKey(cookie)));
  const hosts = [...new Set(removed.map(hostOf))];
  const named = hosts.slice(0, HOSTS_NAMED).join(', ') + (hosts.length > HOSTS_NAMED ? ' and others' : '');
  return hosts.length > 0
    ? [`Removed the profile's other cookies for ${named}, since an import replaces a host's cookies.`]
    : [];
}

/** The caller keeps the profile closed meanwhile. Gives notices. */
async function addLogins(profile: Profile, incoming: StorageState, options: SettingsOptions): Promise<string[]> {
  const meta = await metaFile.read(profile.meta);
  const damage: string[] = [];
  let state = await stateFile.recover(profile.state, damage);
  damage.forEach(warn);
  // With no state.json, the cookies that must stay are in Chromium's own database alone.
  if (!state && existsSync(profile.chromium)) state = overlay({ ...(await readLogins(profile, options)), origins: [] });
  const now = new Date().toISOString();
  makePrivateFolder(profile.folder);
  const merged = overlay(incoming, state);
  await stateFile.write(profile.state, merged);
  await metaFile.write(profile.meta, { preset: 'default', created: now, ...meta, lastUsed: now });
  return tellOfRemoved(state?.cookies ?? [], merged.cookies);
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
): Promise<Imported> {
  const profile = new Profile(name, dataFolder(options.env));
  const path = options.text === undefined ? resolve(options.cwd ?? '', file) : file;
  const { state: incoming, notices } = readLoginFile(path, options.text);
  notices.push(...(await whileClosed(profile, () => addLogins(profile, incoming, options))));
  return summary(incoming, notices);
}

/**
 * Copies the logins of some sites from the person's running Chrome into a profile, as `importState` does from a file. A site
 * is a host, a host with a port, or an address. `onAsk` is called just before Chrome asks the person to allow the connection.
 * @example await importFromChrome('work', ['github.com'])
 */
export async function importFromChrome(
  name: string,
  sites: string[],
  options: SettingsOptions & { onAsk?: () => void } = {},
): Promise<Imported> {
  const profile = new Profile(name, dataFolder(options.env));
  const [{ ChosenSite }, { readChromeLogins }] = await Promise.all([
    import('../logins/chosen-site.ts'),
    import('../remote/chrome-logins.ts'),
  ]);
  const chosen = sites.map((site) => new ChosenSite(site));
  return whileClosed(profile, async () => {
    const notices: string[] = [];
    options.onAsk?.();
    const incoming = await readChromeLogins(chosen, options.env ?? process.env, notices);
    notices.push(...(await addLogins(profile, incoming, options)));
    return summary(incoming, notices);
  });
}
