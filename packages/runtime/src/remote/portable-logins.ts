import { existsSync } from 'node:fs';
import type { Plan } from '../browser/plan.ts';
import type { Cdp } from '../cdp/client.ts';
import { withHiddenPage } from '../cdp/hidden-page.ts';
import { collectLogins } from '../local/collect-logins.ts';
import { readSite } from '../logins/site-data.ts';
import { overlay } from '../logins/storage-state.ts';
import { EMPTY_STATE, type State } from '../profile/formats.ts';

/** All of a profile's logins as a state that needs none of Chromium's files. */
export async function portableLogins({ profile, preset, env }: Plan, state: State | undefined): Promise<State> {
  // If a profile was only ever imported, state.json has all its logins, so CI needs no local browser.
  if (!existsSync(profile.chromium)) return state ?? EMPTY_STATE;
  const collected = overlay(await collectLogins(profile, preset, env));
  return { ...collected, cookies: state?.cookies ?? collected.cookies };
}

/** The IndexedDB of each of these origins. */
export function readDatabases(cdp: Cdp, origins: Iterable<string>): Promise<Map<string, unknown[]>> {
  return withHiddenPage(cdp, async (page) => {
    const databases = new Map<string, unknown[]>();
    for (const origin of origins) databases.set(origin, (await readSite(page, origin)).indexedDB);
    return databases;
  });
}
