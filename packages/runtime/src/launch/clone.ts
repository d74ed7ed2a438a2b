import { randomBytes } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { acquireLease, type Lease } from '../ownership/lease.ts';
import { isOwned } from '../ownership/owner-line.ts';
import { copyChromium, currentState } from '../profile/copy.ts';
import { profilesIn } from '../profile/list.ts';
import { Profile } from '../profile/paths.ts';
import type { Launched } from './launched.ts';
import { lifetime } from './lifetime.ts';
import { openLocal } from './local.ts';
import { makePlan, type Plan, type Request } from './plan.ts';
import { postWatchdog } from './watchdog.ts';

async function discard(clone: Profile, lease: Lease): Promise<void> {
  try {
    await rm(clone.folder, { recursive: true, force: true, maxRetries: 5 });
  } finally {
    await lease.release();
  }
}

/** Removes the clones of processes that died, along with their watchdogs. */
export async function sweepClones(data: string): Promise<void> {
  for (const clone of profilesIn(data, 'clones')) {
    const lease = (await isOwned(clone)) ? undefined : await acquireLease(clone);
    if (lease) await discard(clone, lease);
  }
}

/** A browser of its own on a copy of the plan's profile. Nothing that it does reaches the profile. */
export async function openLocalClone(plan: Plan): Promise<Launched> {
  const { profile, presetName: preset, headless } = plan;
  const state = await currentState(profile);
  const clone = new Profile(randomBytes(8).toString('hex'), profile.data, 'clones');
  // Nobody else knows this name yet.
  const lease = (await acquireLease(clone)) as Lease;
  const callOff = postWatchdog({ folder: clone.folder });
  const remove = (): Promise<void> => discard(clone, lease).then(callOff);
  const notices: string[] = [];
  try {
    await copyChromium(profile, clone);
    const { browser, context, cdpEndpoint, ended, stop } = await openLocal(
      { ...plan, profile: clone },
      state,
      false,
      notices,
    );
    const ending = lifetime(ended, () => stop().finally(remove).then());
    return {
      ...ending,
      browser,
      context,
      cdpEndpoint,
      preset,
      headless,
      profile: profile.name,
      owner: true,
      remote: false,
      notices,
    };
  } catch (error) {
    await remove();
    throw error;
  }
}

export async function openClone(request: Request): Promise<Launched> {
  const plan = await makePlan(request);
  const { remote } = plan.preset;
  return remote ? (await import('../remote/open.ts')).openRemoteClone(plan, remote) : openLocalClone(plan);
}
