import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { makePrivateFolder, type Profile } from '../profile/paths.ts';
import { writePrivateFile } from '../profile/stored-file.ts';

/** "Continue where you left off". Without it Chromium drops every session cookie when its last tab closes, headless too. */
export const KEEP_SESSION = { restore_on_startup: 1 };

export async function keepSessionCookies(profile: Profile): Promise<void> {
  // There Chrome signs this preference and resets any that it did not write. On macOS it drops no cookies anyway.
  if (process.platform === 'win32' || process.platform === 'darwin') return;
  const file = join(makePrivateFolder(join(profile.chromium, 'Default')), 'Preferences');
  // Chromium, too, starts afresh from a file that is missing or damaged.
  const preferences = await readFile(file, 'utf8')
    .then(JSON.parse)
    .catch(() => undefined);
  if (preferences?.session?.restore_on_startup === KEEP_SESSION.restore_on_startup) return;
  await writePrivateFile(
    file,
    JSON.stringify({ ...preferences, session: { ...preferences?.session, ...KEEP_SESSION } }),
  );
}
