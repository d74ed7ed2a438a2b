import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { deepmergeCustom } from 'deepmerge-ts';
import { writePrivateFile } from '../base/stored-file.ts';
import { makePrivateFolder, type Profile } from '../profile/paths.ts';

const merge = deepmergeCustom({ mergeArrays: false });

/** "Continue where you left off". Without it Chromium drops every session cookie when its last tab closes, headless too. */
export const KEEP_SESSION = { session: { restore_on_startup: 1 } };

/** "Preload pages", off. What speculation rules preload passes every interception, and so any client's policy. */
export const NO_PRELOADING = { net: { network_prediction_options: 2 } };

/**
 * The password manager, off. With a saved password, an agent would log in again after a logout. The first preference only
 * stops the offer to save; the list stops the filling in of what was saved before, which stays on disk.
 */
export const NO_PASSWORDS = {
  credentials_enable_service: false,
  credentials_enable_autosignin: false,
  password_manager: { password_manager_blocklist: ['*'] },
};

export async function setPreferences(profile: Profile): Promise<void> {
  // There Chrome signs the first preference and resets any that it did not write. On macOS it drops no cookies anyway.
  const isSigned = process.platform === 'win32' || process.platform === 'darwin';
  const file = join(makePrivateFolder(join(profile.chromium, 'Default')), 'Preferences');
  // Chromium, too, starts afresh from a file that is missing or damaged.
  const preferences: object = await readFile(file, 'utf8')
    .then(JSON.parse)
    .catch(() => ({}));
  const wanted = merge(preferences, isSigned ? {} : KEEP_SESSION, NO_PRELOADING, NO_PASSWORDS);
  if (!isDeepStrictEqual(wanted, preferences)) await writePrivateFile(file, JSON.stringify(wanted));
}
