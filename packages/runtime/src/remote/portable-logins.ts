import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { BrowserContext } from 'playwright-core';
import type { Plan } from '../browser/plan.ts';
import { collectLogins } from '../local/collect-logins.ts';
import { overlay, type StorageState } from '../logins/storage-state.ts';
import { EMPTY_STATE, type State } from '../profile/formats.ts';

/** All of a profile's logins as a state that needs none of Chromium's files. */
export async function portableLogins({ profile, preset, env }: Plan, state: State | undefined): Promise<State> {
  // A profile that was only ever imported is whole in state.json, so CI needs no browser of its own.
  if (!existsSync(profile.chromium)) return state ?? EMPTY_STATE;
  const collected = overlay(await collectLogins(profile, preset, env));
  return { ...collected, cookies: state?.cookies ?? collected.cookies };
}

/**
 * The origins whose IndexedDB now differs from what was sent. Only those are taken back, since Playwright's format
 * cannot hold every value (keys and blobs among them), and the profile's own copy may.
 */
export async function changedDatabases(context: BrowserContext, sent: State): Promise<StorageState['origins']> {
  const { origins }: StorageState = await context.storageState({ indexedDB: true });
  const emptied = sent.databases.filter((before) => !origins.some(({ origin }) => origin === before.origin));
  return [...origins, ...emptied.map(({ origin }) => ({ origin, localStorage: [], indexedDB: [] }))].filter(
    ({ origin, indexedDB = [] }) =>
      !isDeepStrictEqual(indexedDB, sent.databases.find((before) => before.origin === origin)?.indexedDB ?? []),
  );
}
