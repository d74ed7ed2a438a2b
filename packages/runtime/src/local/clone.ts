import { randomBytes } from 'node:crypto';
import { rm } from 'node:fs/promises';
import type { Launched } from '../browser/launched.ts';
import type { Plan } from '../browser/plan.ts';
import { asClone } from '../browser/started-browser.ts';
import { startWatchdog } from '../browser/watchdog.ts';
import { isOwned } from '../ownership/owner-connection.ts';
import { ProfileLease } from '../ownership/profile-lease.ts';
import { Profile, profilesIn } from '../profile/paths.ts';
import { copyChromium, currentState } from './copy.ts';
import { openLocal } from './open.ts';

async function discard(clone: Profile, lease: ProfileLease): Promise<void> {
  try {
    await rm(clone.folder, { recursive: true, force: true, maxRetries: 5 });
  } finally {
    await lease.release();
  }
}

/** Removes the clones left behind when both a process and its watchdog died. */
export async function sweepClones(data: string): Promise<void> {
  for (const clone of profilesIn(data, 'clones')) {
    const lease = (await isOwned(clone)) ? undefined : await ProfileLease.acquire(clone);
    if (lease) await discard(clone, lease);
  }
}

/** A browser of its own on a copy of the plan's profile. Nothing that it does reaches the profile. */
export async function openLocalClone(plan: Plan): Promise<Launched> {
  const { profile } = plan;
  const state = await currentState(profile);
  const clone = new Profile(randomBytes(8).toString('hex'), profile.data, 'clones');
  // The name is new and random, so the lease is always free.
  const lease = (await ProfileLease.acquire(clone)) as ProfileLease;
  const stopWatchdog = startWatchdog({ folder: clone.folder });
  const remove = (): Promise<void> => discard(clone, lease).then(stopWatchdog);
  const notices: string[] = [];
  try {
    await copyChromium(profile, clone);
    const started = await openLocal({ ...plan, profile: clone }, state, false, notices);
    return asClone({ ...started, stop: () => started.stop().finally(remove) }, plan, { remote: false, notices });
  } catch (error) {
    await remove();
    throw error;
  }
}
