import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { deepmergeCustom } from 'deepmerge-ts';
import { writePrivateFile } from '../base/stored-file.ts';
import { makePrivateFolder, type Profile } from '../profile/paths.ts';

const merge = deepmergeCustom({ mergeArrays: false });

/** "Continue where you left off". Without it Chromium drops every session cookie when its last tab closes, headless too. */
export const KEEP_SESSION_COOKIES = { session: { restore_on_startup: 1 } };

/** Turns off "Preload pages". Preloaded requests bypass interception, and so bypass every client's policy. */
export const NO_PRELOADING = { net: { network_prediction_options: 2 } };

/**
 * Turns off the password manager, or an agent could log in again after a logout. The first preference only stops the offer to
 * save. The blocklist stops Chromium from filling in saved passwords, which stay on disk.
 */
export const NO_PASSWORDS = {
  credentials_enable_service: false,
  credentials_enable_autosignin: false,
  password_manager: { password_manager_blocklist: ['*'] },
};

export async function setPreferences(profile: Profile): Promise<void> {
  // On Windows and macOS Chrome signs `restore_on_startup`, and resets it if edited. macOS keeps session cookies anyway.
  const isSigned = process.platform === 'win32' || process.platform === 'darwin';
  const file = join(makePrivateFolder(join(profile.chromium, 'Default')), 'Preferences');
  // Chromium also treats a missing or damaged file as empty.
  const preferences: object = await readFile(file, 'utf8')
    .then(JSON.parse)
    .catch(() => ({}));
  const wanted = merge(preferences, isSigned ? {} : KEEP_SESSION_COOKIES, NO_PRELOADING, NO_PASSWORDS);
  if (!isDeepStrictEqual(wanted, preferences)) await writePrivateFile(file, JSON.stringify(wanted));
}
