import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SzkrabokError } from '../base/error.ts';
import { within } from '../base/within.ts';
import type { Launched, LaunchOptions } from '../browser/launched.ts';
import { makePlan, type Request } from '../browser/plan.ts';
import { reachKeeper } from '../keeper/reach.ts';
import { openLocalClone } from '../local/clone.ts';
import { connectToOwner } from '../ownership/owner-connection.ts';
import { ProfileLease } from '../ownership/profile-lease.ts';
import { runningFile } from '../profile/formats.ts';
import { attach } from './attach.ts';
import type { Opened } from './opened.ts';
import { own } from './own.ts';

const OWNER_START_MS = 120_000;
const OWNER_EXIT_MS = 15_000;

/** Undefined when there is no owner, or when it leaves meanwhile. */
export async function joinOwner(request: Request, owner = false): Promise<Opened | undefined> {
  const { profile } = request;
  const ownerConnection = await connectToOwner(profile);
  if (!ownerConnection) return undefined;
  try {
    await ownerConnection.hold();
    for (const deadline = Date.now() + OWNER_START_MS; ownerConnection.isOpen(); await sleep(40)) {
      const running = await runningFile.read(profile.running);
      if (running) {
        return await attach(request, running, ownerConnection, owner).catch(async (error: Error) => {
          // The owner may be closing its browser, in which case the profile is about to be free.
          if (await within(OWNER_EXIT_MS, ownerConnection.ended)) return undefined;
          throw new SzkrabokError(
            'unreachable',
            `${error.message} Process ${running.pid} owns profile "${profile.name}": end it.`,
          );
        });
      }
      if (Date.now() > deadline) {
        throw new SzkrabokError(
          'locked',
          `Another szkrabok process has held profile "${profile.name}" for two minutes without opening it. End that process.`,
        );
      }
    }
    return undefined;
  } catch (error) {
    ownerConnection.disconnect();
    throw error;
  }
}

/** Attaches to the profile's browser, or becomes its owner. Of any number of processes, one wins the lease. */
export async function openHere(request: Request): Promise<Opened> {
  for (;;) {
    const joined = await joinOwner(request);
    if (joined) return joined;
    const lease = await ProfileLease.acquire(request.profile);
    if (!lease) continue;
    try {
      return await own(request, lease);
    } catch (error) {
      await lease.release();
      throw error;
    }
  }
}

/** Attaches to the profile's browser. If it is not running, asks the keeper to start it. */
export async function openInKeeper(request: Request, options: LaunchOptions): Promise<Opened> {
  const { profile, env, reopenTabs, tookOver } = request;
  const wanted = { ...options, profile: profile.name, cwd: resolve(options.cwd ?? ''), env, reopenTabs, tookOver };
  for (;;) {
    const joined = await joinOwner(request);
    if (joined) return joined;
    const keeper = await reachKeeper(profile.name, env);
    try {
      // Load Playwright in this process while the keeper starts the browser.
      const [{ owner, notices }] = await Promise.all([
        keeper.request<Pick<Opened, 'owner' | 'notices'>>('launch', wanted),
        import('playwright-core'),
      ]);
      const opened = await joinOwner(request, owner);
      opened?.notices.unshift(...notices);
      if (opened) return opened;
    } finally {
      await keeper.leave();
    }
  }
}

export async function openClone(request: Request): Promise<Launched> {
  const plan = await makePlan(request);
  const { remote } = plan.preset;
  return remote ? (await import('../remote/open.ts')).openRemoteClone(plan, remote) : openLocalClone(plan);
}
