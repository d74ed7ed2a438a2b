import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { deepmerge } from 'deepmerge-ts';
import { writePrivateFile } from '../base/stored-file.ts';
import { makePrivateFolder, type Profile } from '../profile/paths.ts';

/** "Continue where you left off". Without it Chromium drops every session cookie when its last tab closes, headless too. */
export const KEEP_SESSION = { session: { restore_on_startup: 1 } };

/** "Preload pages", off. What speculation rules preload passes every interception, and so any client's policy. */
export const NO_PRELOADING = { net: { network_prediction_options: 2 } };

export async function setPreferences(profile: Profile): Promise<void> {
  // There Chrome signs the first preference and resets any that it did not write. On macOS it drops no cookies anyway.
  const isSigned = process.platform === 'win32' || process.platform === 'darwin';
  const file = join(makePrivateFolder(join(profile.chromium, 'Default')), 'Preferences');
  // Chromium, too, starts afresh from a file that is missing or damaged.
  const preferences: object = await readFile(file, 'utf8')
    .then(JSON.parse)
    .catch(() => ({}));
  const wanted = deepmerge(preferences, isSigned ? {} : KEEP_SESSION, NO_PRELOADING);
  if (!isDeepStrictEqual(wanted, preferences)) await writePrivateFile(file, JSON.stringify(wanted));
}
