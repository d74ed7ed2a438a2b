import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContext } from 'playwright-core';
import type { Preset } from '../config/presets.ts';
import type { StorageState } from '../logins/storage-state.ts';
import type { Environment, Profile } from '../profile/paths.ts';
import { openLocalClone } from './clone.ts';
import { currentState } from './copy.ts';

/** Routing lets a request through now and then, such as one for the icon of a page that is closing. */
const OFFLINE = ['--host-resolver-rules=MAP * ~NOTFOUND', '--no-proxy-server'];

/** Chromium names each origin's IndexedDB folder scheme_host_port, with port 0 for the scheme's own. */
function indexedDbOrigins(profile: Profile): string[] {
  const folder = join(profile.chromium, 'Default', 'IndexedDB');
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const [, scheme, host, port] = /^(https?)_(.+)_(\d+)(\.indexeddb\..*)?$/.exec(name) ?? [];
    const origin = `${scheme}://${host}${port === '0' ? '' : `:${port}`}`;
    return scheme && URL.canParse(origin) ? [origin] : [];
  });
}

/** Playwright reads the storage of only those origins that it has seen a page of. */
async function introduce(context: BrowserContext, origins: Set<string>): Promise<void> {
  const page = await context.newPage();
  await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  for (const origin of origins) await page.goto(`${origin}/`);
  await page.close();
}

/** Reads all of a profile's logins, from a throwaway clone, so that the profile itself may be open or not. */
export async function collectLogins(
  profile: Profile,
  { executablePath }: Preset,
  env: Environment,
): Promise<StorageState> {
  const origins = new Set([...((await currentState(profile))?.origins ?? []), ...indexedDbOrigins(profile)]);
  const clone = await openLocalClone({
    profile,
    env,
    presetName: 'default',
    preset: { executablePath, args: OFFLINE },
    headless: true,
  });
  try {
    await introduce(clone.context, origins);
    return await clone.context.storageState({ indexedDB: true });
  } finally {
    await clone.close();
  }
}
