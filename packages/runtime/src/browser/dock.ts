/** macOS treats any process of an app as that app, and may send it the clicks on the Dock icon and on links. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { askVersion } from '../identity/version.ts';
import type { Environment, Profile } from '../profile/paths.ts';

/** Whether this browser is as new as the last one to open the profile. An older one may discard the profile's databases. */
export async function isNewEnough(
  executable: string,
  profile: Profile | undefined,
  env: Environment,
): Promise<boolean> {
  const file = profile && join(profile.chromium, 'Last Version');
  if (!file || !existsSync(file)) return true;
  return parseInt(await askVersion(executable, env)) >= parseInt(readFileSync(file, 'utf8'));
}

/** A warning for a headless launch, which would receive those clicks and show nothing. */
export function dockNotice(executable: string): string | undefined {
  const app = process.platform === 'darwin' && /\/(Google Chrome|Microsoft Edge)\.app\//.exec(executable)?.[1];
  if (!app) return undefined;
  return (
    `While this headless ${app} runs, macOS may send it your clicks on that app's Dock icon and on links. ` +
    'To avoid that, run headed, or name a browser that you do not use yourself in SZKRABOK_BROWSER, such as Chrome Beta.'
  );
}
