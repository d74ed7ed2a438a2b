import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openCdp } from '../cdp/client.ts';
import { withHiddenPage } from '../cdp/hidden-page.ts';
import type { Preset } from '../config/presets.ts';
import { readSite } from '../logins/site-data.ts';
import type { StorageState } from '../logins/storage-state.ts';
import type { Environment, Profile } from '../profile/paths.ts';
import { openLocalClone } from './clone.ts';
import { currentState } from './copy.ts';

/** Blocks the network, because interception sometimes lets a request through, such as for a closing page's icon. */
const OFFLINE = ['--host-resolver-rules=MAP * ~NOTFOUND', '--no-proxy-server'];

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

/**
 * Chromium writes an origin as scheme_host_port, with port 0 for the scheme's own. That is the name of its IndexedDB
 * folder, and its key in the index of private file systems.
 */
function originsOnDisk(profile: Profile): string[] {
  const index = join(profile.chromium, 'Default', 'File System', 'Origins');
  const keys = namesIn(index)
    .filter((name) => /\.(log|ldb)$/.test(name))
    .flatMap((name) => readFileSync(join(index, name), 'latin1').match(/https?_[\w.[\]-]+_\d+/g) ?? []);
  return [...namesIn(join(profile.chromium, 'Default', 'IndexedDB')), ...keys].flatMap((name) => {
    const [, scheme, host, port] = /^(https?)_(.+)_(\d+)(\.indexeddb\..*)?$/.exec(name) ?? [];
    const origin = `${scheme}://${host}${port === '0' ? '' : `:${port}`}`;
    return scheme && URL.canParse(origin) ? [origin] : [];
  });
}

/**
 * Reads all of a profile's logins from a throwaway clone, so it works whether or not the profile is open. `notices` gets a
 * sentence for each site with data that was left out.
 */
export async function collectLogins(
  profile: Profile,
  { executablePath }: Preset,
  env: Environment,
  notices: string[] = [],
): Promise<StorageState> {
  const known = new Set([...((await currentState(profile))?.origins ?? []), ...originsOnDisk(profile)]);
  const clone = await openLocalClone({
    profile,
    env,
    presetName: 'default',
    preset: { executablePath, args: OFFLINE },
    headless: true,
  });
  try {
    const origins: StorageState['origins'] = [];
    await withHiddenPage(await openCdp(clone.cdpEndpoint), async (page) => {
      for (const origin of known) {
        const { leftOut, ...data } = await readSite(page, origin);
        if (data.localStorage.length + data.indexedDB.length > 0) origins.push({ origin, ...data });
        if (leftOut.length > 0) notices.push(`Left out of ${origin}: ${leftOut.join(', and ')}.`);
      }
    });
    return { cookies: await clone.context.cookies(), origins };
  } finally {
    await clone.close();
  }
}
